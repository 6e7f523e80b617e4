"""The queue for quick matches."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select, update

from kozyr.store.database import Database
from kozyr.store.schema import blocks, people, seekers

_QUEUE = "seekers"
_KEPT_FOR = 60_000


class Seeker(NamedTuple):
    person: str
    name: str
    rating: int
    since: int


class Seekers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def renew(self, person: str, game: str, rating: int, at: int, fresh: int) -> str | None:
        """Join the queue or stay in it. Gives the table found, as often as asked, until removed."""
        mine = seekers.c.person_id == person

        def renew(db: Connection) -> str | None:
            row = db.execute(select(seekers).where(mine).with_for_update()).first()
            is_same_search = row is not None and row.game == game and row.seen_at >= fresh
            if row and is_same_search:
                db.execute(update(seekers).where(mine).values(seen_at=at))
                return None if row.table_id is None else str(row.table_id)
            db.execute(delete(seekers).where(or_(mine, seekers.c.seen_at < at - _KEPT_FOR)))
            values = {"game": game, "rating": rating, "since": at, "seen_at": at}
            db.execute(insert(seekers), {"person_id": person, **values})
            return None

        return await self._database.write_in_turn(renew, _QUEUE)

    async def remove(self, person: str) -> None:
        query = delete(seekers).filter_by(person_id=person)
        await self._database.write_in_turn(lambda db: db.execute(query).rowcount, _QUEUE)

    async def waiting_for(self, game: str, fresh: int) -> list[Seeker]:
        query = (
            select(seekers.c.person_id, people.c.name, seekers.c.rating, seekers.c.since)
            .join(people)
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

    async def blocks_of(self, persons: Sequence[str]) -> set[frozenset[str]]:
        """Each pair, with one of these people in it, of whom either blocks the other."""
        either = or_(blocks.c.person_id.in_(persons), blocks.c.blocked_id.in_(persons))
        query = select(blocks.c.person_id, blocks.c.blocked_id).where(either)
        return await self._database.read(lambda db: {frozenset(row) for row in db.execute(query)})
