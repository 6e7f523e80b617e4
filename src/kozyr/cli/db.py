"""`kozyr db`: work on a club's database."""

from typing import Annotated

import typer

from kozyr.cli.storage import Data, in_plain_words, place_of

db = typer.Typer(help="Work on the club's database.", no_args_is_help=True)


@db.command()
def copy(
    database: Annotated[
        str,
        typer.Option(envvar="KOZYR_DATABASE", metavar="URL", help="An empty PostgreSQL database."),
    ],
    data: Data = None,
) -> None:
    """Copy a stopped club from its SQLite folder to PostgreSQL, whole."""
    from kozyr.store.moving import copy_club

    with in_plain_words():
        source, target = place_of(data, None), place_of(None, database)
        rows = copy_club(source, target)
    counts = f"People: {rows['people']}. Tables: {rows['tables']}."
    print(f"Copied {source.name} to {target.name}. {counts} Serve it with --database from now on.")
