"""Backing a club up, restoring it, and moving it to another database."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, select

from kozyr.store.errors import StoreError
from kozyr.store.heartbeat import is_served
from kozyr.store.place import Place, explained
from kozyr.store.rows import copy_rows
from kozyr.store.schema import people
from kozyr.store.settings import Stored, attached_settings, store_settings, stored_settings
from kozyr.store.sqlite import FILE_NAME, SqliteFolder
from kozyr.store.sqlite_engine import sqlite_engine


class Moved(NamedTuple):
    rows: dict[str, int]
    """How many of each kind."""
    settings: str | None


def back_up(place: Place, file: Path) -> None:
    """A backup is one SQLite file, whichever database it came from."""
    with explained(f"back up {place.name} to {file}"):
        if file.exists():
            raise StoreError(f"{file} exists already. Choose another name.")
        place.check_has_club()
        place.back_up_to(file)


def restore(file: Path, place: Place) -> Moved:
    # From a copy, since an older backup is migrated on the way.
    with explained(f"restore {file}"), tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copyfile(file, Path(scratch, FILE_NAME))
        with sqlite_engine(copy).connect() as backup:
            settings = attached_settings(backup)
        source = SqliteFolder(Path(scratch), str(file), export=lambda _: settings)
        return copy_club(source, place)


def copy_club(source: SqliteFolder, target: Place) -> Moved:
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
        raise StoreError(f"There is a club in {name} already. Choose an empty place for this one.")
    if is_served(connection):
        raise StoreError(f"A node is serving {name}. Stop it, and try again in a few seconds.")
