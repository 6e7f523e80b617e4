"""A first answer is a match between a solver and a puzzle."""

from collections.abc import Sequence
from typing import TypedDict

from openskill.models import PlackettLuce

from kozyr.club.daily.dates import Streak
from kozyr.club.ratings.rating import NEWCOMER, SETTLED_AT, shown
from kozyr.puzzles.puzzle import Puzzle
from kozyr.store.puzzles import RatedAnswer, Strength

CHARTED = 100
_MODEL = PlackettLuce()
# Until people have answered, a puzzle is taken to be easier for each lesser bot that solves it.
_HARDEST, _EASIER_BY, _UNANSWERED_SIGMA = NEWCOMER.mu + 4, 5, 6


class Solver(TypedDict):
    rating: int
    provisional: bool
    answers: int
    solved: int
    streak: Streak
    """Of right first answers."""
    course: list[int]


def solvers_strength(answers: Sequence[RatedAnswer]) -> Strength:
    latest = answers[-1] if answers else NEWCOMER
    return Strength(latest.mu, latest.sigma)


def first_strength(puzzle: Puzzle) -> Strength:
    return Strength(_HARDEST - _EASIER_BY * len(puzzle["solved_by"]), _UNANSWERED_SIGMA)


def after_answer(solver: Strength, puzzle: Strength, *, is_right: bool) -> list[Strength]:
    """The solver's, and the puzzle's."""
    sides = [[_MODEL.rating(*each)] for each in (solver, puzzle)]
    rated = _MODEL.rate(sides, ranks=[1, 2] if is_right else [2, 1])
    return [Strength(each.mu, each.sigma) for (each,) in rated]


def solver_after(answers: Sequence[RatedAnswer]) -> Solver:
    runs = [0, *(each.run for each in answers)]
    return {
        "rating": shown(solvers_strength(answers).mu),
        "provisional": len(answers) < SETTLED_AT,
        "answers": len(answers),
        "solved": sum(map(bool, runs)),
        "streak": {"now": runs[-1], "best": max(runs)},
        "course": [*map(shown, [NEWCOMER.mu, *(each.mu for each in answers)])][-CHARTED:],
    }
