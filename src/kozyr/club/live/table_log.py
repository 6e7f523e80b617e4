"""This node's copy of one table's log. Changes to it take turns: decide, store, then apply."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from kozyr.club.refusal import Refusal
from kozyr.club.table.applying import after, after_all
from kozyr.club.table.events import Acted, Event, Opened, person_named_in, read_event, write_event
from kozyr.club.table.playing import Act, new_deal, persons_action
from kozyr.club.table.state import Table
from kozyr.club.tasks import outcome, spawn
from kozyr.store.clock import Clock
from kozyr.store.engine.database import Query
from kozyr.store.errors import InDoubt
from kozyr.store.logs import Append, Logs, Row

log = logging.getLogger(__name__)

Decision: TypeAlias = Callable[[Table], Sequence[Event]]
Projections: TypeAlias = Callable[[Table, Table, Sequence[Event], int], Sequence[Query[None]]]
"""The features' writes for a commit, from the table before and after, its events and its time."""


class Receipt(NamedTuple):
    action: str
    version: int


class Owner(Protocol):
    def due_at(self, table: Table) -> int | None:
        """When the server's own next step is due."""

    def advanced(self, *, written_here: bool) -> None:
        """The copy has new entries."""


def unreadable() -> Refusal:
    return Refusal("table_unreadable", "This table's log is damaged. Tell the club's operator.")


def _with_first_deal(table: Table, events: Sequence[Event], at: int) -> tuple[Table, list[Event]]:
    """It is stored with the last seat's filling, unless all must be at the table first."""
    table = after_all(table, events, at)
    if table.status != "waiting" or not table.is_full or table.waits_for_everybody:
        return table, list(events)
    dealt = new_deal(table)
    return after(table, dealt, at), [*events, dealt]


class TableLog:
    def __init__(
        self,
        table_id: str,
        opened: Opened,
        logs: Logs,
        projections: Projections,
        clock: Clock,
        owner: Owner,
    ) -> None:
        self.table = Table.open(table_id, opened)
        self.damaged = False
        self.is_in_doubt = False
        """A commit has failed in such a way that the log may be ahead of this copy."""
        self._logs = logs
        self._projections = projections
        self._clock = clock
        self._owner = owner
        self._lock = asyncio.Lock()
        self._receipts: dict[tuple[str | None, str], Receipt] = {}

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    async def begin(self, events: Sequence[Event]) -> bool:
        """Store a new table, with the events that follow its opening. False if its id is taken."""
        return await self._commit(
            events, opening=[Row(1, self._clock.now(), write_event(self.table.opened))]
        )

    async def change(self, decide: Decision) -> Table:
        """Log what `decide` makes of the newest table. A caller that goes away cannot halt it."""
        return await outcome(spawn(self._change(decide)))

    async def act(self, person: str | None, act: Act) -> int:
        """The version at which the action is stored, now or by an earlier copy of this message."""

        def decide(table: Table) -> list[Event]:
            receipt = self._receipts.get((person, act.id))
            if receipt is None:
                due_at = self._owner.due_at(table) if table.opened.reserve_seconds else None
                return [persons_action(table, person, act, due_at and due_at - self._clock.now())]
            if not act.repeats(receipt.action):
                raise Refusal("bad_message", "That id has been used for another action.")
            return []

        await self._change(decide)  # A socket's task is cancelled only when the server stops.
        return self._receipts[person, act.id].version

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    def replay(self, rows: Sequence[Row]) -> None:
        table, events = self.table, []
        try:
            for row in rows:
                if row.version != table.version + 1:
                    raise ValueError(f"Entry {table.version + 1} is missing.")
                events.append(read_event(row.event))
                table = after(table, events[-1], row.at)
        except Exception as error:
            raise self._damage(f"entry {table.version + 1}: {type(error).__name__}") from None
        self._advance(table, events, written_here=False)

    async def _change(self, decide: Decision) -> Table:
        async with self._lock:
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
                    raise self._damage("its end, where entries are missing")

    async def _commit(self, decided: Sequence[Event], opening: Sequence[Row] = ()) -> bool:
        """False if another node wrote first."""
        at = self._clock.now()
        table, events = _with_first_deal(self.table, decided, at)
        try:
            if not await self._logs.append(self._append_of(table, events, at, opening)):
                return False
        except InDoubt:
            self.is_in_doubt = True
            raise
        self._advance(table, events, written_here=True)
        return True

    def _append_of(
        self, table: Table, events: Sequence[Event], at: int, opening: Sequence[Row]
    ) -> Append:
        before, rows = self.table, list(opening)
        for version, event in enumerate(events, before.version + 1):
            rows.append(Row(version, at, write_event(event), person_named_in(event)))
        sitters = None if table.people == before.people else table.people
        alongside = self._projections(before, table, events, at)
        return Append(table.id, rows, table.status, self._owner.due_at(table), sitters, alongside)

    async def _catch_up(self) -> bool:
        if self.damaged:
            raise unreadable()
        rows = await self._logs.read(self.table.id, after=self.table.version)
        if rows:
            self.replay(rows)
        return bool(rows)

    def _advance(self, table: Table, events: Sequence[Event], *, written_here: bool) -> None:
        for version, event in enumerate(events, self.table.version + 1):
            if isinstance(event, Acted) and event.id is not None:
                self._receipts[event.by, event.id] = Receipt(event.action, version)
        self.table = table
        self._owner.advanced(written_here=written_here)

    def _damage(self, where: str) -> Refusal:
        """The error's own words stay out of the server's log, since they may name hidden cards."""
        log.error("Table %s cannot be read at %s", self.table.id, where)
        self.damaged = True
        return unreadable()
