"""`kozyr train`: the expert's weights, from nothing."""

from pathlib import Path
from typing import Annotated

import typer

_DEALS = 4_000_000


def train(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where to write the weights.")],
    deals: Annotated[int, typer.Option(min=1, help="Deals of each game to learn from.")] = _DEALS,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same weights.")] = 0,
) -> None:
    """Train the expert's networks by self-play, each game on a core of its own."""
    # Imported here, so that the other commands never load Numba.
    from kozyr.bots.search.training import train_every_game
    from kozyr.cli.progress import progress_bar

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with progress_bar() as bar:
            task = bar.add_task("Training", total=1)
            paths = train_every_game(folder, deals, seed, lambda share: bar.advance(task, share))
    except OSError as error:
        raise typer.BadParameter(f"Cannot write to {folder}: {error.strerror}.") from None
    typer.echo("\n".join(f"Wrote {path}" for path in paths))
