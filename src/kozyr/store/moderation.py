"""Reports, and the log of what was done about people."""

import json
import secrets
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, Table, exists, insert, or_, select, update

from kozyr.store.holdings import rows_of
from kozyr.store.people import PERSON_COLUMNS, Person, people_where
from kozyr.store.schema import chat_lines, measures, people, reports, sitters, tournament_chat

LINES_KEPT = 100
OPEN_REPORTS = rows_of(reports.c.by_id, reports.c.is_open)


class Report(NamedTuple):
    id: str
    by_id: str
    about_id: str
    table_id: str | None
    reason: str
    text: str
    at: int
    tournament_id: str | None = None
    evidence: str | None = None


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


_REPORTS = select(*reports.c[Report._fields])


def add_report(db: Connection, report: Report) -> None:
    db.execute(insert(reports), {**report._asdict(), "is_open": True})


def was_at(db: Connection, person_id: str, table_id: str) -> bool:
    sat = exists().where(sitters.c.table_id == table_id, sitters.c.person_id == person_id)
    spoke = exists().where(chat_lines.c.table_id == table_id, chat_lines.c.person_id == person_id)
    return bool(db.scalar(select(or_(sat, spoke))))


def spoke_in(db: Connection, person_id: str, tournament: str) -> bool:
    said = select(tournament_chat.c.id).filter_by(tournament_id=tournament, person_id=person_id)
    return bool(db.scalar(select(said.exists())))


def accused(db: Connection, person_id: str) -> Person | None:
    """Somebody who has been deleted too, under the name that an open report keeps."""
    row = db.execute(select(*PERSON_COLUMNS).filter_by(id=person_id)).first()
    kept = select(reports.c.evidence).where(reports.c.evidence.is_not(None))
    evidence = db.scalar(kept.filter_by(about_id=person_id).limit(1))
    person = Person(*row) if row else None
    return person._replace(name=json.loads(evidence)["name"]) if person and evidence else person


def keep_evidence(db: Connection, person_id: str) -> None:
    """Before their name and their lines are erased. It goes when the report is answered."""
    name = db.scalar(select(people.c.name).filter_by(id=person_id))
    for row in db.execute(_REPORTS.filter_by(about_id=person_id, is_open=True)).all():
        own = [said for said in talk_before(db, Report(*row)) if said.person_id == person_id]
        evidence = json.dumps({"name": name, "lines": own})
        db.execute(update(reports).filter_by(id=row.id).values(evidence=evidence))


def open_reports(db: Connection, moderator_id: str, most: int) -> list[Report]:
    """The oldest first. A moderator does not learn who has reported them."""
    query = _REPORTS.where(reports.c.is_open, reports.c.about_id != moderator_id)
    return [Report(*row) for row in db.execute(query.order_by(reports.c.at).limit(most))]


def close_reports(db: Connection, about_id: str, **which: str) -> bool:
    query = update(reports).filter_by(about_id=about_id, is_open=True, **which)
    return db.execute(query.values(is_open=False, evidence=None)).rowcount > 0


def _said(db: Connection, lines: Table, moment: int, **place: str | None) -> list[Said]:
    query = select(*lines.c[Said._fields]).filter_by(**place).where(lines.c.at <= moment)
    return [Said(*row) for row in db.execute(query.order_by(lines.c.at.desc()).limit(LINES_KEPT))]


def talk_before(db: Connection, report: Report) -> list[Said]:
    """Oldest first."""
    found = [
        *_said(db, chat_lines, report.at, table_id=report.table_id),
        *_said(db, tournament_chat, report.at, tournament_id=report.tournament_id),
        *map(Said._make, json.loads(report.evidence)["lines"] if report.evidence else ()),
    ]
    return sorted(found, key=lambda said: said.at)


def log_measure(db: Connection, measure: Measure) -> None:
    db.execute(insert(measures), {"id": secrets.token_hex(8), **measure._asdict()})


def latest_measures(db: Connection, most: int) -> list[Measure]:
    query = select(*(measures.c[field] for field in Measure._fields))
    return [Measure(*row) for row in db.execute(query.order_by(measures.c.at.desc()).limit(most))]


def restricted(db: Connection, now: int) -> list[Person]:
    return people_where(db, or_(people.c.banned, people.c.name_locked, people.c.muted_until > now))


def moderators(db: Connection) -> list[Person]:
    return people_where(db, people.c.moderator)


def names_of(db: Connection, ids: Collection[str]) -> dict[str, str]:
    query = select(people.c.id, people.c.name).where(people.c.id.in_(ids))
    return {row.id: row.name for row in db.execute(query)}
