"""Calls and sockets to one server."""

import asyncio
import random
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any, Self

import aiohttp
import msgspec

Socket = aiohttp.ClientWebSocketResponse

PING_AFTER = 4
"""Seconds of quiet, as in web/src/platform/api/reconnecting-socket.ts."""


def _as(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


class Client:
    def __init__(self, url: str, session: aiohttp.ClientSession) -> None:
        self.url = url
        self.session = session

    @classmethod
    @asynccontextmanager
    async def of(cls, url: str) -> AsyncIterator[Self]:
        # Under the servers' own five seconds, so that no call meets a connection as it closes.
        pool = aiohttp.TCPConnector(limit=0, keepalive_timeout=3)
        async with aiohttp.ClientSession(
            url, connector=pool, raise_for_status=True, cookie_jar=aiohttp.DummyCookieJar()
        ) as session:
            yield cls(url, session)

    async def get(self, path: str, token: str | None = None) -> Any:
        async with self.session.get(path, headers=_as(token)) as response:
            return msgspec.json.decode(await response.read())

    async def post(self, path: str, body: object, token: str | None = None) -> Any:
        async with self.session.post(path, json=body, headers=_as(token)) as response:
            return msgspec.json.decode(await response.read() or b"null")

    async def fetch(self, path: str) -> int:
        """Read an answer as a browser asks for it, without unpacking it. Gives its size."""
        async with self.session.get(path, auto_decompress=False) as response:
            return len(await response.read())

    async def guest(self) -> str:
        name = f"Guest {random.randrange(10_000)}"
        return str((await self.post("/api/guests", {"name": name}))["token"])

    @asynccontextmanager
    async def socket(self, path: str, token: str | None = None) -> AsyncIterator[Socket]:
        async with self.session.ws_connect(path, headers=_as(token)) as socket:
            yield socket


async def heard_by_a_page(socket: Socket) -> AsyncIterator[aiohttp.WSMessage]:
    while True:
        try:
            frame = await socket.receive(PING_AFTER)
        except TimeoutError:
            await socket.send_str('{"type":"ping"}')
            continue
        if frame.type != aiohttp.WSMsgType.TEXT:
            return
        yield frame


class _Enough(Exception):
    """Ends a task group."""


@asynccontextmanager
async def meanwhile(*work: Coroutine[Any, Any, object]) -> AsyncIterator[None]:
    """The work goes on until the block ends. If any of it fails, so does the block."""
    try:
        async with asyncio.TaskGroup() as group:
            for each in work:
                group.create_task(each)
            yield
            raise _Enough
    except* _Enough:
        pass
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError  # A group that is ending with an error drops it.
