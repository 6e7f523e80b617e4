"""The options that say where a club is kept, for every command that needs one."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from kozyr.club.stored_settings import SettingsSource
    from kozyr.store.engine.backend import Backend
    from kozyr.store.engine.backup import Moved
    from kozyr.store.engine.postgres import Postgres
    from kozyr.store.engine.sqlite import SqliteFolder

Data = Annotated[
    Path | None,
    typer.Option(
        help="The club's folder, with its settings file and any SQLite database.",
        show_default="your data folder",
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        envvar="KOZYR_DATABASE",
        metavar="URL",
        help="postgresql://user:password@host/name, in place of SQLite.",
    ),
]
SettingsFile = Annotated[
    Path | None,
    typer.Option(
        envvar="KOZYR_SETTINGS",
        metavar="FILE",
        help="The club's settings, in TOML.",
        show_default="kozyr.toml in the data folder",
    ),
]

# The imports are in the functions, so that `kozyr referee` and `kozyr bot` start at once.


def source_of(data: Path | None, database: str | None, settings: Path | None) -> "SettingsSource":
    from platformdirs import user_data_path

    from kozyr.club.stored_settings import SettingsSource

    folder = data or user_data_path("kozyr", appauthor=False)
    return SettingsSource(folder, settings, is_own_folder=bool(data) or database is None)


def folder_at(source: "SettingsSource") -> "SqliteFolder":
    from kozyr.store.engine.sqlite import SqliteFolder

    return SqliteFolder(source.folder, export=source.export)


def database_at(url: str, source: "SettingsSource") -> "Postgres":
    from kozyr.store.engine.postgres import Postgres

    return Postgres(url, source.folder, export=source.export)


def backend_of(data: Path | None, database: str | None, settings: Path | None = None) -> "Backend":
    from kozyr.store.errors import StoreError

    source = source_of(data, database, settings)
    if database is None:
        return folder_at(source)
    backend = database_at(database, source)
    if data and (in_folder := folder_at(source).club_id()) and in_folder != backend.club_id():
        raise StoreError(
            f"--data names the club in {data}, but --database or KOZYR_DATABASE names "
            f"{backend.name}. Leave one out, or move the club with `kozyr db copy`."
        )
    return backend


def summary_of(moved: "Moved") -> str:
    from kozyr.club.settings import decoded

    if moved.settings is None:
        settings = (
            "It came with NO settings, as every backup by Kozyr 0.1.0 does. Put its name, "
            "entry_code, time_zone and tournaments in kozyr.toml before you serve it: "
            "without an entry code it is open to all."
        )
    elif decoded(moved.settings).get("entry_code"):
        settings = "It keeps its settings, and is closed by the same entry code."
    else:
        settings = "It keeps its settings. They have no entry code, so it is open to all."
    return f"People: {moved.rows['people']}. Tables: {moved.rows['tables']}.\n{settings}"


@contextmanager
def in_plain_words(*others: type[Exception]) -> Iterator[None]:
    """What the operator can put right ends the command with one line, and no traceback."""
    from kozyr.club.settings import BadSettings
    from kozyr.store.errors import StoreError

    expected: tuple[type[Exception], ...] = (StoreError, BadSettings, *others)
    try:
        yield
    except expected as error:
        print(f"kozyr: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
