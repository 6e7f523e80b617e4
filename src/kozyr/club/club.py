"""The club: finds tables, opens new ones, and keeps them all moving."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from kozyr.club.clock import Uptime, now
from kozyr.club.events import Event, RematchOffered
from kozyr.club.guests import Guests
from kozyr.club.live_table import LiveTable, Services
from kozyr.club.opening import could_be_table_id, new_table_id, open_rematch
from kozyr.club.refusal import Refusal
from kozyr.club.table import Table
from kozyr.store.database import Database, StoreError
from kozyr.store.heartbeat import Heartbeat
from kozyr.store.logs import Logs
from kozyr.store.people import People, Person

log = logging.getLogger(__name__)

KEEP_IDLE = 60_000


class Club:
    def __init__(self, database: Database) -> None:
        self.guests = Guests(People(database))
        self.uptime = Uptime(Heartbeat(database))
        self._database = database
        self._services = Services(Logs(database), self.uptime)
        self._tables: dict[str, LiveTable] = {}
        self._unreadable: set[str] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.uptime.beat()
        tending = asyncio.create_task(self._tend())
        try:
            yield
        finally:
            tending.cancel()
            await asyncio.gather(*(live.close() for live in self._tables.values()))
            await self._database.close()

    async def table(self, table_id: str) -> LiveTable:
        live = self._tables.get(table_id) or await self._load(table_id)
        live.used_at = now()
        return live

    async def open(self, events: Sequence[Event]) -> LiveTable:
        live = await LiveTable.create(new_table_id(), events, self._services)
        return self._tables.setdefault(live.table.id, live)

    async def rematch(self, table_id: str, person: Person, order: Sequence[int] | None) -> Table:
        """The table's one rematch: if two players offer at once, both get the first."""
        old = await self.table(table_id)
        opening = open_rematch(old.table, person, order)
        known = old.table.rematch
        if known is None or (await self.table(known.table)).table.abandoned:
            offer = RematchOffered(by=person.id, table=(await self.open(opening)).table.id)
            await old.change(lambda table: [offer] if table.rematch == known else [])
        assert old.table.rematch
        return (await self.table(old.table.rematch.table)).table

    async def unfinished_tables(self, person: Person, most: int) -> list[Table]:
        tables = []
        for table_id in await self._services.logs.unfinished_of(person.id, most):
            with suppress(Refusal):
                tables.append((await self.table(table_id)).table)
        return tables

    async def _load(self, table_id: str) -> LiveTable:
        if table_id not in self._unreadable:
            rows = await self._services.logs.read(table_id) if could_be_table_id(table_id) else []
            if not rows:
                raise Refusal("no_table", "There is no such table. Check the link.")
            try:
                if table_id not in self._tables:  # Another caller may have been quicker.
                    self._tables[table_id] = LiveTable.replay(table_id, rows, self._services)
                return self._tables[table_id]
            except Exception:
                log.exception("Table %s cannot be read", table_id)
                self._unreadable.add(table_id)
        raise Refusal("table_unreadable", "This table's log is damaged. Tell the club's operator.")

    async def _tend(self) -> None:
        while True:
            try:
                await self.uptime.beat()
                await self._wake_due_tables()
            except StoreError as error:
                log.warning("The database is not answering: %s", error)
            self._forget_idle_tables()
            await asyncio.sleep(1)

    async def _wake_due_tables(self) -> None:
        """Loading a table sets its timer, so tables go on after a restart with nobody watching."""
        for table_id in await self._services.logs.due_by(now()):
            with suppress(Refusal):
                await self.table(table_id)

    def _forget_idle_tables(self) -> None:
        long_ago = now() - KEEP_IDLE
        for table_id, live in list(self._tables.items()):
            if live.is_idle and live.used_at < long_ago:
                del self._tables[table_id]
