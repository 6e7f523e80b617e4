"""Giving puzzles, and judging answers. Only a first answer, given online, moves a rating."""

from collections.abc import Collection
from functools import partial
from typing import TypedDict

from sqlalchemy import Connection

from kozyr.club.learning.mistakes import OWN_THEME
from kozyr.club.learning.practice import as_start_of_a_match, check_expert, has_round_rules, play_on
from kozyr.club.people.rights import no_person
from kozyr.club.puzzles.choosing import next_puzzle, own_puzzle
from kozyr.club.puzzles.rating import (
    Solver,
    after_answer,
    first_strength,
    solver_after,
    solvers_strength,
)
from kozyr.club.ratings.rating import shown
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Event
from kozyr.club.table.opening import check_game
from kozyr.puzzles.puzzle import Posed, Puzzle, Verdict, posed, to_play_on, verdict_on
from kozyr.puzzles.shipped import puzzles_of, themes_of
from kozyr.rules.errors import IllegalAction
from kozyr.store import mistakes, puzzles
from kozyr.store.clock import now
from kozyr.store.engine.database import Database
from kozyr.store.people import Person, undeleted
from kozyr.store.puzzles import RatedAnswer

AGAIN_AFTER = 20 * 3_600_000
"""A mistake that is made again comes back the next day."""
_QUEUE = "puzzles"


class NextPuzzle(TypedDict):
    puzzle: Posed | None
    """None if the theme has none."""
    is_own: bool
    solver: Solver
    themes: list[str]
    mistakes: int


class RatingMove(TypedDict):
    change: int
    puzzle_rating: int


class Judged(TypedDict):
    verdict: Verdict
    solver: Solver
    rated: RatingMove | None


def _find(db: Connection, game: str, person: str, puzzle_id: str) -> Puzzle:
    puzzle = puzzles_of(check_game(game)).get(puzzle_id) or own_puzzle(db, person, puzzle_id)
    if puzzle is None:
        raise Refusal("no_puzzle", "There is no such puzzle.")
    return puzzle


def _next(db: Connection, game: str, person: str, theme: str | None) -> NextPuzzle:
    puzzle = next_puzzle(db, game, person, theme)
    return {
        "puzzle": puzzle and posed(puzzle),
        "is_own": puzzle is not None and puzzle["theme"] == OWN_THEME,
        "solver": solver_after(puzzles.rated_answers(db, person, game)),
        "themes": themes_of(game),
        "mistakes": len(mistakes.due(db, person, game, now(db))),
    }


def _rate(
    db: Connection, game: str, person: str, puzzle: Puzzle, *, is_right: bool
) -> RatingMove | None:
    earlier = puzzles.rated_answers(db, person, game)
    before = solvers_strength(earlier)
    its_own = puzzles.strengths(db, game).get(puzzle["id"]) or first_strength(puzzle)
    solver, setter = after_answer(before, its_own, is_right=is_right)
    run = (earlier[-1].run if earlier else 0) + 1 if is_right else 0
    answer = RatedAnswer(puzzle["id"], len(earlier) + 1, solver.mu, solver.sigma, run)
    if not puzzles.add_answer(db, person, game, answer, now(db)):
        return None
    puzzles.keep_strength(db, game, puzzle["id"], setter)
    return {"change": shown(solver.mu) - shown(before.mu), "puzzle_rating": shown(setter.mu)}


def _judge(db: Connection, game: str, person: str, puzzle: Puzzle, verdict: Verdict) -> Judged:
    if not undeleted(db, [person]):
        raise no_person()
    rated, is_right = None, verdict["is_right"]
    if puzzle["theme"] == OWN_THEME:
        again_at = None if is_right else now(db) + AGAIN_AFTER
        mistakes.note_answer(db, person, puzzle["id"], now(db), again_at)
    else:
        rated = _rate(db, game, person, puzzle, is_right=is_right)
    solver = solver_after(puzzles.rated_answers(db, person, game))
    return {"verdict": verdict, "solver": solver, "rated": rated}


class Puzzles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def next_for(self, person: str | None, game: str, theme: str | None) -> NextPuzzle:
        check_expert(check_game(game))
        return await self._database.read(lambda db: _next(db, game, person or "", theme))

    async def answer(self, person: Person, game: str, puzzle_id: str, action: str) -> Judged:
        puzzle = await self._database.read(lambda db: _find(db, game, person.id, puzzle_id))
        try:
            verdict = verdict_on(puzzle, action)
        except IllegalAction as error:
            raise Refusal("illegal_action", str(error), error.reason) from None
        judge = partial(_judge, game=game, person=person.id, puzzle=puzzle, verdict=verdict)
        return await self._database.write_in_turn(judge, _QUEUE)

    async def note_seen(self, person: Person, game: str, puzzle_ids: Collection[str]) -> None:
        """They have been shown these answers offline, so those can be rated no more."""
        known = puzzles_of(check_game(game)).keys() & puzzle_ids

        def note(db: Connection) -> None:
            if undeleted(db, [person.id]):
                puzzles.add_unrated(db, person.id, game, known, now(db))

        await self._database.write_in_turn(note, _QUEUE)

    async def played_on(self, person: Person, game: str, puzzle_id: str) -> list[Event]:
        """The table shows the answer, so whoever has given none has lost the chance."""
        puzzle = await self._database.read(lambda db: _find(db, game, person.id, puzzle_id))
        await self.note_seen(person, game, [puzzle_id])
        deal, seat = to_play_on(puzzle)
        if (is_own := puzzle["theme"] == OWN_THEME) and has_round_rules(deal):
            deal = as_start_of_a_match(deal)
        return play_on([deal], seat, person, private=is_own)

    async def solver(self, person: str, game: str) -> Solver:
        answers = partial(puzzles.rated_answers, person=person, game=game)
        return solver_after(await self._database.read(answers))
