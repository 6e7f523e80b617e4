"""The figures of the host's page."""

from collections.abc import Mapping

from sqlalchemy import Connection, case, func, select, text

from kozyr.store.engine.inserting import insert_or_replace
from kozyr.store.online import FRESH_FOR
from kozyr.store.people import Person, people_where
from kozyr.store.schema import (
    disk_use,
    entrants,
    online,
    participants,
    people,
    sitters,
    tables,
    tournaments,
)


def played_by_day(db: Connection, starts: Mapping[str, int]) -> dict[str, tuple[int, int]]:
    """For dates and their first moments: the matches that people finished, and how many people."""
    at, latest_first = tables.c.updated_at, sorted(starts, reverse=True)
    date = case(*((at >= starts[each], each) for each in latest_first))
    ended = select(tables.c.id, date.label("day"))
    days = ended.where(tables.c.status == "finished", at >= min(starts.values())).subquery()
    counts = (func.count(each.distinct()) for each in (days.c.id, sitters.c.person_id))
    query = select(days.c.day, *counts).join(sitters, sitters.c.table_id == days.c.id)
    return {
        day: (matches, players) for day, matches, players in db.execute(query.group_by(days.c.day))
    }


def has_tables(db: Connection) -> bool:
    return db.scalar(select(tables.c.id).limit(1)) is not None


def database_size(db: Connection) -> int:
    """In bytes."""
    of_sqlite = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    of_postgres = "SELECT pg_database_size(current_database())"
    return int(db.scalar(text(of_sqlite if db.dialect.name == "sqlite" else of_postgres)))


def note_size(db: Connection, date: str) -> None:
    insert_or_replace(db, disk_use, date=date, size=database_size(db))


def sizes_since(db: Connection, date: str) -> dict[str, int]:
    rows = db.execute(select(disk_use).where(disk_use.c.date >= date))
    return {row.date: row.size for row in rows}


def members(db: Connection) -> list[Person]:
    return people_where(db, people.c.member, ~people.c.bot_account)


def people_here(db: Connection, now: int) -> list[Person]:
    here = select(online.c.person_id).where(online.c.seen_at >= now - FRESH_FOR)
    return people_where(db, people.c.id.in_(here))


def with_hidden_cards(db: Connection) -> set[str]:
    """Everybody at a table that is not over, or in a tournament that is not."""
    live = select(tournaments.c.id).where(tournaments.c.status.in_(("coming", "running")))
    entered = select(entrants.c.person_id).where(entrants.c.tournament_id.in_(live))
    return set(db.scalars(entered.union(select(participants.c.person_id))))
