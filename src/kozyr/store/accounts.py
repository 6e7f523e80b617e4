"""Members' passwords, recovery codes and settings, and their bot accounts."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.people import Person, people_where
from kozyr.store.schema import accounts, bot_owners, people, tokens

Settings: TypeAlias = dict[str, bool | int | float | str]


class Hashes(NamedTuple):
    password_hash: str
    recovery_hash: str


def add_account(db: Connection, person_id: str, hashes: Hashes) -> bool:
    """False if they have one already."""
    return insert_if_new(db, accounts, person_id=person_id, settings="{}", **hashes._asdict())


def drop_account(db: Connection, person_id: str) -> None:
    db.execute(delete(accounts).filter_by(person_id=person_id))


def hashes_of(db: Connection, person_id: str) -> Hashes | None:
    query = select(accounts.c.password_hash, accounts.c.recovery_hash)
    row = db.execute(query.filter_by(person_id=person_id)).first()
    return Hashes(*row) if row else None


def swap_hashes(db: Connection, person_id: str, old: Hashes, new: Hashes) -> bool:
    """False if they changed while a password or code was being checked against them."""
    query = update(accounts).filter_by(person_id=person_id, **old._asdict())
    return db.execute(query.values(new._asdict())).rowcount > 0


def settings_of(db: Connection, person_id: str, *, to_change: bool = False) -> Settings:
    query = select(accounts.c.settings).filter_by(person_id=person_id)
    settings: Settings = json.loads(
        db.scalar(query.with_for_update() if to_change else query) or "{}"
    )
    return settings


def keep_settings(db: Connection, person_id: str, settings: Mapping[str, object]) -> None:
    query = update(accounts).filter_by(person_id=person_id)
    db.execute(query.values(settings=json.dumps(settings)))


def add_bot(db: Connection, owner_id: str, bot_id: str) -> None:
    db.execute(insert(bot_owners), {"bot_id": bot_id, "person_id": owner_id})


def bots_of(db: Connection, owner_id: str) -> list[Person]:
    owned = select(bot_owners.c.bot_id).filter_by(person_id=owner_id)
    return people_where(db, people.c.id.in_(owned))


def owner_of(person: ColumnElement[Any] | str) -> ColumnElement[str]:
    """Who answers for an account: a bot account's member, and otherwise the person themselves."""
    owners = bot_owners.alias()
    owner = select(owners.c.person_id).where(owners.c.bot_id == person)
    return func.coalesce(owner.correlate_except(owners).scalar_subquery(), person)


def accounts_of(db: Connection, *persons: str) -> set[str]:
    """These people, with their owners and bot accounts. Each such set is one person."""
    owners = select(bot_owners.c.person_id).where(bot_owners.c.bot_id.in_(persons))
    members = {*persons, *db.scalars(owners)}
    return members.union(
        db.scalars(select(bot_owners.c.bot_id).where(bot_owners.c.person_id.in_(members)))
    )


def has_token(db: Connection, person_id: str) -> bool:
    return db.scalar(select(tokens.c.hash).filter_by(person_id=person_id).limit(1)) is not None
