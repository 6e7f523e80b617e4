"""Who has left a public or rated match to a bot, and when."""

from collections.abc import Set
from functools import partial

from sqlalchemy import Connection, bindparam, delete, insert, select

from kozyr.store.database import Database
from kozyr.store.schema import absences
from kozyr.store.statements import Statement

_SINCE = Statement(
    select(absences.c.at).where(
        absences.c.person_id == bindparam("person"), absences.c.at > bindparam("moment")
    )
)


def note(db: Connection, table: str, absent: Set[str], at: int) -> None:
    known = set(db.scalars(select(absences.c.person_id).filter_by(table_id=table)))
    for person in known - absent:
        db.execute(delete(absences).filter_by(table_id=table, person_id=person))
    for person in absent - known:
        db.execute(insert(absences), {"table_id": table, "person_id": person, "at": at})


class Absences:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def since(self, person: str, moment: int) -> list[int]:
        return await self._database.look_up(partial(_SINCE.scalars, person=person, moment=moment))
