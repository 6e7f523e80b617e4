"""The club: finds tables, opens new ones, and keeps them all moving."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from kozyr.club.bot_pool import BotPool
from kozyr.club.clock import Uptime, now
from kozyr.club.events import Event, RematchOffered
from kozyr.club.guests import Guests
from kozyr.club.hall import Hall
from kozyr.club.live_table import LiveTable, Services
from kozyr.club.opening import open_rematch
from kozyr.club.refusal import Refusal
from kozyr.club.table import Table
from kozyr.store.database import Database, StoreError
from kozyr.store.heartbeat import Heartbeat
from kozyr.store.logs import Logs
from kozyr.store.people import People, Person

log = logging.getLogger(__name__)


class Club:
    def __init__(self, database: Database) -> None:
        self.guests = Guests(People(database))
        self.uptime = Uptime(Heartbeat(database))
        self._database = database
        self._services = Services(Logs(database), self.uptime, BotPool())
        self._hall = Hall(self._services)
        self._outages_told = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.uptime.beat()
        tending = asyncio.create_task(self._tend())
        try:
            yield
        finally:
            tending.cancel()
            for live in self._hall:
                live.stepper.close()
            await self._services.bots.close()
            await self._database.close()

    async def table(self, table_id: str) -> LiveTable:
        return await self._hall.table(table_id)

    async def open(self, events: Sequence[Event]) -> LiveTable:
        return await self._hall.open(events)

    async def rematch(self, table_id: str, person: Person, order: Sequence[int] | None) -> Table:
        """The table's one rematch: if two players offer at once, both get the first."""
        old = await self.table(table_id)
        opening = open_rematch(old.table, person, order)
        known = old.table.rematch
        if known is None or (await self.table(known.table)).table.abandoned:
            offer = RematchOffered(by=person.id, table=(await self.open(opening)).table.id)
            await old.log.change(lambda table: [offer] if table.rematch == known else [])
        assert old.table.rematch
        return (await self.table(old.table.rematch.table)).table

    async def unfinished_tables(self, person: Person, most: int) -> list[Table]:
        tables = []
        for table_id in await self._services.logs.unfinished_of(person.id, most):
            with suppress(Refusal):
                tables.append((await self.table(table_id)).table)
        return tables

    async def _tend(self) -> None:
        while True:
            try:
                await self._beat()
                await self._wake_due_tables()
            except StoreError as error:
                log.warning("The database is not answering: %s", error)
            self._hall.forget_idle()
            await asyncio.sleep(1)

    async def _beat(self) -> None:
        await self.uptime.beat()
        if len(self.uptime.outages) > self._outages_told:
            self._outages_told = len(self.uptime.outages)
            for live in self._hall:
                live.tell_watchers()  # Their clocks have been refunded.

    async def _wake_due_tables(self) -> None:
        """Loading a table sets its timer, so tables go on after a restart with nobody watching."""
        for table_id in await self._services.logs.due_by(now()):
            with suppress(Refusal, StoreError):
                await self.table(table_id)
