"""`kozyr puzzles`: the puzzles that the club ships, or others like them."""

import json
from typing import Annotated

import typer

from kozyr.bots.parts import has_expert
from kozyr.rules.errors import listed, quoted
from kozyr.rules.games import GAMES

_GAMES = [game for game in GAMES if has_expert(game)]


def puzzles(
    game: Annotated[str, typer.Argument(help=f"{listed(_GAMES, 'or')}.")],
    count: Annotated[int, typer.Option(min=1, help="How many to find.")] = 500,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same puzzles.")] = 0,
) -> None:
    """Find puzzles in the expert's own matches, and print a line of JSON for each."""
    if game not in _GAMES:
        raise typer.BadParameter(f"{quoted(game)} is not {listed(_GAMES, 'or')}.")
    # Imported here, so that the other commands never load Numba.
    from kozyr.cli.progress import progress_bar
    from kozyr.puzzles.setting import set_puzzles

    with progress_bar() as bar:
        found = list(bar.track(set_puzzles(game, count, seed), count, description="Setting"))
    for puzzle in found:
        typer.echo(json.dumps(puzzle, separators=(",", ":")))
