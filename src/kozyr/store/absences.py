"""Who has left a public or rated match to a bot, or called off a quick match, and when."""

from collections.abc import Set

from sqlalchemy import Connection, delete, insert, select

from kozyr.store.accounts import accounts_of
from kozyr.store.engine.database import Database
from kozyr.store.people import undeleted
from kozyr.store.schema import absences


def note(db: Connection, table: str, absent: Set[str], at: int) -> None:
    known = set(db.scalars(select(absences.c.person_id).filter_by(table_id=table)))
    for person in known - absent:
        db.execute(delete(absences).filter_by(table_id=table, person_id=person))
    for person in undeleted(db, absent - known):
        db.execute(insert(absences), {"table_id": table, "person_id": person, "at": at})


class Absences:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def since(self, person: str, moment: int) -> list[int]:
        """Those of all their accounts."""

        def since(db: Connection) -> list[int]:
            theirs = absences.c.person_id.in_(accounts_of(db, person))
            return list(db.scalars(select(absences.c.at).where(theirs, absences.c.at > moment)))

        return await self._database.look_up(since)
