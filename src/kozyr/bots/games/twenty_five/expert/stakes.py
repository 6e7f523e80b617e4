"""What the tricks of a deal do to the chance of winning the match."""

from math import ceil

import numpy as np

from kozyr.bots.games.twenty_five.expert.kernel import UNIT, ZERO
from kozyr.bots.search.adapter import Prospects
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import MOST_SEATS
from kozyr.rules.games.spoil_five.board import TRICKS
from kozyr.rules.games.twenty_five.board import POINTS, TwentyFiveBoard

# A side's odds fall with the root of the tricks that it needs. They would fall faster, as in Penki
# Kirčiai's race, if a good hand did not bring several tricks at once.
_STEEPNESS = 2.0
# From the worst deal to the best is about so many usual ones.
_USUAL_DEALS = 3.5


def needs_of(board: TwentyFiveBoard) -> list[int]:
    """By side, in tricks, as the deal began."""
    return [ceil((board.options.target - score) / POINTS) for score in board.scores]


def chances_of(board: TwentyFiveBoard) -> Array:
    table, needs = np.zeros((UNIT + 1, MOST_SEATS)), np.array(needs_of(board))
    left = np.maximum(needs - np.arange(ZERO)[:, None], 0)
    table[:ZERO, : len(needs)], table[UNIT] = np.exp(-_STEEPNESS * np.sqrt(left)), 1
    return table


def prospects_of(board: TwentyFiveBoard) -> list[Prospects]:
    """By side."""
    odds, needs = chances_of(board)[:, : len(board.scores)], needs_of(board)
    most, alone = TRICKS + board.options.best_trump, np.eye(len(needs), dtype=bool)
    swept = np.where(alone, odds[most], odds[0])  # A row for each side that might take them all.
    swept /= swept.sum(axis=1, keepdims=True)
    swept = np.where(np.array(needs)[:, None] <= most, alone, swept)
    before = odds[0] / odds[0].sum()
    return [
        Prospects(*map(float, each))
        for each in zip(swept.min(0), before, swept.max(0), strict=True)
    ]


def stakes_of(board: TwentyFiveBoard) -> Array:
    stakes, prospects = chances_of(board), prospects_of(board)
    for seat in range(board.seats):
        worst, before, best = prospects[board.side_of(seat)]
        stakes[[ZERO, UNIT], seat] = before, (best - worst) / _USUAL_DEALS
    return stakes
