"""A person on the lobby's page, which keeps two sockets: the lobby's and their own."""

import asyncio

from benchmarks.load.client import Client, heard_by_a_page, meanwhile


async def _keep_listening(client: Client, path: str, token: str) -> None:
    async with client.socket(path, token) as socket:
        async for _ in heard_by_a_page(socket):
            pass
    raise RuntimeError(f"The club closed {path}.")


async def visitor(client: Client, arrive_in: float = 0) -> None:
    await asyncio.sleep(arrive_in)
    token = await client.guest()
    await client.get("/api/web/hello", token)
    await client.get("/api/web/me/tournaments", token)
    async with meanwhile(_keep_listening(client, "/api/web/me/line", token)):
        await _keep_listening(client, "/api/web/lobby", token)
