"""A club in a PostgreSQL database, which any number of nodes can share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, Engine, NullPool, QueuePool, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from kozyr.store.clock import Clock
from kozyr.store.engine.backend import Backend, explained
from kozyr.store.engine.copying import copy_rows
from kozyr.store.engine.database import Database
from kozyr.store.engine.files import make_private_folder
from kozyr.store.engine.migrating import newest_revision, revision_of, upgrade
from kozyr.store.engine.sqlite_engine import sqlite_engine
from kozyr.store.errors import StoreError
from kozyr.store.settings import Export, as_restored

_MIGRATION_LOCK = int.from_bytes(b"kozyr")
# Without these, a connection to a machine that has vanished would wait for many minutes.
_PATIENCE = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
}
_WHILE_SERVING = (
    # A node that freezes in mid-transaction must let go of its tables before others need them.
    "SET idle_in_transaction_session_timeout = 1500",
    "SET lock_timeout = 5000",
    # An ack promises the disk, whatever the server's own default. A stricter setting is kept.
    "SELECT set_config('synchronous_commit', 'on', false) "
    "WHERE current_setting('synchronous_commit') = 'off'",
)


def _prepare_to_serve(connection: DBAPIConnection, _: object) -> None:
    for statement in _WHILE_SERVING:
        connection.cursor().execute(statement)
    connection.commit()


class Postgres(Backend):
    def __init__(self, url: str, folder: Path | None = None, export: Export = as_restored) -> None:
        """The club is backed up to `folder` before it is migrated."""
        self.export_settings = export
        self._folder = folder
        try:
            given = make_url(url)
        except (ArgumentError, ValueError):
            given = None
        if given is None or given.drivername not in ("postgresql", "postgres"):
            raise StoreError("--database must look like postgresql://user:password@host/kozyr.")
        self.name = given.set(query={}).render_as_string(hide_password=True)
        self._url = given.set(drivername="postgresql+psycopg", query={**_PATIENCE, **given.query})

    def open(self, clock: Clock | None = None) -> Database:
        with explained(f"open {self.name}"):
            with self.transaction():
                pass
            engine = self._engine(pooled=True)
            event.listen(engine, "connect", _prepare_to_serve)
            return Database(engine, clock or Clock())

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._engine().begin() as connection:
            if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
                raise StoreError(f"{self.name} must be created with ENCODING 'UTF8'.")
            # Of nodes that start together, the first migrates and the rest find it done.
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            if revision_of(connection, self.name) not in (None, newest_revision()) and self._folder:
                self._back_up_before_migrating(self._folder)
            upgrade(connection)
            yield connection

    def _back_up_before_migrating(self, folder: Path) -> None:
        # Several clubs may share the default folder.
        file = folder / f"before-{newest_revision()}-{quote(self._url.database or '', '')}.backup"
        with explained(f"back up {self.name} to {file}, in the --data folder, before upgrading it"):
            make_private_folder(folder)
            self.back_up_to(file)

    def check_has_club(self) -> None:
        with self._engine().connect() as connection:
            self._revision(connection)

    def _snapshot_into(self, file: Path) -> None:
        engine = self._engine(isolation="REPEATABLE READ")
        with engine.begin() as source, sqlite_engine(file).begin() as target:
            upgrade(target, self._revision(source))
            copy_rows(source, target)

    def _unclaimed(self) -> Engine:
        return self._engine()

    def _revision(self, connection: Connection) -> str:
        if revision := revision_of(connection, self.name):
            return revision
        raise StoreError(f"There is no club in {self.name}.")

    def _engine(self, *, pooled: bool = False, isolation: str = "READ COMMITTED") -> Engine:
        pool = QueuePool if pooled else NullPool
        return create_engine(
            self._url, poolclass=pool, isolation_level=isolation, client_encoding="utf8"
        )
