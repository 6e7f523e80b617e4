"""What has been said at tables and tournaments. It is kept for reloads and for moderators."""

from typing import NamedTuple

from sqlalchemy import bindparam, insert, select

from kozyr.store.accounts import owner_of
from kozyr.store.engine.database import Database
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
        blocked = select(owner_of(blocks.c.blocked_id)).where(
            blocks.c.person_id == bindparam("reader")
        )
        self._latest = (
            select(*(self._lines.c[field] for field in Said._fields), people.c.name)
            .join(people)
            .where(self._place == bindparam("place"), self._lines.c.room == bindparam("room"))
            .where(owner_of(people.c.id).not_in(blocked), ~people.c.banned)
            .order_by(self._lines.c.at.desc(), self._lines.c.id)
            .limit(bindparam("most"))
        )

    async def add(self, place: str, said: Said) -> None:
        query = insert(self._lines).values({self._place.name: place, **said._asdict()})
        await self._database.write(lambda db: db.execute(query).rowcount, order=place)

    async def latest(
        self, place: str, room: str, reader: str | None, most: int
    ) -> list[tuple[Said, str]]:
        """Oldest first, each with its speaker's name. None is by the banned, or by the blocked."""
        values = {"place": place, "room": room, "reader": reader, "most": most}
        rows = await self._database.read(lambda db: db.execute(self._latest, values).all())
        return [(Said(*row[:-1]), row[-1]) for row in reversed(rows)]
