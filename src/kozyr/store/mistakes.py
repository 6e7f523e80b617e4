"""The puzzles that are made of a person's own mistakes."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.people import undeleted
from kozyr.store.schema import mistakes


class Mistake(NamedTuple):
    person_id: str
    id: str
    match_id: str
    game: str
    puzzle: str


def keep_mistakes(db: Connection, found: Sequence[Mistake], at: int) -> None:
    remaining = undeleted(db, [each.person_id for each in found])
    for each in found:
        if each.person_id in remaining:
            insert_if_new(db, mistakes, **each._asdict(), due_at=at)


def due(db: Connection, person: str, game: str, at: int) -> list[str]:
    """Their ids, the latest first."""
    query = select(mistakes.c.id).filter_by(person_id=person, game=game)
    query = query.where(mistakes.c.due_at <= at).order_by(mistakes.c.due_at.desc(), mistakes.c.id)
    return list(db.scalars(query))


def puzzle_of(db: Connection, person: str, mistake: str) -> str | None:
    query = select(mistakes.c.puzzle).filter_by(person_id=person, id=mistake)
    return next(iter(db.scalars(query)), None)


def last_answered_at(db: Connection, person: str, game: str) -> int:
    query = select(func.max(mistakes.c.answered_at)).filter_by(person_id=person, game=game)
    return db.scalar(query) or 0


def note_answer(db: Connection, person: str, mistake: str, at: int, due_at: int | None) -> None:
    """A second answer, once the first has been judged, changes nothing."""
    query = update(mistakes).filter_by(person_id=person, id=mistake).where(mistakes.c.due_at <= at)
    db.execute(query.values(answered_at=at, due_at=due_at))
