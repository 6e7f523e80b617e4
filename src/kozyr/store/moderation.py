"""Reports, and the log of what was done about people."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, exists, insert, or_, select, update

from kozyr.store.people import Person, people_where
from kozyr.store.schema import chat_lines, measures, people, reports, sitters


class Report(NamedTuple):
    id: str
    by_id: str
    about_id: str
    table_id: str | None
    reason: str
    text: str
    at: int


class Measure(NamedTuple):
    by_id: str | None
    about_id: str
    kind: str
    detail: str
    at: int


class Said(NamedTuple):
    person_id: str
    room: str
    is_phrase: bool
    text: str
    at: int


def add_report(db: Connection, report: Report) -> None:
    db.execute(insert(reports), {**report._asdict(), "is_open": True})


def was_at(db: Connection, person_id: str, table_id: str) -> bool:
    sat = exists().where(sitters.c.table_id == table_id, sitters.c.person_id == person_id)
    spoke = exists().where(chat_lines.c.table_id == table_id, chat_lines.c.person_id == person_id)
    return bool(db.scalar(select(or_(sat, spoke))))


def open_reports(db: Connection, moderator_id: str, most: int) -> list[Report]:
    """The oldest first. A moderator does not learn who has reported them."""
    query = select(*(reports.c[field] for field in Report._fields)).order_by(reports.c.at)
    query = query.where(reports.c.is_open, reports.c.about_id != moderator_id)
    return [Report(*row) for row in db.execute(query.limit(most))]


def close_reports(db: Connection, about_id: str, **which: str) -> bool:
    query = update(reports).filter_by(about_id=about_id, is_open=True, **which)
    return db.execute(query.values(is_open=False)).rowcount > 0


def talk_before(db: Connection, table_id: str, moment: int, most: int) -> list[Said]:
    query = select(*(chat_lines.c[field] for field in Said._fields)).filter_by(table_id=table_id)
    query = query.where(chat_lines.c.at <= moment).order_by(chat_lines.c.at.desc())
    return [Said(*row) for row in db.execute(query.limit(most))][::-1]


def log_measure(db: Connection, measure: Measure) -> None:
    db.execute(insert(measures), {"id": secrets.token_hex(8), **measure._asdict()})


def latest_measures(db: Connection, most: int) -> list[Measure]:
    query = select(*(measures.c[field] for field in Measure._fields))
    return [Measure(*row) for row in db.execute(query.order_by(measures.c.at.desc()).limit(most))]


def restricted(db: Connection, now: int) -> list[Person]:
    return people_where(db, or_(people.c.banned, people.c.muted_until > now))


def moderators(db: Connection) -> list[Person]:
    return people_where(db, people.c.moderator)


def names_of(db: Connection, ids: Collection[str]) -> dict[str, str]:
    query = select(people.c.id, people.c.name).where(people.c.id.in_(ids))
    return {row.id: row.name for row in db.execute(query)}
