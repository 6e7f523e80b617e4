"""The nodes' heartbeats, the gaps in them, and the database's clock."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, text, update

from kozyr.store.clock import clock_of
from kozyr.store.engine.database import Database
from kozyr.store.schema import nodes, outages

LONGEST_GAP = 3_000
"""A node that is silent for longer is lost. If all are, the club is down."""
REMEMBER_LOST = 3_600_000
ALONE_AFTER = 10 * LONGEST_GAP

_POSTGRES_TIME = text("SELECT CAST(floor(extract(epoch FROM clock_timestamp()) * 1000) AS bigint)")
# Nodes that come back together all report the same outage.
_NOTE_OUTAGE = text(
    "INSERT INTO outages (began_at, ended_at) VALUES (:began_at, :ended_at) ON CONFLICT DO NOTHING"
)
_LAST_BEAT = select(func.max(nodes.c.seen_at))
_RENEW = (
    update(nodes)
    .where(nodes.c.id == bindparam("node"), nodes.c.seen_at >= bindparam("alive_since"))
    .values(seen_at=bindparam("now"))
)
_HEARD_SINCE = select(nodes.c.id).where(nodes.c.seen_at >= bindparam("moment"))
_OUTAGES_SINCE = (
    select(outages).where(outages.c.began_at > bindparam("since")).order_by(outages.c.began_at)
)


class Outage(NamedTuple):
    began_at: int
    ended_at: int


class Beat(NamedTuple):
    node: str
    at: int
    ahead_by: tuple[int, int]
    """The least and the most by which the database's clock can be ahead of this machine's."""
    outages: list[Outage]
    is_alone: bool
    """No other node has been heard for a good while."""


def _database_time(db: Connection) -> int:
    if db.dialect.name == "postgresql":
        return int(db.scalar(_POSTGRES_TIME))
    return clock_of(db).machine_time()


def _last_beat(db: Connection) -> int | None:
    last: int | None = db.scalar(_LAST_BEAT)
    return last


def is_served(db: Connection) -> bool:
    last = _last_beat(db)
    return last is not None and _database_time(db) - last <= LONGEST_GAP


def _renew(db: Connection, node: str | None, now: int) -> str:
    """A node that was lost comes back under a new id: the old row says when its players lost it."""
    values = {"node": node, "alive_since": now - LONGEST_GAP, "now": now}
    if node and db.execute(_RENEW, values).rowcount:
        return node
    node = secrets.token_hex(8)
    db.execute(delete(nodes).where(nodes.c.seen_at < now - REMEMBER_LOST))
    db.execute(insert(nodes), {"id": node, "seen_at": now})
    return node


class Heartbeat:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, node: str | None, since: int) -> Beat:
        """Note that this node is up, and learn of the outages that began after `since`."""

        def beat(db: Connection) -> Beat:
            machine_time = clock_of(db).machine_time
            before, now, after = machine_time(), _database_time(db), machine_time()
            last = _last_beat(db)
            if last is not None and now - last > LONGEST_GAP:
                db.execute(_NOTE_OUTAGE, {"began_at": last, "ended_at": now})
            found = [Outage(*row) for row in db.execute(_OUTAGES_SINCE, {"since": since})]
            renewed = _renew(db, node, now)
            is_alone = db.scalars(_HEARD_SINCE, {"moment": now - ALONE_AFTER}).all() == [renewed]
            return Beat(renewed, now, (now - after, now - before), found, is_alone)

        return await self._database.write(beat)
