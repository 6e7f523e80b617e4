"""Opening the club's SQLite file, and bringing it up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import SQLAlchemyError

from kozyr.store.database import Database, StoreError, store_error

FILE_NAME = "kozyr.sqlite3"


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself the driver starts no transaction for a migration's statements.
    connection.isolation_level = None
    # Bytes that are not text spoil their own table's log, and not the query that meets them.
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "kozyr.store:migrations")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def open_sqlite(folder: Path) -> Database:
    path = folder / FILE_NAME
    engine = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        # The log holds every hand, so other users of the machine may not read it.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        _migrate(engine)
    except CommandError:
        raise StoreError(f"{path} was written by a newer Kozyr. Upgrade to open it.") from None
    except OSError as error:
        raise StoreError(f"Cannot use {folder} for the club's data: {error.strerror}.") from None
    except SQLAlchemyError as error:
        raise StoreError(f"Cannot open {path}: {store_error(error)}.") from None
    return Database(engine)
