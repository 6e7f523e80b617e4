"""Actions for each second of server CPU, with programs that never wait, beside the peer.

A shared machine's speed can halve from one minute to the next. So both servers run throughout,
and their players take turns of a second. Each server is charged for what it does between turns.
"""

import asyncio
import statistics
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from benchmarks.load import peer, servers, tables
from benchmarks.load.client import Client, meanwhile
from benchmarks.load.servers import Server
from benchmarks.load.tally import Tally

Play = Callable[[Client, Tally], Coroutine[Any, Any, None]]

SECONDS_TO_DRAIN = 0.15
"""Between turns, for the actions that are still on their way."""


class Side(NamedTuple):
    server: Server
    tally: Tally


class Cost(NamedTuple):
    cpu_ms_an_action: float
    actions: int
    matches: int
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.actions:,} actions, {self.matches} matches; "
            f"{self.cpu_ms_an_action:.3f} ms of CPU an action; {self.megabytes:.0f} MB"
        )


@asynccontextmanager
async def seated(server: Server, play: Play, table_count: int) -> AsyncIterator[Side]:
    tally = Tally()
    tally.may_play.clear()
    async with meanwhile(*(play(server.client, tally) for _ in range(table_count))):
        yield Side(server, tally)


async def _turn(side: Side) -> None:
    side.tally.may_play.set()
    await asyncio.sleep(1)
    side.tally.may_play.clear()
    await asyncio.sleep(SECONDS_TO_DRAIN)


async def warm_up(sides: Sequence[Side], matches: int) -> None:
    """So that the peer's compiler has warmed up, and the tables are out of step."""
    while any(side.tally.matches < matches for side in sides):
        for side in sides:  # One that only waited would miss its server's pings.
            await _turn(side)


async def costs(sides: Sequence[Side], seconds: int) -> list[Cost]:
    used = [server.cpu_seconds for server, _ in sides]
    for _, tally in sides:
        tally.waits, tally.matches = [], 0
    for side in [*sides] * seconds:
        await _turn(side)
    return [
        Cost(
            1000 * (server.cpu_seconds - before) / len(tally.waits),
            len(tally.waits),
            tally.matches,
            server.megabytes,
        )
        for (server, tally), before in zip(sides, used, strict=True)
    ]


async def _round(table_count: int, seconds: int) -> list[Cost]:
    async with (
        servers.club() as our_server,
        servers.peer() as their_server,
        seated(our_server, tables.programs, table_count) as ours,
        seated(their_server, peer.programs, table_count) as theirs,
    ):
        await warm_up((ours, theirs), table_count)
        return await costs((ours, theirs), seconds)


async def compare(table_count: int, seconds: int, rounds: int) -> None:
    servers.install_peer()
    ratios = []
    for _ in range(rounds):
        ours, theirs = await _round(table_count, seconds)
        print(f"Kozyr: {ours}\nboardgame.io: {theirs}")
        ratios.append(theirs.cpu_ms_an_action / ours.cpu_ms_an_action)
    print(
        f"Kozyr plays {statistics.median(ratios):.2f} times the peer's actions for each second "
        f"of CPU (the median; from {min(ratios):.2f} to {max(ratios):.2f})."
    )
