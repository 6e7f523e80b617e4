"""`kozyr train`: the expert's weights, from nothing."""

from pathlib import Path
from typing import Annotated

import typer

from kozyr.bots.parts import has_expert
from kozyr.rules.errors import listed, quoted
from kozyr.rules.games import GAMES

_GAMES = [game for game in GAMES if has_expert(game)]


def train(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where to write the weights.")],
    game: Annotated[
        str | None, typer.Option(help=f"{listed(_GAMES, 'or')}. By default, each in turn.")
    ] = None,
    deals: Annotated[
        int | None,
        typer.Option(min=1, help="To learn from. By default, as many as the shipped weights did."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same weights.")] = 0,
) -> None:
    """Train the expert by self-play, on two cores. Run it again to go on after a stop."""
    if game is not None and game not in _GAMES:
        raise typer.BadParameter(f"{quoted(game)} is not {listed(_GAMES, 'or')}.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in [game] if game else _GAMES:
            _train_one(name, folder, deals, seed)
    except OSError as error:
        raise typer.BadParameter(f"Cannot write to {folder}: {error.strerror}.") from None


def _train_one(game: str, folder: Path, deals: int | None, seed: int) -> None:
    # Imported here, so that the other commands never load Numba.
    from kozyr.bots.search import training
    from kozyr.bots.search.experts import EXPERTS
    from kozyr.bots.search.weights import path_of
    from kozyr.cli.progress import progress_bar

    deals = deals or EXPERTS[game].training_deals
    try:
        with progress_bar() as bar:
            task = bar.add_task(f"Training {game}", total=deals)
            for done in training.train(game, folder, deals, seed):
                bar.update(task, completed=done)
    except training.CannotResume as error:
        raise typer.BadParameter(str(error)) from None
    typer.echo(f"Wrote {path_of(game, folder)}")
