"""A short way to and from a WebSocket.

Through ASGI each socket needs a task to push its states, and each message passes every
middleware. That costs more than making the state.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from starlette.types import Scope
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from kozyr.server.frames import is_one_short_frame, plain_text_in, text_frame
from kozyr.server.inbox import Inbox

_EXTENSION = "kozyr.outlet"


class Outlet(WebSocketsSansIOProtocol):
    """Uvicorn's own protocol, which also takes text in UTF-8 without being awaited."""

    # What every message touches lies together, and not among uvicorn's forty other attributes.
    __slots__ = (
        "_has_spoken", "_held", "_is_between_frames", "close_sent", "handshake_initiated",
        "is_full", "queue", "transport",
    )  # fmt: skip

    queue: Inbox  # type: ignore[assignment]

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.queue = Inbox()
        self.is_full = False
        """The reader has fallen behind, so nothing more should be written yet."""
        self._held = b""
        self._is_between_frames = True
        """The library holds no part of a frame or message. Once in doubt, it reads everything."""
        self._has_spoken = False

    @staticmethod
    def at(scope: Scope) -> "Outlet":
        outlet: Outlet = scope["extensions"][_EXTENSION]["outlet"]
        return outlet

    @staticmethod
    def of(socket: WebSocket) -> "Outlet":
        """Of a socket just accepted. It forgets the handshake, a sixth of what a socket holds."""
        outlet = Outlet.at(socket.scope)
        del outlet.request, outlet.response
        socket.scope["headers"].clear()
        return outlet

    @property
    def has_more_to_read(self) -> bool:
        return not self.queue.empty()

    def write(self, text: bytes) -> None:
        if send := self.sending(text):
            send()

    def sending(self, text: bytes) -> Callable[[], None] | None:
        """To be called before anything else is done with this socket. None once it is closing."""
        frames, self._held = self._held + text_frame(text), b""
        if self.close_sent or self.transport.is_closing():
            return None
        return partial(self.transport.write, frames)

    def hold(self, text: bytes) -> None:
        """To go out with the next `write`, in one system call."""
        self._held += text_frame(text)

    def hear_no_more(self, code: int) -> None:
        """Its reader is told that it has closed, and not what was waiting to be read."""
        self.queue.clear()
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})

    async def room(self) -> None:
        await self.writable.wait()

    def data_received(self, data: bytes) -> None:
        """The first data is the handshake, whole and alone, as uvicorn has written it out again."""
        if self.handshake_initiated and not is_one_short_frame(data):
            self._is_between_frames = False
        may_pass_by = self._is_between_frames and self.queue.empty() and not self.close_sent
        if may_pass_by and (text := plain_text_in(data)):
            self._has_spoken = True
            self.queue.put_text(text)
        else:
            super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """A client that has spoken since the last one is alive."""
        has_spoken, self._has_spoken = self._has_spoken, False
        return self.schedule_ping() if has_spoken else super().send_keepalive_ping()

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
