"""A club player: shows a bura, and otherwise weighs the trick against the cards that it keeps."""

from random import Random

from kozyr.bots.games.burkozel.weighing import Scales
from kozyr.rules.actions import Action
from kozyr.rules.games.burkozel.board import BURA, BurkozelBoard
from kozyr.rules.seat_view import SeatView


def choose(view: SeatView[BurkozelBoard], random: Random) -> Action:
    if BURA in view.legal:
        return BURA
    return max(view.legal, key=Scales(view, random).worth)
