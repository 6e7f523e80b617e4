"""A person on the lobby's page, as web/src/features/lobby/ and news/news.ts behave."""

import asyncio
import random

from benchmarks.load.client import Client, Socket, heard_by_a_page, meanwhile

REFRESH_EVERY = 2


async def _keep_listening(socket: Socket) -> None:
    async for _ in heard_by_a_page(socket):
        pass
    raise RuntimeError("The club closed a person's own socket.")


async def visitor(client: Client, arrive_in: float = 0) -> None:
    await asyncio.sleep(arrive_in)
    token = await client.guest()
    await client.get("/api/web/hello", token)
    await client.get("/api/web/me/tournaments", token)
    async with (
        client.socket("/api/web/me/line", token) as socket,
        meanwhile(_keep_listening(socket)),
        Client.of(client.url) as browser,  # Each keeps a connection of its own.
    ):
        while True:
            await browser.fetch("/api/web/lobby")
            await asyncio.sleep(REFRESH_EVERY * random.uniform(0.8, 1.2))
