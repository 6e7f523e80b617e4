"""`kozyr bot`: the club's bots, for programs in any language."""

from typing import Annotated

import typer

from kozyr.bots import LEVELS, Bot
from kozyr.cli.json_lines import answer_lines


def bot(
    level: Annotated[str, typer.Option(help=f"How well it plays: {', '.join(LEVELS)}.")] = "normal",
    seed: Annotated[int, typer.Option(help="The same seed and view give the same action.")] = 0,
) -> None:
    """Read one seat's JSON view a line, and answer each with an action."""
    try:
        player = Bot(level, seed)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--level") from None
    answer_lines(lambda view: {"action": player.choose(view)})
