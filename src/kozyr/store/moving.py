"""Backing a club up, restoring it, and moving it to another database."""

import shutil
import tempfile
from pathlib import Path

from sqlalchemy import Connection, select

from kozyr.store.errors import StoreError
from kozyr.store.heartbeat import is_served
from kozyr.store.place import Place, explained, written_whole
from kozyr.store.rows import copy_rows
from kozyr.store.schema import people
from kozyr.store.sqlite import FILE_NAME, SqliteFolder


def back_up(place: Place, file: Path) -> None:
    """A backup is one SQLite file, whichever database it came from."""
    with explained(f"back up {place.name} to {file}"):
        if file.exists():
            raise StoreError(f"{file} exists already. Choose another name.")
        place.check_has_club()
        with written_whole(file) as draft:
            place.snapshot_into(draft)


def restore(file: Path, place: Place) -> dict[str, int]:
    # From a copy, since an older backup is migrated on the way.
    with explained(f"restore {file}"), tempfile.TemporaryDirectory() as scratch:
        shutil.copyfile(file, Path(scratch, FILE_NAME))
        return copy_club(SqliteFolder(Path(scratch), name=str(file)), place)


def copy_club(source: Place, target: Place) -> dict[str, int]:
    """All of it or none. Returns the number of rows of each kind."""
    with explained(f"copy {source.name} to {target.name}"):
        source.check_has_club()
        with source.transaction() as reading, target.transaction() as writing:
            _check_unused(writing, target.name)
            return copy_rows(reading, writing)


def _check_unused(connection: Connection, name: str) -> None:
    if connection.execute(select(people.c.id).limit(1)).first():
        raise StoreError(f"There is a club in {name} already. Choose an empty place for this one.")
    if is_served(connection):
        raise StoreError(f"A node is serving {name}. Stop it, and try again in a few seconds.")
