"""Coming in with only a name, and being known again by a token."""

import secrets
from collections.abc import Collection
from functools import partial

from sqlalchemy import Connection

from kozyr.club.people.credentials import hashed, new_token
from kozyr.club.people.names import LONGEST_NAME, clean_name, looks_of, member_named, name_taken
from kozyr.club.people.rights import PROBATION, check_may_name, check_not_banned, no_person
from kozyr.club.refusal import Refusal
from kozyr.store import people
from kozyr.store.clock import now
from kozyr.store.engine.database import Database
from kozyr.store.friends import with_ids
from kozyr.store.people import NameTaken, Person


def new_person_id() -> str:
    return secrets.token_hex(8)


def existing(db: Connection, person_id: str) -> Person:
    if person := people.find_person(db, person_id):
        return person
    raise no_person()


def issue_token(db: Connection, person_id: str) -> str:
    token = new_token()
    people.add_token(db, person_id, hashed(token), now(db))
    return token


def signed_in_at(db: Connection, token: str) -> int:
    """Refuses a call whose token has been ended while it was under way."""
    if (moment := people.token_made_at(db, hashed(token))) is None:
        raise Refusal("unauthorized", "This device has been signed out.")
    return moment


def give_name(db: Connection, person_id: str, name: str) -> None:
    try:
        people.rename_person(db, person_id, name, looks_of(name))
    except NameTaken:
        raise name_taken() from None


def choose_name(db: Connection, person_id: str, name: str) -> None:
    """By the person themselves."""
    person = existing(db, person_id)
    if name != person.name:
        check_may_name(db, person)
    give_name(db, person_id, name)


def _probation_at(db: Connection, address: str | None) -> int:
    banned_at = people.latest_ban_at(db, address) if address else None
    return banned_at + PROBATION if banned_at else 0


def _unlike_any_member(db: Connection, name: str) -> str:
    """With a number after it, if a member has it."""
    free = name
    while people.members_looking_like(db, looks_of(free)):
        free = f"{name[: LONGEST_NAME - 4].rstrip()} {100 + secrets.randbelow(900)}"
    return free


class Guests:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._clock = database.clock

    async def admit(self, name: str, address: str | None = None) -> tuple[Person, str]:
        """A new guest and their token. A program's fixed name must not keep it out."""
        wanted = clean_name(name)

        def admit(db: Connection) -> tuple[Person, str]:
            person = Person(new_person_id(), _unlike_any_member(db, wanted))
            person = person._replace(address=address, probation_until=_probation_at(db, address))
            people.add_person(db, person, self._clock.now())
            return person, issue_token(db, person.id)

        return await self._database.write(admit)

    async def rename(self, person: Person, name: str) -> Person:
        renamed = person._replace(name=clean_name(name))
        if renamed != person:
            await self._database.write(
                lambda db: choose_name(db, person.id, renamed.name), person.id
            )
        return renamed

    async def choose_avatar(self, person: Person, avatar: str) -> None:
        await self._database.write(
            lambda db: people.change_person(db, person.id, avatar=avatar), person.id
        )

    async def member_named(self, name: str) -> Person | None:
        return await self._database.read(lambda db: member_named(db, name))

    async def holding(self, token: str) -> Person | None:
        """A guest gives way to a member who has taken their name since they chose it."""

        def holder(db: Connection) -> tuple[Person | None, str]:
            person = people.holder_of(db, hashed(token))
            is_guest = person and not person.member
            return person, _unlike_any_member(db, person.name) if person and is_guest else ""

        person, name = await self._database.look_up(holder)
        if person is None:
            return None
        check_not_banned(person)
        if name and name != person.name:
            await self._database.write(
                partial(give_name, person_id=person.id, name=name), person.id
            )
            return person._replace(name=name)
        return person

    async def note_address(self, person: Person, address: str) -> None:
        if address != person.address:
            note = partial(people.change_person, person_id=person.id, address=address)
            await self._database.write(note, person.id)

    async def members_among(self, ids: Collection[str]) -> set[str]:
        found = await self._database.read(partial(with_ids, ids=ids))
        return {each.id for each in found if each.member}
