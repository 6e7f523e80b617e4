"""The tables that this node has in memory. Any other is a replay of its log away."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from kozyr.club.live.live_table import LiveTable, Services
from kozyr.club.live.table_log import unreadable
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Event, Opened, read_event
from kozyr.club.table.opening import could_be_table_id, new_table_id
from kozyr.club.table.state import Table
from kozyr.club.tasks import outcome, spawn
from kozyr.store.logs import Row

log = logging.getLogger(__name__)

REPLAYED_AT_ONCE = 100
KEEP_IDLE = 60_000
KEEP_ENDED = 5_000
"""Few come back to one, and on a busy node they would outnumber the tables in play."""


def _opening(rows: Sequence[Row]) -> Opened | None:
    try:
        event = read_event(rows[0].event)
    except (IndexError, ValueError):
        return None
    return event if isinstance(event, Opened) else None


def _time_to_keep(table: Table) -> int:
    return KEEP_ENDED if table.is_over else KEEP_IDLE


class Registry:
    def __init__(self, services: Services, randomness: Random) -> None:
        self._randomness = randomness
        self._services = services
        self._tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._unreadable: set[str] = set()
        self._replaying = asyncio.Lock()

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(list(self._tables.values()))

    async def open(self, events: Sequence[Event], table_id: str | None = None) -> LiveTable:
        """With an id, any node may ask any number of times, and the first to do so opens it."""
        assert isinstance(events[0], Opened)
        live = LiveTable(table_id or new_table_id(), self._with_secrets(events[0]), self._services)
        if not await live.log.begin(events[1:]):
            return await self.table(live.table.id)
        return self._tables.setdefault(live.table.id, live)

    async def table(self, table_id: str) -> LiveTable:
        live = self._tables.get(table_id) or await self._load_once(table_id)
        live.used_at = self._services.clock.now()
        return live

    def forget_idle(self) -> None:
        moment = self._services.clock.now()
        for live in self:
            if live.is_idle and live.used_at < moment - _time_to_keep(live.table):
                del self._tables[live.table.id]

    def _with_secrets(self, opened: Opened) -> Opened:
        """Tables that share their deals bring their own. The seed never follows from the secret."""
        secret = opened.secret or self._randomness.randbytes(32).hex()
        seed = opened.bot_seed or self._randomness.getrandbits(48)
        return replace(opened, secret=secret, bot_seed=seed)

    async def _load_once(self, table_id: str) -> LiveTable:
        """After a restart all of a table's players ask for it at the same moment."""
        if table_id in self._unreadable:
            raise unreadable()
        if table_id not in self._loading:
            self._loading[table_id] = task = spawn(self._load(table_id))
            task.add_done_callback(lambda _: self._loading.pop(table_id))
        return await outcome(self._loading[table_id])

    async def _load(self, table_id: str) -> LiveTable:
        logs = self._services.logs
        versions = await logs.versions([table_id]) if could_be_table_id(table_id) else {}
        if not versions:
            raise Refusal("no_table", "There is no such table. Check the link.")
        try:
            live = await self._replay(table_id, await logs.read(table_id), versions[table_id])
        except Refusal:
            self._unreadable.add(table_id)
            raise
        return self._tables.setdefault(table_id, live)

    async def _replay(self, table_id: str, rows: Sequence[Row], version: int) -> LiveTable:
        opened = _opening(rows)
        if opened is None or len(rows) < version:
            log.error("Table %s cannot be read: some of its entries are lost", table_id)
            raise unreadable()
        live = LiveTable(table_id, opened, self._services)
        live.log.replay(rows[1:REPLAYED_AT_ONCE])
        for first in range(REPLAYED_AT_ONCE, len(rows), REPLAYED_AT_ONCE):
            async with self._replaying:  # One stretch of one table for each turn of the event loop.
                await asyncio.sleep(0)
                live.log.replay(rows[first : first + REPLAYED_AT_ONCE])
        return live
