"""People, their names, and the hashes of their tokens."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.schema import name_looks, people, tokens


class Person(NamedTuple):
    id: str
    name: str
    member: bool = False
    avatar: str = ""
    muted_until: int = 0
    bot_account: bool = False
    """A member's program. It counts as a member, and has a token in place of a password."""
    moderator: bool = False
    banned: bool = False
    name_locked: bool = False
    """A moderator chose their name, and has not yet let them choose another."""
    probation_until: int = 0
    """They came as a new guest from the address of somebody who had just been banned."""
    address: str | None = None


PERSON_COLUMNS = tuple(people.c[field] for field in Person._fields)

_PEOPLE = select(*PERSON_COLUMNS).where(people.c.deleted_at.is_(None))
_WITH_ID = _PEOPLE.where(people.c.id == bindparam("id"))
_WITH_LOOK = _PEOPLE.join(name_looks).where(name_looks.c.look == bindparam("look"))
_WITH_TOKEN = select(*PERSON_COLUMNS).join(tokens).where(tokens.c.hash == bindparam("hash"))
# One row: see `Database.read`.
_STILL_GOOD = (
    select(func.aggregate_strings(tokens.c.hash, " "))
    .join(people)
    .where(tokens.c.hash.in_(bindparam("hashes")), ~people.c.banned)
)


class NameTaken(Exception):
    """A member's name looks the same. Raised inside a write, it undoes that write."""


def add_person(db: Connection, person: Person, at: int) -> None:
    db.execute(insert(people), {**person._asdict(), "created_at": at})


def change_person(db: Connection, person_id: str, **changes: object) -> bool:
    """False if they have deleted their account."""
    query = update(people).where(people.c.id == person_id, people.c.deleted_at.is_(None))
    return db.execute(query.values(changes)).rowcount > 0


def undeleted(db: Connection, ids: Collection[str]) -> set[str]:
    """For a write about them. They are locked, so that a deletion comes wholly before or after."""
    query = select(people.c.id).where(people.c.id.in_(ids), people.c.deleted_at.is_(None))
    return set(db.scalars(query.order_by(people.c.id).with_for_update(key_share=True)))


def end_probations(db: Connection, until: int) -> None:
    """Those that one ban began, which all end at the same moment."""
    db.execute(update(people).filter_by(probation_until=until).values(probation_until=0))


def banned_at(db: Connection, person_id: str) -> int | None:
    moment: int | None = db.scalar(select(people.c.banned_at).filter_by(id=person_id))
    return moment


def latest_ban_at(db: Connection, address: str) -> int | None:
    query = select(func.max(people.c.banned_at)).where(people.c.address == address)
    moment: int | None = db.scalar(query)
    return moment


def people_where(db: Connection, *conditions: ColumnElement[Any]) -> list[Person]:
    """In order of name, without deleted accounts."""
    return _by_name(Person(*row) for row in db.execute(_PEOPLE.where(*conditions)))


def _by_name(found: Iterable[Person]) -> list[Person]:
    return sorted(found, key=lambda one: one.name.casefold())


def find_person(db: Connection, person_id: str) -> Person | None:
    return next((Person(*row) for row in db.execute(_WITH_ID, {"id": person_id})), None)


def members_looking_like(db: Connection, looks: Collection[str]) -> list[Person]:
    return _by_name(
        {Person(*row) for look in looks for row in db.execute(_WITH_LOOK, {"look": look})}
    )


def reserve_name(db: Connection, person_id: str, looks: Collection[str]) -> None:
    db.execute(delete(name_looks).filter_by(person_id=person_id))
    for look in sorted(looks):
        if not insert_if_new(db, name_looks, look=look, person_id=person_id):
            raise NameTaken


def rename_person(db: Connection, person_id: str, name: str, looks: Collection[str]) -> None:
    """A member's name is theirs alone. Guests may share one, but not with a member."""
    change_person(db, person_id, name=name)
    if db.scalar(select(people.c.member).filter_by(id=person_id)):
        reserve_name(db, person_id, looks)
    elif members_looking_like(db, looks):
        raise NameTaken


def add_token(db: Connection, person_id: str, token_hash: str, at: int) -> None:
    db.execute(insert(tokens), {"hash": token_hash, "person_id": person_id, "created_at": at})


def drop_token(db: Connection, token_hash: str) -> None:
    db.execute(delete(tokens).filter_by(hash=token_hash))


def drop_tokens(db: Connection, person_id: str) -> None:
    """A program's. People's devices are told why: see `sign_outs`."""
    db.execute(delete(tokens).filter_by(person_id=person_id))


def token_made_at(db: Connection, token_hash: str) -> int | None:
    moment: int | None = db.scalar(select(tokens.c.created_at).filter_by(hash=token_hash))
    return moment


def holder_of(db: Connection, token_hash: str) -> Person | None:
    return next((Person(*row) for row in db.execute(_WITH_TOKEN, {"hash": token_hash})), None)


def still_good(db: Connection, token_hashes: Collection[str]) -> set[str]:
    return set((db.scalar(_STILL_GOOD, {"hashes": list(token_hashes)}) or "").split())


def locking_undeleted(*conditions: Any) -> Select[Any]:
    """Locked, so that a deletion on another node comes wholly before this write or after it."""
    query = select(people.c.id).where(people.c.deleted_at.is_(None), *conditions)
    return query.with_for_update(read=True)
