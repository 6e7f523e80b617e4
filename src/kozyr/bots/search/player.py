"""The expert at the table."""

from pathlib import Path
from random import Random
from typing import Any

from kozyr.bots.search.adapter import Situation
from kozyr.bots.search.deciding import decide
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.network import Workspace
from kozyr.bots.search.rng import Rng
from kozyr.bots.search.search import search
from kozyr.bots.search.style import Style
from kozyr.bots.search.tally import Tally
from kozyr.bots.search.weights import load, path_of
from kozyr.rules.actions import Action
from kozyr.rules.seat_view import SeatView


def choose(
    view: SeatView[Any],
    random: Random,
    habit: Action,
    style: Style | None = None,
    weights: Path | None = None,
) -> Action:
    """`habit` is what a club player would do."""
    networks, settings = load(path_of(view.game, weights)), style or EXPERTS[view.game].style

    def think(situation: Situation, tally: Tally, rng: Rng) -> int:
        return search(networks, Workspace.new(), *situation, tally, rng, settings)

    return decide(view, random, think, habit, settings.habit)
