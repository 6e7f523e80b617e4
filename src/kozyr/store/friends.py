"""Friendships and blocks, and who has played with whom."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, String, bindparam, delete, exists, func, or_, select

from kozyr.store.blocks import blocked_by
from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.heartbeat import LONGEST_GAP
from kozyr.store.holdings import rows_of
from kozyr.store.notices import withdraw_invitations
from kozyr.store.people import PERSON_COLUMNS, Person, people_where
from kozyr.store.schema import (
    blocks,
    friendships,
    listings,
    nodes,
    notices,
    people,
    presence,
    sitters,
    tables,
)

_GOING_ON = tables.c.status.in_(("waiting", "playing"))
_RECENT_TABLES = 50

_ME = bindparam("me", type_=String)
_IN_THE_CLUB = select(people.c.id).where(~people.c.banned)
_ASKED = _IN_THE_CLUB.where(people.c.id == friendships.c.friend_id, friendships.c.person_id == _ME)
_ASKING = _IN_THE_CLUB.where(people.c.id == friendships.c.person_id, friendships.c.friend_id == _ME)
_ANSWERS = friendships.alias()
UNANSWERED = rows_of(
    friendships.c.person_id,
    ~exists().where(
        _ANSWERS.c.person_id == friendships.c.friend_id,
        _ANSWERS.c.friend_id == friendships.c.person_id,
    ),
)
_BLOCKED = select(blocks.c.blocked_id).filter_by(person_id=_ME)


class Ties(NamedTuple):
    """One person's ties to others, by id."""

    friends: set[str]
    asked: set[str]
    asking: set[str]
    blocked: set[str]


def ties_of(db: Connection, me: str) -> Ties:
    """A blocked person's request is hidden, so to them it just seems unanswered."""
    mine, theirs, blocked = (
        set(db.scalars(each, {"me": me})) for each in (_ASKED, _ASKING, _BLOCKED)
    )
    hidden = blocked_by(db, me) if theirs - mine else set()
    return Ties(mine & theirs, mine - theirs, theirs - mine - hidden, blocked)


def requests_to(db: Connection, me: str) -> int:
    """Every open page asks every few seconds, and most people have been asked by nobody."""
    return len(ties_of(db, me).asking) if db.scalar(_ASKING, {"me": me}) else 0


def with_ids(db: Connection, ids: Collection[str]) -> list[Person]:
    return people_where(db, people.c.id.in_(ids)) if ids else []


def befriend(db: Connection, me: str, other: str) -> None:
    insert_if_new(db, friendships, person_id=me, friend_id=other)


def unfriend(db: Connection, me: str, other: str) -> None:
    """Also withdraws a request, or declines one."""
    for one, another in sorted([(me, other), (other, me)]):
        db.execute(delete(friendships).filter_by(person_id=one, friend_id=another))
        withdraw_invitations(db, by=another, to=one)


def block(db: Connection, me: str, other: str) -> None:
    unfriend(db, me, other)
    insert_if_new(db, blocks, person_id=me, blocked_id=other)


def unblock(db: Connection, me: str, other: str) -> None:
    db.execute(delete(blocks).filter_by(person_id=me, blocked_id=other))


def recent_partners(db: Connection, me: str, but: Collection[str], most: int) -> list[Person]:
    played = (
        select(tables.c.id, tables.c.updated_at)
        .join(sitters)
        .where(sitters.c.person_id == me, tables.c.status != "waiting")
        .order_by(tables.c.updated_at.desc())
        .limit(_RECENT_TABLES)
        .subquery()
    )
    query = (
        select(*PERSON_COLUMNS)
        .join_from(people, sitters)
        .join(played, played.c.id == sitters.c.table_id)
        .where(people.c.id.not_in([me, *but]), people.c.deleted_at.is_(None), ~people.c.banned)
        .group_by(*PERSON_COLUMNS)
        .order_by(func.max(played.c.updated_at).desc())
    )
    return [Person(*row) for row in db.execute(query.limit(most))]


def at_tables(db: Connection, me: str, others: Collection[str], now: int) -> dict[str, str | None]:
    """Those who are at a table, with its id only if it is public or `me` has been let in on it."""
    may_know = or_(
        exists().where(listings.c.table_id == tables.c.id),
        exists().where(sitters.c.table_id == tables.c.id, sitters.c.person_id == me),
        select(notices).filter_by(person_id=me, kind="invited", place=tables.c.id).exists(),
    )
    query = (
        select(presence.c.person_id, tables.c.id, may_know)
        .join_from(presence, nodes)
        .join(tables, tables.c.id == presence.c.table_id)
        .where(presence.c.person_id.in_(others), nodes.c.seen_at >= now - LONGEST_GAP, _GOING_ON)
        .order_by(tables.c.updated_at)
    )
    return {person: table if known else None for person, table, known in db.execute(query)}
