"""A club in a folder, served by one process."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine

from kozyr.store.clock import Clock
from kozyr.store.engine.backend import Backend, explained
from kozyr.store.engine.database import Database
from kozyr.store.engine.files import make_private_folder, written_whole
from kozyr.store.engine.migrating import newest_revision, revision_of, upgrade
from kozyr.store.engine.sqlite_engine import sqlite_engine
from kozyr.store.errors import StoreError
from kozyr.store.settings import Export, as_restored

FILE_NAME = "kozyr.sqlite3"
MOVED = "moved.txt"
_WHILE_SERVING = (
    "journal_mode=WAL",
    "foreign_keys=ON",
    "wal_autocheckpoint=1000",  # In pages. Every table waits for a checkpoint, so it is kept short.
    "cache_size=-200",  # In KB. Every commit empties the readers' caches, but not the writer's.
)


class SqliteFolder(Backend):
    def __init__(self, folder: Path, name: str | None = None, export: Export = as_restored) -> None:
        self.export_settings = export
        self.name = name or str(folder)
        self._folder = folder
        self._file = folder / FILE_NAME

    def open(self, clock: Clock | None = None) -> Database:
        with explained(f"open {self.name}"), ExitStack() as held:
            self._check_not_moved()
            held.enter_context(self._claimed())
            engine = sqlite_engine(self._file, *_WHILE_SERVING, pooled=True)
            return Database(engine, clock or Clock(), on_close=held.pop_all().close)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._claimed(), sqlite_engine(self._file, "foreign_keys=ON").begin() as connection:
            yield connection

    def club_id(self) -> str | None:
        is_here = self._file.is_file() and not (self._folder / MOVED).exists()
        return super().club_id() if is_here else None

    def mark_moved(self, target: str) -> None:
        """Or a forgotten service would serve, and a nightly job back up, the club as it was."""
        with written_whole(self._folder / MOVED) as draft:
            draft.write_text(f"{target}\n", encoding="utf-8")

    def _check_not_moved(self) -> None:
        if (note := self._folder / MOVED).exists():
            target = note.read_text(encoding="utf-8", errors="replace").strip()
            raise StoreError(
                f"The club in {self.name} has moved to {target}. Name that with --database. "
                f"To go back to the club as it was before the move, delete {note}."
            )

    def check_has_club(self) -> None:
        self._check_not_moved()
        if not self._file.is_file() or self._revision() is None:
            raise StoreError(f"There is no club in {self.name}.")

    def _snapshot_into(self, file: Path) -> None:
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
        make_private_folder(self._folder)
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
            self.back_up_to(self._folder / f"before-{newest}.backup")
        # Without foreign keys, since SQLite alters a table by dropping it and making it again.
        with sqlite_engine(self._file).begin() as connection:
            upgrade(connection)
