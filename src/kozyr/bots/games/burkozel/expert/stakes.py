"""What each outcome of a deal does to the chance of winning the match."""

from functools import lru_cache

import numpy as np

from kozyr.bots.games.burkozel.expert.kernel import MATCH_WON, OUTCOMES
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import MOST_SEATS
from kozyr.rules.games.burkozel.board import BurkozelBoard

# With two sides this gives 65% to one that can bear a penalty of 2 when the other cannot, and 90%
# to one at 0 against 10.
_STEEPNESS = 1.5
_HALVES = np.arange(MATCH_WON)[:, None] >> np.arange(0, 6, 2) & 3
# How often a deal's losers take 2, 4 and 6, roughly.
_ODDS = np.array([0.6, 0.3, 0.1])


def needs_of(board: BurkozelBoard) -> tuple[int, ...]:
    """By side, how many penalties of 2 would end the match."""
    return tuple(-((score - board.options.target) // 2) for score in board.scores)


def _by_needs(needs: Array) -> Array:
    """Each side's chance, for rows of needs. Where the match is over, its leaders share it."""
    ahead = needs - needs.max(axis=1, keepdims=True)
    roots = np.sqrt(np.maximum(needs, 1))
    odds = np.exp(_STEEPNESS * ahead / (roots.min(axis=1) + roots.max(axis=1))[:, None])
    odds = np.where(needs.min(axis=1, keepdims=True) <= 0, ahead == 0, odds)
    chances: Array = odds / odds.sum(axis=1, keepdims=True)
    return chances


@lru_cache(256)
def _by_side(needs: tuple[int, ...], doubled: bool) -> Array:
    sides, now = len(needs), np.array([needs])
    after = now - _HALVES[:, :sides] * (2 if doubled else 1)
    return np.vstack([_by_needs(after), np.eye(3, sides), _by_needs(now)])


def chances_of(board: BurkozelBoard) -> Array:
    chances = _by_side(needs_of(board), board.doubled)
    return chances[:, [board.side_of(seat) for seat in range(board.seats)]]


def wins_by(board: BurkozelBoard, penalty: int) -> list[int]:
    """For each side, the outcome in which all the others take this penalty."""
    sides = range(len(board.scores))
    return [sum(penalty // 2 << 2 * side for side in sides if side != winner) for winner in sides]


def stakes_of(board: BurkozelBoard) -> Array:
    """By outcome and seat, scaled so that a deal matters about equally at any score."""
    chances, usual = chances_of(board), [wins_by(board, penalty) for penalty in (2, 4, 6)]
    swings = chances - chances[-1]
    stakes = np.zeros((OUTCOMES, MOST_SEATS))
    stakes[:, : board.seats] = swings[:OUTCOMES] / np.sqrt(_ODDS @ (swings[usual] ** 2).mean(1))
    return stakes
