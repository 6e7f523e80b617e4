"""A table in use on this node: its log, its watchers, and the server's steps at it."""

import asyncio
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial

from kozyr.club.bot_pool.pool import BotPool
from kozyr.club.cluster import notifications
from kozyr.club.cluster.node import Node
from kozyr.club.cluster.presence import NOBODY, Elsewhere, PresenceTracker
from kozyr.club.live.table_log import Projections, TableLog
from kozyr.club.live.turn_scheduler import TurnScheduler
from kozyr.club.quotas import Quotas
from kozyr.club.table.events import THE_CLUB, Abandoned, Opened
from kozyr.club.table.messages import State
from kozyr.club.table.outages import merged
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.playing import on_arrival
from kozyr.club.table.state import Table
from kozyr.club.table.state_builder import StateBuilder
from kozyr.club.tasks import CoalescingTask, attempt, spawn
from kozyr.store.clock import Clock
from kozyr.store.engine.bus import Bus
from kozyr.store.heartbeat import Outage
from kozyr.store.logs import Logs

TAKE_OVER_AFTER = 2_000
"""How late a step must be before a node takes it in place of the one that planned it."""


@dataclass(frozen=True)
class Services:
    """What every table on a node shares."""

    clock: Clock
    pacing: Pacing
    logs: Logs
    bus: Bus
    node: Node
    presence: PresenceTracker
    bots: BotPool
    quotas: Quotas
    projections: Projections
    after_closing: Callable[[Table], None]
    """Told of each table that this node has abandoned."""
    programs: weakref.WeakValueDictionary[str, asyncio.Lock] = field(
        default_factory=weakref.WeakValueDictionary
    )
    """By who opened them. One person's tables at instant pace take one step at a time."""


@dataclass(eq=False)
class Watcher:
    person: str | None
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    """Set on arriving, and after changes. A slow reader finds only the latest state."""


def _person_to_act(table: Table) -> str | None:
    return None if table.to_act is None else table.seats[table.to_act].person


