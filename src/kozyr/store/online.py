"""Who has a page of the club open, on any node."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, select, update

from kozyr.store.engine.inserting import insert_or_replace
from kozyr.store.schema import online

FRESH_FOR = 30_000
"""A lost node's people count as online for this long."""
_KEPT_FOR = 24 * 3_600_000


def report_online(db: Connection, process: str, here: Collection[str], now: int) -> None:
    """Make this process's rows say that just these people are here."""
    db.execute(update(online).filter_by(process=process).values(seen_at=now))
    listed = set(db.scalars(select(online.c.person_id).filter_by(process=process)))
    for person in set(here) - listed:
        insert_or_replace(db, online, person_id=person, process=process, seen_at=now)
    for person in listed - set(here):
        db.execute(delete(online).filter_by(person_id=person, process=process))
    db.execute(delete(online).where(online.c.seen_at < now - _KEPT_FOR))


def online_among(db: Connection, people: Collection[str], now: int) -> set[str]:
    query = select(online.c.person_id).where(online.c.person_id.in_(people))
    return set(db.scalars(query.where(online.c.seen_at >= now - FRESH_FOR)))


def count_online(db: Connection, but: str | None, now: int) -> int:
    query = select(func.count(online.c.person_id.distinct())).where(
        online.c.person_id != (but or "")
    )
    return db.scalar(query.where(online.c.seen_at >= now - FRESH_FOR)) or 0
