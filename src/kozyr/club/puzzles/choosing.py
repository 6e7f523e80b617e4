"""Which puzzle a person is given. It stays the same until they answer, on any of their phones."""

import json
from random import Random

from sqlalchemy import Connection

from kozyr.club.learning.mistakes import OWN_THEME
from kozyr.club.puzzles.rating import first_strength, solvers_strength
from kozyr.puzzles.puzzle import Puzzle
from kozyr.puzzles.shipped import puzzles_of
from kozyr.store import mistakes, puzzles
from kozyr.store.clock import now

_SCATTER = 2.5
"""In mu, which is 100 points of rating: how far from their own strength a solver is led."""


def own_puzzle(db: Connection, person: str, mistake: str) -> Puzzle | None:
    stored = mistakes.puzzle_of(db, person, mistake)
    return json.loads(stored) if stored else None


def _rated(db: Connection, game: str, person: str, theme: str | None) -> Puzzle | None:
    """A new one near their strength, or once there is none, the one answered longest ago."""
    answered, known = puzzles.answered_at(db, person, game), puzzles.strengths(db, game)
    own = solvers_strength(puzzles.rated_answers(db, person, game)).mu
    random = Random(f"{person}|{len(answered)}")
    wanted = random.gauss(own, _SCATTER)

    def order(puzzle: Puzzle) -> tuple[int, int, float]:
        strength = known.get(puzzle["id"]) or first_strength(puzzle)
        distance = int(abs(strength.mu - wanted) / _SCATTER)
        return answered.get(puzzle["id"], 0), distance, random.random()

    of_theme = (each for each in puzzles_of(game).values() if theme in (None, each["theme"]))
    return min(of_theme, key=order, default=None)


def next_puzzle(db: Connection, game: str, person: str, theme: str | None) -> Puzzle | None:
    """With no theme, their own mistakes take turns with the club's puzzles."""
    due = mistakes.due(db, person, game, now(db))
    last_rated = max(puzzles.answered_at(db, person, game).values(), default=1)
    is_their_turn = theme is None and mistakes.last_answered_at(db, person, game) < last_rated
    if due and (theme == OWN_THEME or is_their_turn):
        return own_puzzle(db, person, due[0])
    return _rated(db, game, person, theme)
