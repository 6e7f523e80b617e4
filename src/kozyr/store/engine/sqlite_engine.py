"""Connecting to a SQLite file: a club's, or a backup."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, QueuePool, create_engine, event

# On macOS only the last two make the drive write out its own cache. Elsewhere they do nothing.
_DURABLE = ("synchronous=FULL", "fullfsync=ON", "checkpoint_fullfsync=ON")


def _begin(connection: Connection) -> None:
    """A write locks at once. After a read it would fail, not wait, if a tool held the lock."""
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")


def sqlite_engine(file: Path, *pragmas: str, pooled: bool = False) -> Engine:
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself the driver starts no transaction for a migration's statements.
        connection.isolation_level = None
        # Bytes that are not text spoil their own table's log, and not the query that meets them.
        connection.text_factory = lambda stored: stored.decode(errors="replace")
        for pragma in (*_DURABLE, *pragmas):
            connection.execute(f"PRAGMA {pragma}")

    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, poolclass=QueuePool if pooled else NullPool)
    event.listen(engine, "connect", configure)
    event.listen(engine, "begin", _begin)
    return engine
