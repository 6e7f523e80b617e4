"""The lobby's WebSocket: all its tables, and then only what changes."""

import asyncio
from collections.abc import Mapping
from itertools import count

from fastapi import APIRouter, WebSocket

from kozyr.club.lobby.listing import LobbyLine
from kozyr.club.lobby.public_tables import Lobby, lobby_changes
from kozyr.server.context import TheContext
from kozyr.server.sockets.connection import Connection

router = APIRouter()

SECONDS_BETWEEN_LOOKS = 0.5
"""Each socket keeps its own time, so that a change does not wake hundreds of them together."""
LOOKS_BETWEEN_BLOCKS = 20


async def _push(connection: Connection, lobby: Lobby, viewer: str | None) -> None:
    sent: Mapping[str, LobbyLine] = {}
    seen, avoided = None, set[str]()
    for look in count():
        if viewer and look % LOOKS_BETWEEN_BLOCKS == 0:
            seen, avoided = None, await lobby.kept_from(viewer)
        if (page := await lobby.page()) is not seen:
            lines = page.without(avoided)
            changes, seen, sent = lobby_changes(sent, lines), page, lines
            if look == 0 or changes["lines"] or changes["gone"]:
                await connection.send(changes)
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


@router.websocket("/api/web/lobby")
async def lobby_socket(socket: WebSocket, context: TheContext) -> None:
    viewer = await context.identify(socket)
    await socket.accept()
    connection = Connection(socket)
    with connection.pushing(_push(connection, context.club.lobby, viewer.id if viewer else None)):
        async for _ in connection.texts():
            await connection.send({"type": "pong"})
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)  # Pings cost nothing, so they are slowed.
