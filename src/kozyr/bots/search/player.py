"""The expert at the table."""

from pathlib import Path
from random import Random
from typing import Any

from kozyr.bots.search.adapter import Situation
from kozyr.bots.search.deciding import decide
from kozyr.bots.search.network import Workspace, load, path_of
from kozyr.bots.search.rng import Rng
from kozyr.bots.search.search import Style, search
from kozyr.bots.search.tally import Tally
from kozyr.rules.actions import Action
from kozyr.rules.seat_view import SeatView

_USUAL = Style()


def choose(
    view: SeatView[Any],
    random: Random,
    habit: Action,
    style: Style = _USUAL,
    weights: Path | None = None,
) -> Action:
    """`habit` is what a club player would do."""
    network = load(path_of(view.game, weights))

    def think(situation: Situation, tally: Tally, rng: Rng) -> int:
        return search(network, Workspace.new(), *situation, tally, rng, style)

    return decide(view, random, think, habit, style.habit)
