"""What each outcome of a deal does to the chance of winning the match."""

from math import sqrt

import numpy as np

from kozyr.bots.games.penki_kirciai.expert.kernel import JINKED, OUTCOMES
from kozyr.bots.games.penki_kirciai.race import Race
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import MOST_SEATS
from kozyr.rules.games.penki_kirciai.board import PenkiBoard


def chances_of(board: PenkiBoard) -> Array:
    chances, seats = np.zeros((OUTCOMES, board.seats)), range(board.seats)
    for seat in seats:
        race = Race(board, seat)
        for scorer in seats:
            chances[[scorer, JINKED + scorer], seat] = race.swing(scorer), race.swing(scorer, 2)
        chances[:, seat] += race.chance
    return chances


def stakes_of(board: PenkiBoard) -> Array:
    """By outcome and seat, scaled so that a deal matters about equally at any table and score."""
    stakes, seats = np.zeros((OUTCOMES, MOST_SEATS)), range(board.seats)
    for seat in seats:
        race = Race(board, seat)
        won, jinked = ([race.swing(scorer, times) for scorer in seats] for times in (1, 2))
        unit = (max(won) - min(won)) * sqrt(board.stake) / board.seats
        stakes[: board.seats, seat] = np.divide(won, unit)
        stakes[JINKED : JINKED + board.seats, seat] = np.divide(jinked, unit)
    return stakes
