"""Coming in with only a name, and being known again by a token."""

import secrets

from sqlalchemy import Connection

from kozyr.club.clock import now
from kozyr.club.people.credentials import hashed, new_token
from kozyr.club.people.names import LONGEST_NAME, clean_name, looks_of, member_named, name_taken
from kozyr.club.refusal import Refusal
from kozyr.store import people
from kozyr.store.database import Database
from kozyr.store.people import NameTaken, Person


def new_person_id() -> str:
    return secrets.token_hex(8)


def check_not_banned(person: Person) -> None:
    if person.banned:
        raise Refusal("banned", "A moderator has banned you from this club.")


def existing(db: Connection, person_id: str) -> Person:
    if person := people.find_person(db, person_id):
        return person
    raise no_person()


def no_person() -> Refusal:
    return Refusal("no_person", "There is no such player.")


def issue_token(db: Connection, person_id: str) -> str:
    token = new_token()
    people.add_token(db, person_id, hashed(token), now())
    return token


def give_name(db: Connection, person_id: str, name: str) -> None:
    try:
        people.rename_person(db, person_id, name, looks_of(name))
    except NameTaken:
        raise name_taken() from None


def _unlike_any_member(db: Connection, name: str) -> str:
    """With a number after it, if a member has it."""
    free = name
    while people.members_looking_like(db, looks_of(free)):
        free = f"{name[: LONGEST_NAME - 4].rstrip()} {100 + secrets.randbelow(900)}"
    return free


class Guests:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def admit(self, name: str) -> tuple[Person, str]:
        """A new guest and their token. A program's fixed name must not keep it out."""
        wanted = clean_name(name)

        def admit(db: Connection) -> tuple[Person, str]:
            person = Person(new_person_id(), _unlike_any_member(db, wanted))
            people.add_person(db, person, now())
            return person, issue_token(db, person.id)

        return await self._database.write(admit)

    async def rename(self, person: Person, name: str) -> Person:
        renamed = person._replace(name=clean_name(name))
        if renamed != person:
            await self._database.write(lambda db: give_name(db, person.id, renamed.name), person.id)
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
        return await self.rename(person, name) if name and name != person.name else person
