"""Actions for each second of server CPU, with programs that never wait, beside the peer."""

import statistics
from collections.abc import Callable, Coroutine
from typing import Any

from benchmarks.load import peer, servers, tables
from benchmarks.load.client import Client, meanwhile
from benchmarks.load.servers import Server
from benchmarks.load.tally import Reading, Tally, read, until

Play = Callable[[Client, Tally], Coroutine[Any, Any, None]]


async def saturate(server: Server, play: Play, table_count: int, seconds: int) -> Reading:
    """Once every table is past its first match, so the peer's compiler has warmed up."""
    tally = Tally()
    async with meanwhile(*(play(server.client, tally) for _ in range(table_count))):
        await until(lambda: tally.matches >= table_count)
        return await read(server, tally, seconds)


async def compare(table_count: int, seconds: int, rounds: int) -> None:
    servers.install_peer()
    ratios = []
    for _ in range(rounds):
        async with servers.club() as server:
            ours = await saturate(server, tables.programs, table_count, seconds)
        print(f"Kozyr: {ours}")
        async with servers.peer() as server:
            theirs = await saturate(server, peer.programs, table_count, seconds)
        print(f"boardgame.io: {theirs}")
        ratios.append(theirs.cpu_ms_an_action / ours.cpu_ms_an_action)
    print(
        f"Kozyr plays {statistics.median(ratios):.2f} times the peer's actions for each second "
        f"of CPU (the median; from {min(ratios):.2f} to {max(ratios):.2f})."
    )
