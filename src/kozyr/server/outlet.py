"""A short way out to a WebSocket.

Through ASGI each socket needs a task to push its states, and each message passes every
middleware. That costs more than making the state. Messages still come in through ASGI.
"""

import asyncio
from typing import Any

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_EXTENSION = "kozyr.outlet"
_WHOLE_TEXT = 0x81


def _frame(text: bytes) -> bytes:
    """By RFC 6455, section 5.2. A server's frames are not masked."""
    size = len(text)
    if size < 126:
        return b"%c%c%b" % (_WHOLE_TEXT, size, text)
    mark, width = (126, 2) if size < 2**16 else (127, 8)
    return b"%c%c%b%b" % (_WHOLE_TEXT, mark, size.to_bytes(width), text)


class _Inbox:
    """All that uvicorn uses of an `asyncio.Queue`, for one reader, in a tenth of its memory."""

    __slots__ = ("_arrival", "_messages")

    def __init__(self) -> None:
        self._messages: list[object] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: object) -> None:
        self._messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> object:
        while not self._messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.pop(0)


class Outlet(WebSocketsSansIOProtocol):
    """Uvicorn's own protocol, which also takes text in UTF-8 without being awaited."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.queue = _Inbox()  # type: ignore[assignment]
        self.is_full = False
        """The reader has fallen behind, so nothing more should be written yet."""
        self._held = b""

    @staticmethod
    def of(socket: WebSocket) -> "Outlet":
        """Of a socket just accepted. It forgets the handshake, a sixth of what a socket holds."""
        outlet: Outlet = socket.scope["extensions"][_EXTENSION]["outlet"]
        del outlet.request, outlet.response
        socket.scope["headers"].clear()
        return outlet

    @property
    def has_more_to_read(self) -> bool:
        return not self.queue.empty()

    def write(self, text: bytes) -> None:
        """Once it is closing, this does nothing."""
        frames, self._held = self._held + _frame(text), b""
        if not self.close_sent and not self.transport.is_closing():
            self.transport.write(frames)

    def hold(self, text: bytes) -> None:
        """To go out with the next `write`, in one system call."""
        self._held += _frame(text)

    async def room(self) -> None:
        await self.writable.wait()

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading after every message, for two system calls. One may wait freely."""
        is_first = self.queue.empty()
        self.read_paused = is_first  # So it sees no need to.
        super().send_receive_event_to_app()
        self.read_paused = self.read_paused and not is_first

    def pause_writing(self) -> None:
        self.is_full = True
        self.writable.clear()

    def resume_writing(self) -> None:
        self.is_full = False
        self.writable.set()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.resume_writing()
        self.conn.parser.close()  # It refers to `conn`, and the cycle would wait for the collector.

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"outlet": self}
        try:
            await super().run_asgi()
        finally:
            del self.scope["extensions"][_EXTENSION]  # Another cycle.
