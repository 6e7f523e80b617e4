"""A busy evening: people at public tables at their own pace, and others in the lobby."""

import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.load import lobby, servers, tables
from benchmarks.load.client import meanwhile
from benchmarks.load.servers import Server
from benchmarks.load.tally import Tally, read, until

TABLES_OPENED_A_SECOND = 10
"""Any faster, their head starts would overload the server before the measure begins."""


@asynccontextmanager
async def evening(server: Server, table_count: int, visitors: int) -> AsyncIterator[Tally]:
    """The block begins when the tables are at every stage of a match, and at their own pace."""
    tally, client = Tally(), server.client
    filling = max(table_count / TABLES_OPENED_A_SECOND, 2)
    async with meanwhile(
        *(tables.people(client, tally, random.uniform(0, filling)) for _ in range(table_count)),
        *(lobby.visitor(client, random.uniform(0, filling)) for _ in range(visitors)),
    ):
        await until(lambda: tally.settled == table_count)
        yield tally


async def measure(table_count: int, visitors: int, seconds: int) -> None:
    async with servers.club() as server, evening(server, table_count, visitors) as tally:
        print(await read(server, tally, seconds))
