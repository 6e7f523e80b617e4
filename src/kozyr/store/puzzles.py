"""Answers to the club's puzzles, and the ratings that they have moved."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from kozyr.store.engine.inserting import insert_if_new, insert_or_replace
from kozyr.store.schema import puzzle_answers, puzzle_ratings


class Strength(NamedTuple):
    mu: float
    sigma: float


class RatedAnswer(NamedTuple):
    """With the solver's strength after it."""

    puzzle_id: str
    number: int
    mu: float
    sigma: float
    run: int


def answered_at(db: Connection, person: str, game: str) -> dict[str, int]:
    """By puzzle: when they last answered it."""
    query = select(*puzzle_answers.c["puzzle_id", "at"]).filter_by(person_id=person, game=game)
    return {row[0]: row[1] for row in db.execute(query)}


def rated_answers(db: Connection, person: str, game: str) -> list[RatedAnswer]:
    """The oldest first."""
    query = select(*puzzle_answers.c[RatedAnswer._fields]).filter_by(person_id=person, game=game)
    query = query.where(puzzle_answers.c.number.is_not(None)).order_by(puzzle_answers.c.number)
    return [RatedAnswer(*row) for row in db.execute(query)]


def add_answer(db: Connection, person: str, game: str, answer: RatedAnswer, at: int) -> bool:
    """False if it is not their first, and then only its time is kept."""
    whose = {"person_id": person, "game": game}
    if insert_if_new(db, puzzle_answers, **whose, **answer._asdict(), at=at):
        return True
    db.execute(update(puzzle_answers).filter_by(**whose, puzzle_id=answer.puzzle_id).values(at=at))
    return False


def add_unrated(db: Connection, person: str, game: str, puzzles: Iterable[str], at: int) -> None:
    for puzzle in puzzles:
        insert_if_new(db, puzzle_answers, person_id=person, game=game, puzzle_id=puzzle, at=at)


def strengths(db: Connection, game: str) -> dict[str, Strength]:
    """Of the puzzles that somebody has answered."""
    query = select(*puzzle_ratings.c["puzzle_id", "mu", "sigma"]).filter_by(game=game)
    return {puzzle: Strength(mu, sigma) for puzzle, mu, sigma in db.execute(query)}


def keep_strength(db: Connection, game: str, puzzle: str, strength: Strength) -> None:
    insert_or_replace(db, puzzle_ratings, game=game, puzzle_id=puzzle, **strength._asdict())
