"""A club player."""

from random import Random

from kozyr.bots.games.burkozel import easy
from kozyr.rules.actions import Action
from kozyr.rules.games.burkozel.board import BurkozelBoard
from kozyr.rules.seat_view import SeatView


def choose(view: SeatView[BurkozelBoard], random: Random) -> Action:
    return easy.choose(view, random)
