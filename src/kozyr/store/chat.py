"""What has been said at tables and tournaments. It is kept for reloads and for moderators."""

from typing import NamedTuple

from sqlalchemy import insert, select

from kozyr.store.database import Database
from kozyr.store.schema import blocks, chat_lines, people, tournament_chat


class Said(NamedTuple):
    id: str
    person_id: str
    room: str
    is_phrase: bool
    text: str
    at: int


class Chat:
    def __init__(self, database: Database, *, of_tournaments: bool = False) -> None:
        self._database = database
        self._lines = tournament_chat if of_tournaments else chat_lines
        self._place = self._lines.c["tournament_id" if of_tournaments else "table_id"]

    async def add(self, place: str, said: Said) -> None:
        query = insert(self._lines).values({self._place.name: place, **said._asdict()})
        await self._database.write(lambda db: db.execute(query).rowcount, order=place)

    async def latest(
        self, place: str, room: str, reader: str | None, most: int
    ) -> list[tuple[Said, str]]:
        """Oldest first, each with its speaker's name, and none by people whom the reader blocks."""
        blocked = select(blocks.c.blocked_id).where(blocks.c.person_id == reader)
        query = (
            select(*(self._lines.c[field] for field in Said._fields), people.c.name)
            .join(people)
            .where(self._place == place, self._lines.c.room == room)
            .where(self._lines.c.person_id.not_in(blocked))
            .order_by(self._lines.c.at.desc(), self._lines.c.id)
            .limit(most)
        )
        rows = await self._database.read(lambda db: db.execute(query).all())
        return [(Said(*row[:-1]), row.name) for row in reversed(rows)]
