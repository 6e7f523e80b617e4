"""Backing a club up, restoring it, and moving it to another database."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, select

from kozyr.store.engine.backend import Backend, explained
from kozyr.store.engine.copying import copy_rows
from kozyr.store.engine.sqlite import FILE_NAME, SqliteFolder
from kozyr.store.engine.sqlite_engine import sqlite_engine
from kozyr.store.errors import StoreError
from kozyr.store.heartbeat import is_served
from kozyr.store.schema import people
from kozyr.store.settings import Stored, attached_settings, store_settings, stored_settings


class Moved(NamedTuple):
    rows: dict[str, int]
    """How many of each kind."""
    settings: str | None


def back_up(backend: Backend, file: Path) -> None:
    """A backup is one SQLite file, whichever database it came from."""
    with explained(f"back up {backend.name} to {file}"):
        if file.exists():
            raise StoreError(f"{file} exists already. Choose another name.")
        backend.check_has_club()
        backend.back_up_to(file)


def restore(file: Path, backend: Backend) -> Moved:
    # From a copy, since an older backup is migrated on the way.
    with explained(f"restore {file}"), tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copyfile(file, Path(scratch, FILE_NAME))
        with sqlite_engine(copy).connect() as backup:
            settings = attached_settings(backup)
        source = SqliteFolder(Path(scratch), str(file), export=lambda _: settings)
        return copy_club(source, backend)


def copy_club(source: SqliteFolder, target: Backend) -> Moved:
    """All of it or none. The source cannot be served afterwards."""
    with explained(f"copy {source.name} to {target.name}"):
        source.check_has_club()
        with source.transaction() as reading:
            settings = source.export_settings(stored_settings(reading))
            with target.transaction() as writing:
                _check_unused(writing, target.name)
                rows = copy_rows(reading, writing)
                store_settings(writing, Stored(restored=settings))
            source.mark_moved(target.name)
    return Moved(rows, settings)


def _check_unused(connection: Connection, name: str) -> None:
    if connection.execute(select(people.c.id).limit(1)).first():
        raise StoreError(
            f"There is a club in {name} already. Choose an empty backend for this one."
        )
    if is_served(connection):
        raise StoreError(f"A node is serving {name}. Stop it, and try again in a few seconds.")
