"""The processor time that a piece of work takes, with the tasks and threads that it sets going.

Waiting is not counted, and nor is what the event loop does for others meanwhile.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from typing import Any, Self, TypeVar

Answer = TypeVar("Answer")


class Meter:
    def __init__(self, charge: Callable[[float], None]) -> None:
        """`charge` is given seconds as they are spent, on the thread that spent them."""
        self._charge = charge
        self.is_on = True

    def stop(self) -> None:
        """A task that outlives the work, as a table's does, is no longer charged to it."""
        self.is_on = False

    async def run(self, work: Awaitable[None]) -> None:
        token = _meter.set(self)
        try:
            await _Metered(work.__await__(), self)
        finally:
            _meter.reset(token)

    def timed(self, step: Callable[..., Answer], *arguments: Any) -> Answer:
        if not self.is_on:
            return step(*arguments)
        began = time.thread_time()
        try:
            return step(*arguments)
        finally:
            self._charge(time.thread_time() - began)


_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


class _Metered(Coroutine[Any, Any, Any]):
    """Times each stretch between two of a coroutine's waits."""

    def __init__(self, work: Any, meter: Meter) -> None:
        self._work = work
        self._meter = meter

    def send(self, value: Any = None) -> Any:
        return self._meter.timed(self._work.send, value)

    def throw(self, *error: Any) -> Any:
        return self._meter.timed(self._work.throw, *error)

    def close(self) -> None:
        self._work.close()

    def __await__(self) -> Any:
        return self

    def __iter__(self) -> Self:
        return self

    __next__ = send

    def __getattr__(self, name: str) -> Any:
        """Asyncio and AnyIO look at the frame of a task's coroutine."""
        return getattr(self._work, name)


class MeteredThreads(ThreadPoolExecutor):
    def submit(self, work: Callable[..., Answer], /, *given: Any, **named: Any) -> Future[Answer]:
        job, meter = partial(work, *given, **named), _meter.get()
        return super().submit(meter.timed, job) if meter else super().submit(job)


def _new_task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
    meter = _meter.get()
    if meter and meter.is_on:
        work = _Metered(work, meter)
    return asyncio.Task(work, loop=loop, **options)


def meter_tasks_and_threads(loop: asyncio.AbstractEventLoop) -> None:
    loop.set_task_factory(_new_task)
    loop.set_default_executor(MeteredThreads())
