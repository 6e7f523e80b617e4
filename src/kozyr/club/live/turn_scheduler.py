"""The server's own steps at one table: a bot's turn, the next deal, a timeout."""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from kozyr.club.bot_pool.pool import BotPool
from kozyr.club.live.steps import servers_step, step_rests_on_presence
from kozyr.club.live.table_log import TableLog
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Event
from kozyr.club.table.slow import played_for_them
from kozyr.club.table.state import Table
from kozyr.store.clock import Clock
from kozyr.store.errors import StoreError

log = logging.getLogger(__name__)

AFTER_STORE_ERROR = 0.5
AFTER_OWN_ERROR = 10
UNTIL_SURE = 0.25
FAR_OFF = 60_000
"""A slow table's later step is left to the club's sweep, so that the table can leave memory."""
THINKS_AHEAD = 500
"""A bot thinks during its pause, in milliseconds, so that a hard choice comes no later."""


class Owner(Protocol):
    @property
    def connected(self) -> frozenset[str]:
        """The players who are at the table."""

    def due_at(self, table: Table) -> int | None:
        """When the server's own next step is due."""

    async def refresh(self) -> None:
        """Learn who is at the table through other nodes."""

    def turn_to_step(self) -> AbstractAsyncContextManager[object]:
        """Held for each step."""

    async def may_time_out(self) -> bool:
        """Whether it is certain that the person to act has had all their time."""


def _turn(table: Table) -> tuple[object, ...]:
    """All that a step rests on. Other changes, such as a claim, leave a bot's thinking valid."""
    bot = None if table.to_act is None else table.seats[table.to_act].bot
    place = table.status, len(table.deals), table.action_version, table.moved_at
    return *place, bot, table.resting, table.hurry, played_for_them(table)


def _is_persons_turn(table: Table) -> bool:
    return table.to_act is not None and not table.seats[table.to_act].bot


class TurnScheduler:
    def __init__(self, table_log: TableLog, owner: Owner, bots: BotPool, clock: Clock) -> None:
        self._log = table_log
        self._owner = owner
        self._bots = bots
        self._clock = clock
        self._alarm: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._planned: tuple[object, ...] = ()
        self._closed = False

    @property
    def has_plan(self) -> bool:
        return self._alarm is not None or (self._task is not None and not self._task.done())

    def plan(self) -> None:
        """Take the table's next step when it is due."""
        table = self._log.table
        if self.has_plan and self._planned == _turn(table):
            return
        self.stand_down()
        start = None if self._closed else self._starts_at(table)
        if start is not None and not (table.opened.slow and start > self._clock.now() + FAR_OFF):
            self._planned = _turn(table)
            # Not yet a task, since most people act before their time is up.
            self._alarm = asyncio.get_running_loop().call_later(self._seconds_to(start), self._wake)

    def stand_down(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._task:
            self._task.cancel()
        self._alarm = self._task = None

    def close(self) -> None:
        self._closed = True
        self.stand_down()

    def _wake(self) -> None:
        self._alarm, self._task = None, asyncio.create_task(self._keep_trying())

    async def _keep_trying(self) -> None:
        """Ends by being cancelled, when the turn changes."""
        while (start := self._starts_at(self._log.table)) is not None:
            try:
                await asyncio.sleep(self._seconds_to(start))
                async with self._owner.turn_to_step():
                    await self._step()
            except Refusal:
                return  # The log is damaged, and has said so.
            except StoreError:
                await asyncio.sleep(AFTER_STORE_ERROR)
            except Exception:
                log.exception("Table %s could not take its step", self._log.table.id)
                await asyncio.sleep(AFTER_OWN_ERROR)

    def _seconds_to(self, moment: int) -> float:
        return max(0, moment - self._clock.now()) / 1000

    def _starts_at(self, table: Table) -> int | None:
        due_at = self._owner.due_at(table)
        is_bots_turn = table.to_act is not None and not _is_persons_turn(table)
        return due_at - THINKS_AHEAD if due_at is not None and is_bots_turn else due_at

    async def _until_due(self) -> None:
        """A timer may ring a little early by the club's clock."""
        while seconds := self._seconds_to(self._owner.due_at(self._log.table) or 0):  # noqa: ASYNC110
            await asyncio.sleep(seconds)

    def _is_due(self, table: Table) -> bool:
        due_at = self._owner.due_at(table)
        return due_at is not None and due_at <= self._clock.now()

    async def _step(self) -> None:
        table = self._log.table
        if _is_persons_turn(table) and not await self._owner.may_time_out():
            return await asyncio.sleep(UNTIL_SURE)
        if not _is_persons_turn(table) and step_rests_on_presence(table):
            await self._owner.refresh()
        if (start := self._starts_at(table)) is None or self._seconds_to(start):
            return None
        # Outside the table's lock, so that a bot's thinking holds nobody up.
        events = await servers_step(table, self._bots, self._owner.connected)
        await self._until_due()

        def unless_overtaken(newest: Table) -> list[Event]:
            is_same = _turn(newest) == _turn(table) and self._is_due(newest)
            # A deal is dealt to the seats as they are, so it must not pass a booking unchecked.
            return events if is_same and (table.to_act is not None or newest is table) else []

        await self._log.change(unless_overtaken)
        return None
