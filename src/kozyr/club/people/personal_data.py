"""Taking one's data away: a copy of it, or the whole account."""

from typing import Any

from sqlalchemy import Connection

from kozyr.club.people.follow_ups import FollowUps
from kozyr.club.people.ownership import check_not_owner
from kozyr.store import personal_data
from kozyr.store.accounts import bots_of
from kozyr.store.engine.database import Database
from kozyr.store.people import Person, undeleted


class PersonalData:
    def __init__(self, database: Database, follow_ups: FollowUps) -> None:
        self._database = database
        self._clock = database.clock
        self._follow_ups = follow_ups

    async def export(self, person: Person) -> dict[str, Any]:
        return await self._database.read(lambda db: personal_data.export(db, person.id))

    async def delete(self, person: Person) -> None:
        """With their bot accounts."""

        def delete(db: Connection) -> None:
            check_not_owner(db, person.id)
            if undeleted(db, [person.id]):
                for each in (*bots_of(db, person.id), person):
                    personal_data.delete_person(db, each.id, self._clock.now())

        await self._database.write(delete, person.id)
        await self._follow_ups.after_a_measure()
