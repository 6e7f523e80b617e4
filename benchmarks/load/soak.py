"""Whether memory stays flat while people come and go. Nobody comes twice."""

import asyncio
import random
import statistics
from contextlib import suppress

from benchmarks.load import lobby, servers, tables
from benchmarks.load.client import Client, meanwhile
from benchmarks.load.tables import Pace
from benchmarks.load.tally import Tally, read

BRISK, PROGRAMS_THINK = (0.1, 0.7), (0.0, 0.1)
WALK_OFF = 0.2
"""The share of companies that leave in mid-match, to the club's clocks and stand-ins."""
STAY = (5, 60)
"""Seconds, in the lobby or at a table that is left."""


async def _people(client: Client, tally: Tally) -> None:
    await asyncio.sleep(random.uniform(0, 60))
    while True:
        tokens = await tables.guests(client)
        with suppress(TimeoutError):
            async with asyncio.timeout(
                random.uniform(*STAY) if random.random() < WALK_OFF else None
            ):
                await tables.match_of_people(client, tokens, Pace(tally, BRISK))


async def _programs(client: Client, tally: Tally) -> None:
    while True:
        tokens = await tables.guests(client, random.randint(1, tables.SEATS))
        await tables.match_of_programs(client, tokens, Pace(tally, PROGRAMS_THINK), bot="easy")


async def _visitors(client: Client) -> None:
    while True:
        async with meanwhile(lobby.visitor(client, random.uniform(0, lobby.REFRESH_EVERY))):
            await asyncio.sleep(random.uniform(*STAY))


async def measure(table_count: int, minutes: int) -> None:
    tally, sizes, matches = Tally(), [], 0
    async with servers.club() as server:
        client = server.client
        async with meanwhile(
            *(_people(client, tally) for _ in range(table_count)),
            *(_programs(client, tally) for _ in range(table_count // 10)),
            *(_visitors(client) for _ in range(table_count)),
        ):
            for minute in range(1, minutes + 1):
                reading = await read(server, tally, 60)
                print(f"Minute {minute}: {reading}")
                sizes.append(reading.megabytes)
                matches += reading.matches
    late = sizes[(minutes - 1) // 2 :]
    slope = statistics.linear_regression(range(len(late)), late).slope
    print(
        f"{matches:,} matches. In the second half, memory went from {late[0]:.0f} to "
        f"{late[-1]:.0f} MB: {slope:+.2f} MB a minute."
    )
