"""Who keeps away from whom. A block holds for all the accounts of both people."""

from collections.abc import Collection

from sqlalchemy import Connection, Executable, Select, String, bindparam, select, union, union_all

from kozyr.store.accounts import accounts_of, owner_of
from kozyr.store.schema import blocks, bot_owners

_OWNER = owner_of(bindparam("person", type_=String))
_ACCOUNTS = union_all(
    select(_OWNER), select(bot_owners.c.bot_id).where(bot_owners.c.person_id == _OWNER)
)


def _across(mine: str, theirs: str) -> Select[str]:
    return select(blocks.c[theirs]).where(blocks.c[mine].in_(_ACCOUNTS))


_BLOCKED, _BLOCKERS = _across("person_id", "blocked_id"), _across("blocked_id", "person_id")
_EITHER_WAY = union(_BLOCKED, _BLOCKERS)


def _accounts_in(db: Connection, query: Executable, person: str) -> set[str]:
    others = db.scalars(query, {"person": person}).all()
    return accounts_of(db, *others) if others else set()


def blocked_by(db: Connection, person: str) -> set[str]:
    return _accounts_in(db, _BLOCKED, person)


def blockers_of(db: Connection, person: str) -> set[str]:
    return _accounts_in(db, _BLOCKERS, person)


def kept_from(db: Connection, person: str) -> set[str]:
    """Whichever of the two has blocked the other."""
    return _accounts_in(db, _EITHER_WAY, person)


def blocks_among(db: Connection, persons: Collection[str]) -> set[frozenset[str]]:
    """As pairs of owners."""
    accounts = accounts_of(db, *persons)
    query = select(owner_of(blocks.c.person_id), owner_of(blocks.c.blocked_id)).where(
        blocks.c.person_id.in_(accounts), blocks.c.blocked_id.in_(accounts)
    )
    return {frozenset(row) for row in db.execute(query)}
