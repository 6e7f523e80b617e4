"""`kozyr backup` and `kozyr restore`."""

from pathlib import Path
from typing import Annotated

import typer

from kozyr.cli.storage import (
    Data,
    DatabaseUrl,
    SettingsFile,
    backend_of,
    in_plain_words,
    summary_of,
)


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")],
    data: Data = None,
    database: DatabaseUrl = None,
    settings: SettingsFile = None,
) -> None:
    """Save the whole club, with its settings, to one file. It can go on running."""
    from kozyr.store.engine.backup import back_up

    with in_plain_words():
        backend = backend_of(data, database, settings)
        back_up(backend, file)
    print(f"Backed up {backend.name} to {file}.")
    print("It holds every hand and any entry code, so keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="What `kozyr backup` wrote.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Bring a club back from a backup, with its settings, into an empty folder or database."""
    from kozyr.store.engine import backup

    with in_plain_words():
        backend = backend_of(data, database)
        moved = backup.restore(file, backend)
    print(f"Restored {file} to {backend.name}. {summary_of(moved)}")
