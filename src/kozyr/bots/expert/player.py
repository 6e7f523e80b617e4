"""The expert at the table."""

from pathlib import Path
from random import Random
from typing import Any

from kozyr.bots.expert.deciding import decide
from kozyr.bots.expert.luck import Luck
from kozyr.bots.expert.network import SHIPPED, Thought, load, path_of
from kozyr.bots.expert.search import Style, search
from kozyr.bots.expert.tally import Tally
from kozyr.bots.expert.translation import Situation
from kozyr.rules.actions import Action
from kozyr.rules.seat_view import SeatView

_USUAL = Style()


def choose(
    view: SeatView[Any], whim: Random, habit: Action, style: Style = _USUAL, weights: Path = SHIPPED
) -> Action:
    """`habit` is what a club player would do."""
    network = load(path_of(view.game, weights))

    def think(situation: Situation, tally: Tally, luck: Luck) -> int:
        return search(network, Thought.new(), *situation, tally, luck, style)

    return decide(view, whim, think, habit, style.habit)
