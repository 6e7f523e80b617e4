"""Records that people have opened from files."""

from sqlalchemy import Column, Connection, delete, select

from kozyr.store.engine.database import Database, Query
from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.schema import mistakes, review_queue, reviewed_deals, uploads

SIZES = select(uploads.c.person_id, uploads.c.address, uploads.c.kilobytes)


def _drop_review(db: Connection, upload: str) -> None:
    db.execute(delete(review_queue).filter_by(match_id=upload))
    db.execute(delete(reviewed_deals).filter_by(match_id=upload))
    db.execute(delete(mistakes).filter_by(match_id=upload))


class Uploads:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self, upload: str, person: str, summary: str, deals: str, at: int, check: Query[None]
    ) -> None:
        """`check` may refuse one that is new."""
        row = {"id": upload, "person_id": person, "summary": summary, "deals": deals, "at": at}

        def add(db: Connection) -> None:
            if insert_if_new(db, uploads, **row, kilobytes=1 + len(summary + deals) // 1000):
                check(db)

        await self._database.write(add, upload)

    async def remove(self, upload: str, person: str) -> None:
        """With its review, if it is theirs."""

        def remove(db: Connection) -> None:
            if db.execute(delete(uploads).filter_by(id=upload, person_id=person)).rowcount:
                _drop_review(db, upload)

        await self._database.write(remove, upload)

    async def summary(self, upload: str) -> str | None:
        return await self._read(uploads.c.summary, upload)

    async def deals(self, upload: str) -> str | None:
        return await self._read(uploads.c.deals, upload)

    async def uploader(self, upload: str) -> str | None:
        return await self._read(uploads.c.person_id, upload)

    async def _read(self, column: Column[str], upload: str) -> str | None:
        query = select(column).where(uploads.c.id == upload)
        return await self._database.read(lambda db: db.scalar(query))
