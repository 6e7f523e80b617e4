"""`kozyr backup` and `kozyr restore`."""

from pathlib import Path
from typing import Annotated

import typer

from kozyr.cli.storage import Data, DatabaseUrl, SettingsFile, in_plain_words, place_of, summary_of


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")],
    data: Data = None,
    database: DatabaseUrl = None,
    settings: SettingsFile = None,
) -> None:
    """Save the whole club, with its settings, to one file. It can go on running."""
    from kozyr.store.moving import back_up

    with in_plain_words():
        place = place_of(data, database, settings)
        back_up(place, file)
    print(f"Backed up {place.name} to {file}.")
    print("It holds every hand and any entry code, so keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="What `kozyr backup` wrote.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Bring a club back from a backup, with its settings, into an empty folder or database."""
    from kozyr.store import moving

    with in_plain_words():
        place = place_of(data, database)
        moved = moving.restore(file, place)
    print(f"Restored {file} to {place.name}. {summary_of(moved)}")
