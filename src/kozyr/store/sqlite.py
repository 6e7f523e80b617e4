"""A club in a folder, served by one process."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, NullPool, QueuePool, create_engine, event

from kozyr.store.database import Database
from kozyr.store.errors import StoreError
from kozyr.store.migrating import newest_revision, revision_of, upgrade
from kozyr.store.place import Place, explained, written_whole
from kozyr.store.statements import execute_directly

FILE_NAME = "kozyr.sqlite3"
_WHILE_SERVING = (
    "journal_mode=WAL",
    "foreign_keys=ON",
    "wal_autocheckpoint=1000",  # In pages. Every table waits for a checkpoint, so it is kept short.
    "cache_size=-200",  # In KB. Every commit empties the readers' caches, but not the writer's.
)


def _begin(connection: Connection) -> None:
    """A write locks at once. After a read it would fail, not wait, if a tool held the lock."""
    writing = connection.get_execution_options().get("writing")
    execute_directly(connection, "BEGIN IMMEDIATE" if writing else "BEGIN")


def sqlite_engine(file: Path, *pragmas: str, pooled: bool = False) -> Engine:
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself the driver starts no transaction for a migration's statements.
        connection.isolation_level = None
        # Bytes that are not text spoil their own table's log, and not the query that meets them.
        connection.text_factory = lambda stored: stored.decode(errors="replace")
        for pragma in ("synchronous=FULL", *pragmas):
            connection.execute(f"PRAGMA {pragma}")

    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, poolclass=QueuePool if pooled else NullPool)
    event.listen(engine, "connect", configure)
    event.listen(engine, "begin", _begin)
    return engine


class SqliteFolder(Place):
    def __init__(self, folder: Path, name: str | None = None) -> None:
        self.name = name or str(folder)
        self._folder = folder
        self._file = folder / FILE_NAME

    def open(self) -> Database:
        with explained(f"open {self.name}"), ExitStack() as held:
            held.enter_context(self._claimed())
            engine = sqlite_engine(self._file, *_WHILE_SERVING, pooled=True)
            return Database(engine, on_close=held.pop_all().close)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._claimed(), sqlite_engine(self._file, "foreign_keys=ON").begin() as connection:
            yield connection

    def check_has_club(self) -> None:
        if not self._file.is_file() or self._revision() is None:
            raise StoreError(f"There is no club in {self.name}.")

    def snapshot_into(self, file: Path) -> None:
        try:
            with closing(sqlite3.connect(self._file, isolation_level=None)) as connection:
                connection.execute("VACUUM INTO ?", [str(file)])
        except sqlite3.Error as error:
            raise StoreError(f"Cannot back up {self.name}: {error}.") from None

    def _unclaimed(self) -> Engine:
        """Before SQLite 3.51.3, a checkpoint beside another connection's commit can lose pages."""
        return sqlite_engine(self._file, "foreign_keys=ON", "wal_autocheckpoint=0")

    @contextmanager
    def _claimed(self) -> Iterator[None]:
        # The log holds every hand, so other users of the machine may not read it.
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock = FileLock(self._folder / "kozyr.lock", thread_local=False).acquire(timeout=0)
        except Timeout:
            raise StoreError(
                f"Another Kozyr is using {self.name}. Stop it first. "
                "Several nodes can share a club only on PostgreSQL."
            ) from None
        with lock:
            if not self._file.exists():
                self._file.touch(mode=0o600)
            self._migrate()
            yield

    def _revision(self) -> str | None:
        with sqlite_engine(self._file).connect() as connection:
            return revision_of(connection, self.name)

    def _migrate(self) -> None:
        revision, newest = self._revision(), newest_revision()
        if revision == newest:
            return
        if revision is not None:
            with written_whole(self._folder / f"before-{newest}.backup") as draft:
                self.snapshot_into(draft)
        # Without foreign keys, since SQLite alters a table by dropping it and making it again.
        with sqlite_engine(self._file).begin() as connection:
            upgrade(connection)
