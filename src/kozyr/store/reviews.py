"""The queue of reviews, and the deals that have been reviewed."""

from sqlalchemy import Connection, delete, func, select, update

from kozyr.store.engine.database import Database, Query
from kozyr.store.engine.inserting import insert_if_new
from kozyr.store.holdings import rows_of
from kozyr.store.schema import review_queue, reviewed_deals

_QUEUE = "reviews"
QUEUED = rows_of(review_queue.c.person_id)


def _deals_done(db: Connection, match: str) -> int:
    query = select(func.count()).select_from(reviewed_deals).filter_by(match_id=match)
    return db.scalar(query) or 0


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_queued(self, match: str) -> bool:
        query = select(review_queue.c.match_id).filter_by(match_id=match)
        return await self._database.read(lambda db: db.scalar(query) is not None)

    async def enqueue(self, match: str, person: str, at: int, check: Query[None]) -> None:
        def enqueue(db: Connection) -> None:
            if insert_if_new(db, review_queue, match_id=match, person_id=person, free_at=at):
                check(db)

        await self._database.write_in_turn(enqueue, _QUEUE)

    async def drop(self, match: str) -> None:
        query = delete(review_queue).filter_by(match_id=match)
        await self._database.write_in_turn(lambda db: db.execute(query).rowcount, _QUEUE)

    async def take(self, at: int, until: int) -> tuple[str, str] | None:
        """The match that has waited longest, and who asked. No other node takes it until then."""
        free = review_queue.c.free_at <= at
        query = select(*review_queue.c["match_id", "person_id"]).where(free)
        query = query.order_by(review_queue.c.free_at).limit(1)
        if (found := await self._database.read(lambda db: db.execute(query).first())) is None:
            return None
        match, person = found
        claim = update(review_queue).where(free).filter_by(match_id=match).values(free_at=until)
        is_ours = await self._database.write_in_turn(lambda db: db.execute(claim).rowcount, _QUEUE)
        return (match, person) if is_ours else None

    async def add_deal(
        self, match: str, number: int, appraisals: str, at: int, alongside: Query[None]
    ) -> None:
        """The match goes to the back of the queue, so that a long one holds nobody up."""

        def add(db: Connection) -> None:
            query = update(review_queue).filter_by(match_id=match).values(free_at=at)
            # Its file may have been removed meanwhile, and even opened again.
            if db.execute(query).rowcount and _deals_done(db, match) == number - 1:
                row = {"match_id": match, "number": number, "appraisals": appraisals}
                insert_if_new(db, reviewed_deals, **row)
                alongside(db)

        await self._database.write_in_turn(add, _QUEUE)

    async def deals_done(self, match: str) -> int:
        return await self._database.read(lambda db: _deals_done(db, match))

    async def deals(self, match: str, after: int) -> list[str]:
        number = reviewed_deals.c.number
        query = select(reviewed_deals.c.appraisals).filter_by(match_id=match).where(number > after)
        return await self._database.read(lambda db: list(db.scalars(query.order_by(number))))
