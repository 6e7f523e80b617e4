"""Who keeps away from whom. A block holds for all the accounts of both people."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from kozyr.store.accounts import accounts_of, owner_of
from kozyr.store.schema import blocks


def _across(db: Connection, person: str, mine: str, theirs: str) -> set[str]:
    query = select(blocks.c[theirs]).where(blocks.c[mine].in_(accounts_of(db, person)))
    others = db.scalars(query).all()
    return accounts_of(db, *others) if others else set()


def blocked_by(db: Connection, person: str) -> set[str]:
    return _across(db, person, "person_id", "blocked_id")


def blockers_of(db: Connection, person: str) -> set[str]:
    return _across(db, person, "blocked_id", "person_id")


def kept_from(db: Connection, person: str) -> set[str]:
    """Whichever of the two has blocked the other."""
    return blocked_by(db, person) | blockers_of(db, person)


def blocks_among(db: Connection, persons: Collection[str]) -> set[frozenset[str]]:
    """As pairs of owners."""
    accounts = accounts_of(db, *persons)
    query = select(owner_of(blocks.c.person_id), owner_of(blocks.c.blocked_id)).where(
        blocks.c.person_id.in_(accounts), blocks.c.blocked_id.in_(accounts)
    )
    return {frozenset(row) for row in db.execute(query)}
