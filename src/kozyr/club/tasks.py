"""Work in the background, which the database's absence delays and never ends."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from kozyr.club.refusal import Refusal
from kozyr.store.errors import StoreError

log = logging.getLogger(__name__)

Work = Callable[[], Awaitable[object]]
Outcome = TypeVar("Outcome")

_unfinished: set[asyncio.Task[Any]] = set()  # The event loop alone does not keep a task alive.


def _finished(task: asyncio.Task[Any]) -> None:
    _unfinished.discard(task)
    if not task.cancelled():
        task.exception()  # Or asyncio reports it as a crash, if nobody was left to be told.


def spawn(work: Coroutine[Any, Any, Outcome]) -> asyncio.Task[Outcome]:
    """Work that must run to its end, even if all who wait for its `outcome` go away."""
    task = asyncio.create_task(work)
    _unfinished.add(task)
    task.add_done_callback(_finished)
    return task


async def outcome(task: asyncio.Task[Outcome]) -> Outcome:
    await asyncio.wait([task])
    return task.result()


async def attempt(work: Work) -> None:
    """For work that will be tried again if it is still needed."""
    try:
        await work()
    except (StoreError, Refusal):
        pass  # A failing database and a damaged log each report themselves.
    except Exception:
        log.exception("A background task failed")


async def repeat(work: Work, seconds_between: float) -> None:
    while True:
        await asyncio.sleep(seconds_between)
        await attempt(work)


class CoalescingTask:
    """Runs when asked. However often it is asked while it runs, it runs just once more."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._is_closed = False
        self._asked = False
        self._task: asyncio.Task[None] | None = None

    def ask(self) -> None:
        self._asked = True
        if not self._is_closed and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run())

    def close(self) -> None:
        self._is_closed = True
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while self._asked:
            self._asked = False
            await attempt(self._work)
