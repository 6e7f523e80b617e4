"""The queue for quick matches."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select, update

from kozyr.store.accounts import owner_of
from kozyr.store.blocks import blocks_among
from kozyr.store.engine.database import Database, Query
from kozyr.store.holdings import rows_of
from kozyr.store.schema import people, seekers, tables

_QUEUE = "seekers"
_KEPT_FOR = 60_000
SEARCHES = rows_of(seekers.c.person_id)


class Seeker(NamedTuple):
    person: str
    name: str
    rating: int
    since: int
    owner: str


def _unless_called_off(db: Connection, table: str | None) -> str | None:
    """Its seekers go on waiting, in their old places in the queue."""
    status = table and db.scalar(select(tables.c.status).filter_by(id=table))
    return None if status == "abandoned" else table


class Seekers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def renew(
        self, person: str, game: str, rating: int, at: int, fresh: int, check: Query[None]
    ) -> str | None:
        """Join the queue, unless `check` refuses, or stay in it. Gives the table found, if any."""
        mine = seekers.c.person_id == person

        def renew(db: Connection) -> str | None:
            row = db.execute(select(seekers).where(mine).with_for_update()).first()
            is_same_search = row is not None and row.game == game and row.seen_at >= fresh
            if row and is_same_search:
                found = _unless_called_off(db, row.table_id)
                db.execute(update(seekers).where(mine).values(seen_at=at, table_id=found))
                return found
            db.execute(delete(seekers).where(or_(mine, seekers.c.seen_at < at - _KEPT_FOR)))
            values = {"game": game, "rating": rating, "since": at, "seen_at": at}
            db.execute(insert(seekers), {"person_id": person, **values})
            check(db)
            return None

        return await self._database.write_in_turn(renew, _QUEUE)

    async def remove(self, person: str) -> None:
        query = delete(seekers).filter_by(person_id=person)
        await self._database.write_in_turn(lambda db: db.execute(query).rowcount, _QUEUE)

    async def waiting_for(self, game: str, fresh: int) -> list[Seeker]:
        query = (
            select(seekers.c.person_id, people.c.name, seekers.c.rating, seekers.c.since)
            .add_columns(owner_of(seekers.c.person_id))
            .join(people)
            .where(~people.c.banned)
            .where(seekers.c.game == game, seekers.c.seen_at >= fresh, seekers.c.table_id.is_(None))
        )
        return await self._database.read(lambda db: [Seeker(*row) for row in db.execute(query)])

    async def send(self, company: Sequence[str], game: str, table: str) -> bool:
        """All of them to this table, or none if any has gone or been sent to another."""
        theirs = seekers.c.person_id.in_(company)
        free = select(seekers.c.person_id).where(theirs).filter_by(game=game, table_id=None)

        def send(db: Connection) -> bool:
            locked = db.scalars(free.order_by(seekers.c.person_id).with_for_update()).all()
            if len(locked) == len(company):
                db.execute(update(seekers).where(theirs).values(table_id=table))
            return len(locked) == len(company)

        return await self._database.write_in_turn(send, _QUEUE)

    async def blocks_among(self, persons: Sequence[str]) -> set[frozenset[str]]:
        return await self._database.read(lambda db: blocks_among(db, persons))
