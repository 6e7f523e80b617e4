"""The open connections, and the deadline for a request to arrive, which uvicorn does not have.

A protocol in front of uvicorn's starts the deadline when bytes come, and a middleware ends it when
they have made a whole request. Each knows a connection by its two addresses.
"""

import asyncio
from collections.abc import Hashable
from typing import Any, cast
from weakref import WeakValueDictionary

import uvicorn
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kozyr.server import limits


def _key(client: Any, server: Any) -> Hashable:
    return tuple(client or ())[:2], tuple(server or ())[:2]


class Connections:
    def __init__(self) -> None:
        # Weak, since a protocol hears no more of a connection that has become a WebSocket.
        self._transports = WeakValueDictionary[Hashable, asyncio.Transport]()
        self._deadlines: dict[Hashable, asyncio.TimerHandle] = {}

    def add(self, transport: asyncio.Transport) -> Hashable:
        key = _key(transport.get_extra_info("peername"), transport.get_extra_info("sockname"))
        self._transports[key] = transport
        return key

    def start_deadline(self, key: Hashable) -> None:
        """Unless it is running."""
        if key not in self._deadlines:
            loop = asyncio.get_running_loop()
            self._deadlines[key] = loop.call_later(limits.SECONDS_FOR_A_REQUEST, self._drop, key)

    def end_deadline(self, key: Hashable) -> None:
        if deadline := self._deadlines.pop(key, None):
            deadline.cancel()

    def drop_all(self) -> None:
        for key in list(self._transports):
            self._drop(key)

    def _drop(self, key: Hashable) -> None:
        self.end_deadline(key)
        if transport := self._transports.pop(key, None):
            transport.abort()


def protocol_for(connections: Connections, config: uvicorn.Config) -> type[asyncio.Protocol]:
    """Passes everything on to the HTTP protocol that this configuration names."""
    config.load()

    class Watched(asyncio.Protocol):
        def __init__(self, **arguments: Any) -> None:
            self._http = config.http_protocol_class(**arguments)
            self._key: Hashable = None

        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            self._key = connections.add(cast(asyncio.Transport, transport))
            connections.start_deadline(self._key)
            self._http.connection_made(transport)

        def data_received(self, data: bytes) -> None:
            connections.start_deadline(self._key)
            self._http.data_received(data)

        def eof_received(self) -> bool | None:
            return self._http.eof_received()

        def connection_lost(self, exc: Exception | None) -> None:
            connections.end_deadline(self._key)
            self._http.connection_lost(exc)

        def pause_writing(self) -> None:
            self._http.pause_writing()

        def resume_writing(self) -> None:
            self._http.resume_writing()

    return Watched


class WholeRequests:
    """It must come before any middleware that changes the client's address."""

    def __init__(self, app: ASGIApp, connections: Connections) -> None:
        self._app = app
        self._connections = connections

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        key = _key(scope.get("client"), scope.get("server"))
        if scope.get("method", "GET") in ("GET", "HEAD"):
            self._connections.end_deadline(key)
            return await self._app(scope, receive, send)

        async def receive_body() -> Message:
            message = await receive()
            if not message.get("more_body"):
                self._connections.end_deadline(key)
            return message

        self._connections.start_deadline(key)  # It may have come behind another request.
        return await self._app(scope, receive_body, send)
