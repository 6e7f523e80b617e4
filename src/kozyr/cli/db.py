"""`kozyr db`: work on a club's database."""

from typing import Annotated

import typer

from kozyr.cli.storage import (
    Data,
    SettingsFile,
    database_at,
    folder_at,
    in_plain_words,
    source_of,
    summary_of,
)

db = typer.Typer(help="Work on the club's database.", no_args_is_help=True)


@db.command()
def copy(
    database: Annotated[
        str,
        typer.Option(envvar="KOZYR_DATABASE", metavar="URL", help="An empty PostgreSQL database."),
    ],
    data: Data = None,
    settings: SettingsFile = None,
) -> None:
    """Copy a stopped club from its SQLite folder to PostgreSQL, with its settings."""
    from kozyr.store.engine.backup import copy_club

    with in_plain_words():
        source = source_of(data, None, settings)
        folder, target = folder_at(source), database_at(database, source)
        moved = copy_club(folder, target)
    print(f"Copied {folder.name} to {target.name}. {summary_of(moved)}")
    print("Serve it with --database from now on.")
