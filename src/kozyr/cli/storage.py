"""The options that say where a club is kept, for every command that needs one."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from kozyr.store.place import Place

Data = Annotated[
    Path | None,
    typer.Option(help="The folder of the club's SQLite database.", show_default="your data folder"),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        envvar="KOZYR_DATABASE",
        metavar="URL",
        help="postgresql://user:password@host/name, in place of the folder.",
    ),
]


def folder_of(data: Path | None) -> Path:
    from platformdirs import user_data_path

    return data or user_data_path("kozyr", appauthor=False)


def place_of(data: Path | None, database: str | None) -> "Place":
    # Imported here, so that `kozyr referee` and `kozyr bot` start at once.
    from kozyr.store.postgres import Postgres
    from kozyr.store.sqlite import SqliteFolder

    if database is not None:
        return Postgres(database)
    return SqliteFolder(folder_of(data))


@contextmanager
def in_plain_words(*others: type[Exception]) -> Iterator[None]:
    """What the operator can put right ends the command with one line, and no traceback."""
    from kozyr.store.errors import StoreError

    expected: tuple[type[Exception], ...] = (StoreError, *others)
    try:
        yield
    except expected as error:
        print(f"kozyr: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
