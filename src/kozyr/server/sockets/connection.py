"""An open WebSocket that speaks JSON."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from fastapi import WebSocket, WebSocketDisconnect, status

from kozyr.club.refusal import Refusal
from kozyr.club.tasks import spawn
from kozyr.store.errors import StoreError

log = logging.getLogger(__name__)


class Connection:
    """Writing to one that has closed does nothing: its reader is about to find that out."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._is_closing = False

    async def texts(self) -> AsyncIterator[str]:
        """Until it closes. A binary message comes as an empty text."""
        while True:
            message = await self._socket.receive()
            if self._is_closing or message["type"] != "websocket.receive":
                return
            yield message.get("text") or ""
            await asyncio.sleep(0)  # Messages that came in one burst must not shut others out.

    async def send(self, message: object) -> None:
        """It waits for a slow reader."""
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_text(msgspec.json.encode(message).decode())

    async def close(self, reason: str = "") -> None:
        """With the code that tells the client to come again."""
        self._is_closing = True
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(status.WS_1013_TRY_AGAIN_LATER, reason)

    @contextmanager
    def pushing(self, push: Coroutine[Any, Any, None]) -> Iterator[None]:
        """Runs it beside the reader. A client whose pushes have failed is told to come again."""
        task = asyncio.create_task(push)
        task.add_done_callback(self._after_pushing)
        try:
            yield
        finally:
            task.cancel()

    def _after_pushing(self, task: asyncio.Task[None]) -> None:
        if task.cancelled() or (error := task.exception()) is None:
            return
        if not isinstance(error, (Refusal, StoreError)):
            log.error("A socket's messages have stopped", exc_info=error)
        spawn(self.close(error.code if isinstance(error, Refusal) else ""))
