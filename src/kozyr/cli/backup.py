"""`kozyr backup` and `kozyr restore`."""

from pathlib import Path
from typing import Annotated

import typer

from kozyr.cli.storage import Data, DatabaseUrl, in_plain_words, place_of


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Save the whole club to one file. It can go on running."""
    from kozyr.store.moving import back_up

    with in_plain_words():
        place = place_of(data, database)
        back_up(place, file)
    print(f"Backed up {place.name} to {file}. It holds every hand, so keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="What `kozyr backup` wrote.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Bring a club back from a backup, into an empty folder or database."""
    from kozyr.store import moving

    with in_plain_words():
        place = place_of(data, database)
        rows = moving.restore(file, place)
    print(f"Restored {file} to {place.name}. People: {rows['people']}. Tables: {rows['tables']}.")
