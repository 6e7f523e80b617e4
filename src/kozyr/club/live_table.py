"""A table in use on this node: its log, its watchers, and the server's steps at it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from kozyr.club.bot_pool import BotPool
from kozyr.club.clock import Uptime, now
from kozyr.club.events import Opened
from kozyr.club.pacing import step_due_at
from kozyr.club.states import State, state_for
from kozyr.club.stepper import Stepper
from kozyr.club.table import Table
from kozyr.club.table_log import TableLog
from kozyr.store.logs import Logs


@dataclass(frozen=True)
class Services:
    """What every table of a club shares."""

    logs: Logs
    uptime: Uptime
    bots: BotPool


@dataclass(eq=False)
class Watcher:
    person: str | None
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class LiveTable:
    def __init__(self, table_id: str, opened: Opened, services: Services) -> None:
        self.log = TableLog(table_id, opened, services.logs, self)
        self.stepper = Stepper(self.log, self, services.bots)
        self.used_at = now()
        self._services = services
        self._watchers: set[Watcher] = set()

    @property
    def table(self) -> Table:
        return self.log.table

    @property
    def connected(self) -> set[str]:
        return {watcher.person for watcher in self._watchers if watcher.person}

    @property
    def is_idle(self) -> bool:
        return not (self._watchers or self.stepper.has_plan or self.log.is_busy)

    def state_for(self, person: str | None) -> State:
        return state_for(self.table, person, self.connected, self._services.uptime.outages)

    @contextmanager
    def watched_by(self, person: str | None) -> Iterator[Watcher]:
        watcher = Watcher(person)
        self._watchers.add(watcher)
        self._presence_changed(person)
        try:
            yield watcher
        finally:
            self._watchers.discard(watcher)
            self._presence_changed(person)

    def due_at(self, table: Table) -> int | None:
        return step_due_at(table, self._services.uptime.outages)

    async def may_time_out(self) -> bool:
        await self._services.uptime.notice_outage()
        return True

    def advanced(self, *, written_here: bool) -> None:
        self.stepper.plan()
        self.tell_watchers()

    def tell_watchers(self) -> None:
        for watcher in self._watchers:
            watcher.changed.set()

    def _presence_changed(self, person: str | None) -> None:
        if person in self.table.people:
            self.tell_watchers()
