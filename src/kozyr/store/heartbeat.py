"""The club's heartbeat, and the gaps in it."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from kozyr.store.database import Database
from kozyr.store.schema import heartbeat, outages


class Outage(NamedTuple):
    began_at: int
    ended_at: int


class Heartbeat:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, now: int, longest_gap: int, since: int) -> list[Outage]:
        """Note that the club is up, and return the outages that began after `since`."""

        def beat(db: Connection) -> list[Outage]:
            if not db.execute(update(heartbeat).values(id=1)).rowcount:  # Takes the write lock.
                db.execute(insert(heartbeat), {"id": 1, "at": now})
            last = db.execute(select(heartbeat.c.at)).scalar_one()
            if now - last > longest_gap:
                db.execute(insert(outages), {"began_at": last, "ended_at": now})
            db.execute(update(heartbeat).values(at=max(now, last)))
            newer = select(outages).where(outages.c.began_at > since).order_by(outages.c.began_at)
            return [Outage(*row) for row in db.execute(newer)]

        return await self._database.write(beat)
