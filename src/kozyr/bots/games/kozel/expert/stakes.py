"""What each outcome of a deal does to the chance of winning the match."""

from functools import cache

import numpy as np

from kozyr.bots.games.kozel.expert.kernel import (
    EGGS,
    LOST_MATCH,
    LOST_SIX,
    OUTCOMES,
    REDEAL,
    WON_MATCH,
    WON_SIX,
)
from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import MOST_SEATS
from kozyr.rules.games.kozel.board import KozelBoard
from kozyr.rules.games.kozel.options import KozelOptions
from kozyr.rules.games.kozel.scoring import Penalty, scores_after

# How often the dealing team meets each outcome in self-play, from its worst to its best.
_ODDS = np.array([0.015, 0.15, 0.327, 0.016, 0.327, 0.15, 0.015])
_USUAL = len(_ODDS)
# Lyusya can set a score back, so the chances are found by repeating until they settle.
_ROUNDS = 120


def _penalty(outcome: int) -> Penalty:
    if outcome in (LOST_SIX, WON_SIX):
        return Penalty("win", int(outcome == WON_SIX), 6)
    points = 2 * abs(outcome - EGGS)
    return Penalty("lyusya" if points == 6 else "win", int(outcome > EGGS), points)


def _after(scores: tuple[int, ...], outcome: int, doubled: bool, rules: KozelOptions) -> list[int]:
    """The two scores, each cut off at the target, and whether the next penalty is doubled."""
    if outcome == EGGS:
        return [*scores, rules.eggs == "double"]
    penalty = _penalty(outcome)
    return [
        *(min(score, rules.target) for score in scores_after(scores, penalty, doubled, rules)),
        0,
    ]


@cache
def _chances(rules: KozelOptions) -> Array:
    """The dealing team's chance of the match, by its score, the other team's, and the doubling."""
    target = rules.target
    states = list(np.ndindex(target, target, 2))
    following = [[_after(s[:2], end, bool(s[2]), rules) for end in range(_USUAL)] for s in states]
    ours, theirs, doubled = np.moveaxis(np.array(following), 2, 0)
    chances = np.full((target + 1, target + 1, 2), 0.5)
    chances[target, :], chances[:, target] = 0, 1
    for _ in range(_ROUNDS):
        settled = (1 - chances[theirs, ours, doubled]) @ _ODDS
        chances[:target, :target] = settled.reshape(target, target, 2)
    return chances


def _first_teams_chances(board: KozelBoard) -> Array:
    rules, dealers = board.options, board.side_of(board.opening_leader)
    chances = _chances(KozelOptions(rules.target, lyusya_reset=rules.lyusya_reset, eggs=rules.eggs))
    worth = np.zeros(REDEAL)
    for outcome in range(LOST_MATCH):
        *scores, doubled = _after(board.scores, outcome, board.doubled, rules)
        chance = chances[scores[dealers], scores[1 - dealers], int(doubled)]
        worth[outcome] = 1 - chance if dealers else chance
    # An outcome that the options rule out must not widen what seems to be at stake.
    worth[[LOST_MATCH, WON_MATCH]] = (0, 1) if board.catch_ends_match else worth[EGGS]
    return worth


def chances_of(board: KozelBoard) -> Array:
    worth = _first_teams_chances(board)
    ours = np.pad(worth, (0, OUTCOMES - REDEAL), constant_values=worth[:_USUAL] @ _ODDS)
    return np.column_stack([1 - ours if seat % 2 else ours for seat in range(board.seats)])


def stakes_of(board: KozelBoard) -> Array:
    """By outcome and seat, scaled so that a deal matters equally at any score."""
    worth = _first_teams_chances(board)
    worth -= worth[:_USUAL] @ _ODDS
    worth /= np.sqrt(worth[:_USUAL] ** 2 @ _ODDS) or 1.0
    stakes = np.zeros((OUTCOMES, MOST_SEATS))
    stakes[:REDEAL, :4] = np.outer(worth, (1, -1, 1, -1))
    return stakes
