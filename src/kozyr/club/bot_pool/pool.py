"""Where the club's bots think: experts in worker processes, and the quick levels in place."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import count
from typing import Any, NamedTuple, TypeVar

from kozyr.bots import Bot
from kozyr.bots.cores import cores
from kozyr.bots.review import Appraisal
from kozyr.club.bot_pool.worker import Worker, WorkerLost
from kozyr.rules.actions import Action
from kozyr.rules.schemas import Position, View

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

EXPERT, UNDERSTUDY = "expert", "normal"
# Each worker holds about 200 MB, and one keeps up with dozens of tables of people.
MOST_WORKERS = 4
# Seconds that a table waits for an expert. A program would sooner wait than get a weaker bot.
PEOPLES_PATIENCE, PROGRAMS_PATIENCE = 1.0, 5.0
HINTS_PATIENCE = 2.0
# Seconds before a lost worker is replaced. The wait doubles while workers fail to start.
FIRST_RETRY, LAST_RETRY = 0.5, 60.0


class Choice(NamedTuple):
    action: Action
    level: str
    """The level that chose, which is a cheaper one when the one asked for could not in time."""


class _For(IntEnum):
    """Whom a job is for, the most urgent first."""

    PEOPLE = auto()
    HINT = auto()
    PROGRAMS = auto()
    REVIEW = auto()


@dataclass(order=True)
class _Job:
    whom: _For
    number: int
    work: Callable[[Worker], Awaitable[Any]] = field(compare=False)
    answer: asyncio.Future[Any] = field(compare=False)


class BotPool:
    def __init__(self, workers: int | None = None) -> None:
        # One core is left for the server itself.
        self._size = workers or max(1, min(cores() - 1, MOST_WORKERS))
        self._jobs: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._numbers = count()
        self._keepers: list[asyncio.Task[None]] = []
        self._closed = False
        self._gateway = asyncio.Lock()
        self.ready: set[Worker] = set()

    async def choose(self, level: str, seed: int, view: View, *, for_people: bool) -> Choice:
        """A bot's action. Tables that are not `for_people` give way to those that are."""
        if level == EXPERT:
            self._grow()  # Even for a forced action, which needs no worker, to be ready sooner.
        if level == EXPERT and len(view["legal"]) > 1:
            if action := await self._ask_expert(seed, view, for_people):
                return Choice(action, level)
            level = UNDERSTUDY
        if not for_people:
            # One such table for each turn of the event loop, so that people never queue.
            async with self._gateway:
                await asyncio.sleep(0)
        return Choice(Bot(level, seed).choose(view), level)

    async def insist(self, level: str, seed: int, view: View, *, for_people: bool) -> Choice:
        """As `choose`, but it waits for that very level, however long a worker takes."""
        if level != EXPERT or len(view["legal"]) == 1:
            return await self.choose(level, seed, view, for_people=for_people)
        whom, action = _For.PEOPLE if for_people else _For.PROGRAMS, None
        while action is None:
            self._grow()
            action = await self._queue(whom, lambda worker: worker.choose(seed, view), None)
        return Choice(action, level)

    async def hint(self, seed: int, view: View) -> Choice:
        """Unlike a table, it waits for a worker that is starting, but not for one that compiles."""
        self._grow()
        if len(view["legal"]) == 1:
            return Choice(view["legal"][0], EXPERT)
        asked = self._queue(_For.HINT, lambda worker: worker.choose(seed, view), HINTS_PATIENCE)
        if action := await asked:
            return Choice(action, EXPERT)
        return Choice(Bot(UNDERSTUDY, seed).choose(view), UNDERSTUDY)

    async def appraise(self, position: Position, action: Action) -> Appraisal | None:
        """Whenever a worker has nothing else to do. None if the worker is lost."""
        self._grow()
        return await self._queue(
            _For.REVIEW, lambda worker: worker.appraise(position, action), None
        )

    async def close(self) -> None:
        """Stop thinking."""
        self._closed = True
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)

    async def _ask_expert(self, seed: int, view: View, for_people: bool) -> Action | None:
        if not self.ready:
            return None
        whom = _For.PEOPLE if for_people else _For.PROGRAMS
        patience = PEOPLES_PATIENCE if for_people else PROGRAMS_PATIENCE
        return await self._queue(whom, lambda worker: worker.choose(seed, view), patience)

    async def _queue(
        self, whom: _For, work: Callable[[Worker], Awaitable[Answer]], patience: float | None
    ) -> Answer | None:
        answer: asyncio.Future[Answer | None] = asyncio.get_running_loop().create_future()
        self._jobs.put_nowait(_Job(whom, next(self._numbers), work, answer))
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                return await answer
        return None

    def _grow(self) -> None:
        """Start a worker when one is wanted, but one at a time, so that only the first compiles."""
        started = len(self._keepers)
        is_wanted = not started or not self._jobs.empty()
        if is_wanted and len(self.ready) == started < self._size and not self._closed:
            self._keepers.append(asyncio.create_task(self._keep_a_worker()))

    async def _keep_a_worker(self) -> None:
        retry = FIRST_RETRY
        while True:
            try:
                async with Worker.started() as worker:
                    retry = FIRST_RETRY
                    await self._employ(worker)
            except WorkerLost as error:
                log.warning("An expert's process %s. Another starts in %g s.", error, retry)
            await asyncio.sleep(retry)
            retry = min(2 * retry, LAST_RETRY)

    async def _employ(self, worker: Worker) -> None:
        self.ready.add(worker)
        try:
            while True:
                job, answer = await self._jobs.get(), None
                try:
                    if not job.answer.done():
                        answer = await job.work(worker)
                finally:
                    _settle(job, answer)
        finally:
            self.ready.discard(worker)
            while not self.ready and not self._jobs.empty():
                _settle(self._jobs.get_nowait(), None)


def _settle(job: _Job, answer: object) -> None:
    """A table that has stopped waiting has cancelled its answer."""
    if not job.answer.done():
        job.answer.set_result(answer)
