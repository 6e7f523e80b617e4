"""Whether tables of experts slow a table of people."""

import asyncio

from benchmarks.load import servers, tables
from benchmarks.load.client import Client, meanwhile
from benchmarks.load.tables import Pace
from benchmarks.load.tally import Tally, read

BRISK = (0.01, 0.03)
"""Seconds. Faster than people are, to have enough actions for a 99th percentile."""
SETTLING = 5


async def _people(client: Client, tally: Tally) -> None:
    tokens = await tables.guests(client)
    while True:
        await tables.match_of_programs(client, tokens, Pace(tally, BRISK))


async def _experts(client: Client, speed: str, is_ready: asyncio.Event) -> None:
    """A table needs one seat that is no bot's. Its player answers at once."""
    tokens = await tables.guests(client, 1)
    while True:
        table = await tables.match_of_programs(client, tokens, Pace(Tally()), "expert", speed)
        if not (await client.get(f"/api/tables/{table}/record"))["bot_turns"]:
            is_ready.set()  # No cheaper level had to answer, so a worker has compiled.


async def measure(table_count: int, seconds: int) -> None:
    async with servers.club() as server:
        client, tally, is_ready = server.client, Tally(), asyncio.Event()
        async with meanwhile(_experts(client, "instant", is_ready)):
            await is_ready.wait()
        async with meanwhile(_people(client, tally)):
            print(f"Alone: {await read(server, tally, seconds)}")
            for speed in ("instant", "normal"):
                async with meanwhile(
                    *(_experts(client, speed, is_ready) for _ in range(table_count))
                ):
                    await asyncio.sleep(SETTLING)
                    thought = server.workers_cpu_seconds
                    reading = await read(server, tally, seconds)
                    share = (server.workers_cpu_seconds - thought) / reading.seconds
                print(f"Beside experts at {speed} pace, on {share:.0%} of a core: {reading}")
