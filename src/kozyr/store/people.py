"""People, and the hashes of their tokens."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from kozyr.store.database import Database
from kozyr.store.schema import people, tokens


class Person(NamedTuple):
    id: str
    name: str
    member: bool = False
    avatar: str = ""
    muted_until: int = 0


PERSON_COLUMNS = tuple(people.c[field] for field in Person._fields)


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, person: Person, token_hash: str, at: int) -> None:
        def add(db: Connection) -> None:
            db.execute(insert(people), {**person._asdict(), "created_at": at})
            db.execute(
                insert(tokens), {"hash": token_hash, "person_id": person.id, "created_at": at}
            )

        await self._database.write(add)

    async def rename(self, person: Person) -> None:
        query = update(people).where(people.c.id == person.id).values(name=person.name)
        await self._database.write(lambda db: db.execute(query).rowcount, order=person.id)

    async def holding(self, token_hash: str) -> Person | None:
        query = select(*PERSON_COLUMNS).join(tokens).where(tokens.c.hash == token_hash)
        row = await self._database.read(lambda db: db.execute(query).first())
        return Person(*row) if row else None
