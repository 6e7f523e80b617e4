"""What has been said at each table. It is kept for reloads and for moderators."""

from typing import NamedTuple

from sqlalchemy import insert, select

from kozyr.store.database import Database
from kozyr.store.schema import blocks, chat_lines, people


class Said(NamedTuple):
    id: str
    person_id: str
    room: str
    is_phrase: bool
    text: str
    at: int


class Chat:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, table_id: str, said: Said) -> None:
        query = insert(chat_lines).values(table_id=table_id, **said._asdict())
        await self._database.write(lambda db: db.execute(query).rowcount, order=table_id)

    async def latest(
        self, table_id: str, room: str, reader: str | None, most: int
    ) -> list[tuple[Said, str]]:
        """Oldest first, each with its speaker's name, and none by people whom the reader blocks."""
        blocked = select(blocks.c.blocked_id).where(blocks.c.person_id == reader)
        query = (
            select(*(chat_lines.c[field] for field in Said._fields), people.c.name)
            .join(people)
            .where(chat_lines.c.table_id == table_id, chat_lines.c.room == room)
            .where(chat_lines.c.person_id.not_in(blocked))
            .order_by(chat_lines.c.at.desc(), chat_lines.c.id)
            .limit(most)
        )
        rows = await self._database.read(lambda db: db.execute(query).all())
        return [(Said(*row[:-1]), row.name) for row in reversed(rows)]
