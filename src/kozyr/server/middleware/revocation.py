"""A socket ends when the token that opened it is revoked or banned, or the entry code changes."""

from contextlib import ExitStack, suppress

from starlette.requests import HTTPConnection
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kozyr.club.people.open_sockets import OpenSockets
from kozyr.club.tasks import spawn
from kozyr.server.context import token_of


class Revocation:
    def __init__(self, app: ASGIApp, sockets: OpenSockets) -> None:
        self._app = app
        self._sockets = sockets

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            return await self._app(scope, receive, send)
        with ExitStack() as held:
            socket = _Revocable(scope, receive, send, self._sockets, held)
            return await self._app(scope, socket.receive, socket.send)


class _Revocable:
    def __init__(
        self, scope: Scope, receive: Receive, send: Send, sockets: OpenSockets, held: ExitStack
    ) -> None:
        self._caller = HTTPConnection(scope)
        self._receive, self._send = receive, send
        self._sockets, self._held = sockets, held
        self._is_revoked = False

    async def receive(self) -> Message:
        """What was still waiting to be read is dropped too."""
        message = await self._receive()
        if self._is_revoked:
            return {"type": "websocket.disconnect", "code": WS_1008_POLICY_VIOLATION}
        return message

    async def send(self, message: Message) -> None:
        if not self._is_revoked:
            await self._send(message)
        if message["type"] == "websocket.accept":
            self._held.enter_context(self._sockets.watching(token_of(self._caller), self._revoke))

    def _revoke(self) -> None:
        self._is_revoked = True
        spawn(self._close())

    async def _close(self) -> None:
        with suppress(OSError, RuntimeError):  # It has just closed by itself.
            await self._send({"type": "websocket.close", "code": WS_1008_POLICY_VIOLATION})
