"""Counting actions, and timing each from its sending until every seat has seen it."""

import asyncio
import statistics
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from benchmarks.load.servers import Server


def _green() -> asyncio.Event:
    light = asyncio.Event()
    light.set()
    return light


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    """Seconds, for each action that has reached all its seats."""
    matches: int = 0
    bytes_received: int = 0
    """By all seats, answers too."""
    settled: int = 0
    """The tables that have had their head start."""
    may_play: asyncio.Event = field(default_factory=_green)


class Stopwatch:
    """For one table. The next player may act before the last has seen the action before."""

    def __init__(self, tally: Tally, seats: int) -> None:
        self.tally = tally
        self._versions = [0] * seats
        self._on_the_way: deque[tuple[int, float]] = deque()

    def sent(self, version: int) -> None:
        self._on_the_way.append((version, time.perf_counter()))

    def seen(self, seat: int, version: int) -> None:
        self._versions[seat] = version
        while self._on_the_way and self._on_the_way[0][0] < min(self._versions):
            self.tally.waits.append(time.perf_counter() - self._on_the_way.popleft()[1])


@dataclass(frozen=True)
class Reading:
    seconds: float
    cpu_seconds: float
    own_cpu_seconds: float
    """The load generator's."""
    waits: list[float]
    matches: int
    megabytes: float
    """The most that the server held, looked at each second."""

    @property
    def cpu_ms_an_action(self) -> float:
        return 1000 * self.cpu_seconds / len(self.waits)

    def wait_ms(self, percentile: int) -> float:
        return 1000 * statistics.quantiles(self.waits, n=100, method="inclusive")[percentile - 1]

    def __str__(self) -> str:
        return (
            f"{len(self.waits) / self.seconds:,.0f} actions a second, {self.matches} matches; "
            f"{self.cpu_ms_an_action:.3f} ms of CPU an action; to all seats in "
            f"{self.wait_ms(50):.1f} ms (median), {self.wait_ms(99):.1f} ms (99th percentile); "
            f"{self.megabytes:.0f} MB; server {self.cpu_seconds / self.seconds:.0%} "
            f"and generator {self.own_cpu_seconds / self.seconds:.0%} of a core"
        )


async def until(condition: Callable[[], bool]) -> None:
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.1)


async def read(server: Server, tally: Tally, seconds: int) -> Reading:
    """What happens from now on, for so long."""
    tally.waits, tally.matches, sizes = [], 0, []
    began, cpu, own = time.perf_counter(), server.cpu_seconds, time.process_time()
    for _ in range(seconds):
        await asyncio.sleep(1)
        sizes.append(server.megabytes)
    return Reading(
        time.perf_counter() - began,
        server.cpu_seconds - cpu,
        time.process_time() - own,
        list(tally.waits),
        tally.matches,
        max(sizes),
    )