class LiveTable:
    def __init__(self, table_id: str, opened: Opened, services: Services) -> None:
        # Its parts hold it weakly. Otherwise only a full collection could free it.
        owner = weakref.proxy(self)
        self.log = TableLog(
            table_id, opened, services.logs, services.projections, services.clock, owner
        )
        self.scheduler = TurnScheduler(self.log, owner, services.bots, services.clock)
        self.used_at = services.clock.now()
        self._services = services
        self._channel = notifications.channel_of(table_id)
        self._watchers: set[Watcher] = set()
        self._states = StateBuilder(self._services.pacing)
        self._are_states_current = False
        self._here: frozenset[str] = frozenset()
        """The participants among the watchers."""
        self._seats = self.table.seats
        """As they were when `_here` was counted."""
        self._listening = ExitStack()
        self._elsewhere = NOBODY
        self._refreshed_as: str | None = None
        """This node's id, if it had the club to itself at the last refresh."""
        self._looking = asyncio.Lock()
        self._catching_up = CoalescingTask(self.log.catch_up)
        self._looking_elsewhere = CoalescingTask(partial(LiveTable._look_elsewhere, owner))

    @property
    def table(self) -> Table:
        return self.log.table

    @property
    def connected(self) -> frozenset[str]:
        """The participants who are at the table, on any node."""
        elsewhere = self._elsewhere.connected
        return self._here | elsewhere if elsewhere else self._here

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers)

    @property
    def is_idle(self) -> bool:
        return not (self._watchers or self.scheduler.has_plan or self.log.is_busy)

    def state_for(self, person: str | None) -> State:
        if not self._are_states_current:
            self._states.look(
                self.table, self.connected, self._outages(self.table), self._services.clock.now()
            )
            self._are_states_current = True
        return self._states.state_for(person)

    @contextmanager
    def watched_by(self, person: str | None) -> Iterator[Watcher]:
        if not self._watchers:
            self._listening.enter_context(self._services.bus.listening(self._channel, self._hear))
        self._watchers.add(watcher := Watcher(person))
        try:
            self._count_players()
            self._are_states_current = False  # Their clocks have run on.
            watcher.has_news.set()
            yield watcher
        finally:
            self._watchers.discard(watcher)
            self._states.forget(person)
            self._count_players()
            if not self._watchers:
                self._listening.close()
                self._states = StateBuilder(self._services.pacing)

    async def refresh(self) -> None:
        """Learn all that other nodes have stored about this table."""
        node, log = self._services.node, self.log
        # On SQLite the other nodes are earlier runs, which write no more.
        only_node = node.id if node.is_alone and not self._services.logs.are_shared else None
        if only_node and self._refreshed_as == only_node and not (log.is_in_doubt or log.damaged):
            return
        await log.catch_up()
        await self._look_elsewhere()
        self._refreshed_as = only_node

    def compare(self, version: int, elsewhere: Elsewhere) -> None:
        """With what a poll has found, in case a notification was lost."""
        if version > self.table.version:
            self._catching_up.ask()
        else:
            self.take_over_if_late()
        if elsewhere != self._elsewhere:
            self._looking_elsewhere.ask()

    def take_over_if_late(self) -> None:
        """By the log itself, so that a table with people at it need not wait for the sweep."""
        due_at = None if self.scheduler.has_plan else self.due_at(self.table)
        if (
            due_at is not None
            and due_at <= self._services.clock.now() - TAKE_OVER_AFTER
            and not self.log.damaged
        ):
            self.scheduler.plan()

    def due_at(self, table: Table) -> int | None:
        return self._services.pacing.step_due_at(table, self._outages(table))

    def turn_to_step(self) -> AbstractAsyncContextManager[object]:
        opened, services = self.table.opened, self._services
        if opened.pace != "instant" or not services.quotas.enabled:
            return nullcontext()
        return services.programs.setdefault(opened.by, asyncio.Lock())

    async def close_unplayed(self) -> None:
        """For a table that was opened in a race, and lost it."""
        await self.log.change(lambda table: [] if table.is_over else [Abandoned(THE_CLUB)])

    async def may_time_out(self) -> bool:
        await self.refresh()
        person, deadline = _person_to_act(self.table), self.due_at(self.table) or 0
        return self._services.node.is_up and not self._elsewhere.may_be_stranded(person, deadline)

    def advanced(self, *, written_here: bool) -> None:
        """The node that wrote the latest entry takes the next step."""
        table = self.log.table
        if written_here:
            self._services.bus.publish_to_others(
                self._channel, notifications.of_version(table.version)
            )
            self.scheduler.plan()
            if table.abandoned:
                self._services.after_closing(table)
        else:
            self.scheduler.stand_down()
        if table.seats is not self._seats:  # A watcher may have sat down, or got up.
            self._count_players()
        if table.resting or not table.deals:
            self.act_on_arrival()
        self.tell_watchers()

    def tell_watchers(self) -> None:
        self._are_states_current = False
        for watcher in self._watchers:
            watcher.has_news.set()

    def close(self) -> None:
        self.scheduler.close()
        self._catching_up.close()
        self._looking_elsewhere.close()

    def _outages(self, table: Table) -> list[Outage]:
        """The whole club's, and those of the node of the person to act. Only a clock minds them."""
        if table.opened.turn_seconds is None:
            return []
        shared = self._services.node.outages_since(table.moved_at)
        if not self._elsewhere.stranded:
            return shared and merged(shared)
        return merged([*shared, *self._elsewhere.outages_of(_person_to_act(table))])

    def _count_players(self) -> None:
        known, self._seats = self._here, self.table.seats
        self._here = self.table.participants & {watcher.person for watcher in self._watchers}
        if self._here != known:
            self._services.presence.note(self.table.id, self._here)
            self.act_on_arrival()
            self.tell_watchers()

    def act_on_arrival(self) -> None:
        """Each node that has somebody at the table tries, and the log takes the first."""
        if self._here and on_arrival(self.table, self.connected):
            change = partial(self.log.change, lambda table: on_arrival(table, self.connected))
            spawn(attempt(change))

    def _hear(self, notification: bytes | None) -> None:
        if notification is None or notifications.is_newer(notification, self.table.version):
            self._catching_up.ask()
        if notification is None or notification == notifications.PRESENCE:
            self._looking_elsewhere.ask()

    async def _look_elsewhere(self) -> None:
        async with self._looking:  # Or an older answer could replace a newer one.
            known = self._elsewhere
            found = await self._services.presence.elsewhere([self.table.id])
            self._elsewhere = found[self.table.id]
            if self._elsewhere != known:
                self.act_on_arrival()
                self.tell_watchers()
