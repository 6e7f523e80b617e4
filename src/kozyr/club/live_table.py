"""A table in use: its queue of changes, its watchers and its timer."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from kozyr.club.clock import Uptime, now
from kozyr.club.events import Acted, Event, Opened, read_event, write_event
from kozyr.club.pacing import step_due_at
from kozyr.club.playing import Act, new_deal, persons_action, servers_step
from kozyr.club.refusal import Refusal
from kozyr.club.table import Table
from kozyr.store.database import StoreError
from kozyr.store.logs import Append, Logs, Row

log = logging.getLogger(__name__)

RETRY = 1_000

Decision = Callable[[Table], Sequence[Event]]


@dataclass(frozen=True)
class Services:
    """What every table of a club shares."""

    logs: Logs
    uptime: Uptime
    instant_bots: asyncio.Lock = field(default_factory=asyncio.Lock)


@dataclass(eq=False)
class Watcher:
    person: str | None
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Receipt(NamedTuple):
    action: str
    version: int


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.used_at = now()
        self._services = services
        self._queue = asyncio.Lock()
        self._watchers: set[Watcher] = set()
        self._receipts: dict[tuple[str | None, str], Receipt] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._steps: set[asyncio.Task[None]] = set()
        self._closed = False

    @classmethod
    async def create(
        cls, table_id: str, events: Sequence[Event], services: Services
    ) -> "LiveTable":
        assert isinstance(events[0], Opened)
        live = cls(Table.open(table_id, events[0]), services)
        await live._commit(events[1:], opening=[Row(1, now(), write_event(events[0]))])
        return live

    @classmethod
    def replay(cls, table_id: str, rows: Sequence[Row], services: Services) -> "LiveTable":
        opened = read_event(rows[0].event)
        assert isinstance(opened, Opened)
        live = cls(Table.open(table_id, opened), services)
        live._replay(rows[1:])
        return live

    @property
    def connected(self) -> set[str]:
        return {watcher.person for watcher in self._watchers if watcher.person}

    @property
    def is_idle(self) -> bool:
        return not (self._watchers or self._timer or self._steps or self._queue.locked())

    @contextmanager
    def watched_by(self, person: str | None) -> Iterator[Watcher]:
        watcher = Watcher(person)
        watcher.changed.set()
        self._watchers.add(watcher)
        self._presence_changed(person)
        try:
            yield watcher
        finally:
            self._watchers.discard(watcher)
            self._presence_changed(person)

    async def change(self, decide: Decision) -> Table:
        """Log what `decide` makes of the newest table. A caller that goes away cannot halt it."""
        return await asyncio.shield(self._change(decide))

    async def act(self, person: str | None, act: Act) -> int:
        """The version at which the action is stored, now or by an earlier copy of this message."""

        def decide(table: Table) -> list[Event]:
            receipt = self._receipts.get((person, act.id))
            if receipt is None:
                return [persons_action(table, person, act)]
            if not act.repeats(receipt.action):
                raise Refusal("bad_message", "That id has been used for another action.")
            return []

        await self.change(decide)
        return self._receipts[person, act.id].version

    async def close(self) -> None:
        self._closed = True
        self._set_timer(None)
        await asyncio.gather(*self._steps)

    async def _change(self, decide: Decision) -> Table:
        async with self._queue:
            while True:
                try:
                    events = decide(self.table)
                except Refusal:
                    # The log is the truth, and may be ahead of this copy.
                    if await self._catch_up():
                        continue
                    raise
                if not events or await self._commit(events):
                    return self.table
                if not await self._catch_up():
                    raise StoreError(f"The log of table {self.table.id} has lost entries.")

    async def _commit(self, events: Sequence[Event], opening: Sequence[Row] = ()) -> bool:
        at, table, rows, events = now(), self.table, list(opening), list(events)
        for event in events:
            table = table.after(event, at)
        if table.status == "waiting" and not any(seat.is_open for seat in table.seats):
            events.append(new_deal(table))
            table = table.after(events[-1], at)
        numbered = list(enumerate(events, self.table.version + 1))
        rows += [Row(version, at, write_event(event)) for version, event in numbered]
        sitters = None if table.people == self.table.people else table.people
        due_at = step_due_at(table, self._services.uptime.outages)
        if not await self._services.logs.append(
            Append(table.id, rows, table.status, due_at, sitters)
        ):
            return False
        self._advance(table, numbered)
        return True

    async def _catch_up(self) -> bool:
        rows = await self._services.logs.read(self.table.id, after=self.table.version)
        if rows:
            self._replay(rows)
        return bool(rows)

    def _replay(self, rows: Sequence[Row]) -> None:
        table, numbered = self.table, [(row.version, read_event(row.event)) for row in rows]
        for row, (_, event) in zip(rows, numbered, strict=True):
            table = table.after(event, row.at)
        self._advance(table, numbered)

    def _advance(self, table: Table, numbered: Sequence[tuple[int, Event]]) -> None:
        self.table = table
        for version, event in numbered:
            if isinstance(event, Acted) and event.id is not None:
                self._receipts[event.by, event.id] = Receipt(event.action, version)
        self._set_timer(self._due_at())
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in self._watchers:
            watcher.changed.set()

    def _presence_changed(self, person: str | None) -> None:
        if person in self.table.people:
            self._tell_watchers()

    def _due_at(self) -> int | None:
        return step_due_at(self.table, self._services.uptime.outages)

    def _set_timer(self, moment: int | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if moment is not None and not self._closed:
            wait = max(0, moment - now()) / 1000
            self._timer = asyncio.get_running_loop().call_later(wait, self._start_step)

    def _start_step(self) -> None:
        self._timer = None
        step = asyncio.create_task(self._step())
        self._steps.add(step)
        step.add_done_callback(self._steps.discard)

    def _step_if_due(self, table: Table) -> list[Event]:
        due_at = self._due_at()
        return [servers_step(table)] if due_at is not None and due_at <= now() else []

    async def _step(self) -> None:
        try:
            if self.table.opened.pace == "instant":
                # One instant table for each turn of the event loop, so that people never queue.
                async with self._services.instant_bots:
                    await asyncio.sleep(0)
            await self._services.uptime.notice_outage()
            await self._change(self._step_if_due)
            self._set_timer(self._due_at())
        except StoreError as error:
            log.warning("Table %s is waiting for the database: %s", self.table.id, error)
            self._set_timer(now() + RETRY)
        except Exception:
            log.exception("Table %s could not take its step", self.table.id)
            self._set_timer(now() + 10 * RETRY)
