"""What slow tables cost while they wait, beside a club that has none."""

import asyncio
from pathlib import Path

from benchmarks.load import servers
from benchmarks.load.client import Client

AT_ONCE = 20
THREE_DAYS = 259_200
SETTLING = 90
"""Seconds, by which a table that nobody has open has left memory."""


async def _open_tables(client: Client, count: int) -> None:
    wishes = {
        "game": "penki-kirciai",
        "options": {},
        "others": ["open"],
        "turn_seconds": THREE_DAYS,
    }
    for _ in range(count):
        host, friend = await client.guest(), await client.guest()
        table = (await client.post("/api/web/tables", wishes, host))["id"]
        for token in (host, friend):
            await client.post(f"/api/tables/{table}/join", {}, token)


async def _at_rest(name: str, server: servers.Server, seconds: int) -> None:
    await asyncio.sleep(SETTLING)
    before = server.cpu_seconds
    await asyncio.sleep(seconds)
    share = (server.cpu_seconds - before) / seconds
    print(f"{name}: {server.megabytes:.0f} MB, {share:.2%} of a core")


async def _fill(folder: Path, count: int, seconds: int) -> None:
    async with servers.club(folder) as server:
        await asyncio.gather(
            *(_open_tables(server.client, count // AT_ONCE) for _ in range(AT_ONCE))
        )
        await _at_rest(f"{count:,} slow tables, just opened", server, seconds)


async def measure(count: int, seconds: int) -> None:
    with servers.data_folder() as folder:
        await _fill(folder, count, seconds)
        async with servers.club(folder) as full, servers.club() as empty:
            await asyncio.gather(
                _at_rest(f"{count:,} slow tables, after a restart", full, seconds),
                _at_rest("No tables", empty, seconds),
            )
