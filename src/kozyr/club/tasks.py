"""Work in the background, which the database's absence delays and never ends."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeVar

from kozyr.club.refusal import Refusal
from kozyr.store.errors import StoreError

log = logging.getLogger(__name__)

Work = Callable[[], Awaitable[object]]
Errand = Callable[[], "Iterable[Errand] | None"]
Outcome = TypeVar("Outcome")

ERRANDS_TOGETHER = 16
"""The states of many more tables would not fit in the processor's cache."""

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
        log.exception("A chore failed")


async def repeat(work: Work, seconds_between: float) -> None:
    while True:
        await asyncio.sleep(seconds_between)
        await attempt(work)


class Errands:
    """Calls to be made on the event loop's next turn. `call_soon` for each would cost more.

    An errand may give back further errands, which follow the others of its group in the same turn.
    Like work then runs together, while the processor's caches still hold its code.
    """

    def __init__(self) -> None:
        self._waiting: list[Errand] = []

    def add(self, errand: Errand) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._run)
        self._waiting.append(errand)

    def _run(self) -> None:
        errands, self._waiting = self._waiting, []
        for first in range(0, len(errands), ERRANDS_TOGETHER):
            self._run_together(errands[first : first + ERRANDS_TOGETHER])

    def _run_together(self, errands: list[Errand]) -> None:
        for errand in errands:
            try:
                errands += errand() or ()
            except Exception:
                log.exception("An errand failed")


class CoalescingTask:
    """Runs when asked. However often it is asked while it runs, it runs just once more."""

    def __init__(self, work: Work) -> None:
        self._work: Work | None = work
        self._asked = False
        self._task: asyncio.Task[None] | None = None

    def ask(self) -> None:
        self._asked = True
        if self._work and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run())

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self._work = self._task = None  # Each refers to the chore's owner, which makes a cycle.

    async def _run(self) -> None:
        while self._asked and self._work:
            self._asked = False
            await attempt(self._work)
