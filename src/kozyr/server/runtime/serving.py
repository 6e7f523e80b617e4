"""Uvicorn, with bounds on a request that is still arriving, and a stop that nobody can hold up."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Sequence
from http import HTTPStatus

import h11
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from kozyr.club.refusal import Refusal
from kozyr.club.tasks import repeat
from kozyr.server import limits
from kozyr.server.errors import refusal_response
from kozyr.server.huge_pages import HugePages
from kozyr.server.middleware.sizes import head_too_large
from kozyr.server.outlet import Outlet
from kozyr.server.runtime.collector import Collector

SECONDS_TO_HANG_UP = 2
SECONDS_TO_FINISH = 5
ACCEPTED_AT_ONCE = 32
TICKS_BETWEEN_COLLECTIONS = 3  # Uvicorn ticks ten times a second.


class BoundedHttp(H11Protocol):
    """Uvicorn alone waits for ever for a request.

    Its faster parser, httptools, loses the body of a call that offers an upgrade, as Java's do.
    """

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_a_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._expect_nothing()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._expect_a_request()
        super().data_received(data)

    def handle_events(self) -> None:
        super().handle_events()
        is_a_socket = self not in self.connections
        if is_a_socket or self.conn.their_state not in (h11.IDLE, h11.SEND_BODY):
            self._expect_nothing()
        elif self.conn.their_state is h11.SEND_BODY:  # It may have come behind another request.
            self._expect_a_request()

    def send_400_response(self, msg: str) -> None:
        unparsed, _ = self.conn.trailing_data
        reply = refusal_response(
            head_too_large()
            if len(unparsed) > limits.LARGEST_HEAD
            else Refusal("bad_request", "That is not a valid HTTP request.")
        )
        status = HTTPStatus(reply.status_code)
        headers = (b": ".join(header) for header in reply.raw_headers)
        head = (f"HTTP/1.1 {status} {status.phrase}".encode(), b"connection: close", *headers)
        self.transport.write(b"\r\n".join((*head, b"", reply.body)))
        self.transport.close()

    def _expect_a_request(self) -> None:
        seconds = limits.SECONDS_FOR_A_REQUEST
        self._deadline = self._deadline or self.loop.call_later(seconds, self.transport.abort)

    def _expect_nothing(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None


class Server(uvicorn.Server):
    """On a signal it takes no more calls, and closes each socket with 1012, "service restart"."""

    def __init__(self, app: ASGIApp, proxies: Sequence[str]) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                http=BoundedHttp,
                h11_max_incomplete_event_size=limits.LARGEST_HEAD,
                ws=Outlet,
                ws_max_size=limits.LARGEST_MESSAGE,
                ws_per_message_deflate=False,  # It doubles the CPU and memory that a socket costs.
                # Not even 127.0.0.1 unless named: a plain tunnel passes on what anybody claims.
                proxy_headers=bool(proxies),
                forwarded_allow_ips=list(proxies),
                log_config=None,
                access_log=False,
                server_header=False,
                timeout_graceful_shutdown=SECONDS_TO_FINISH,
            )
        )
        # Java offers HTTP/2 with every call, and to decline it is no fault.
        logging.getLogger("uvicorn.error").addFilter(
            lambda line: line.msg != "Unsupported upgrade request."
        )
        # Uvicorn raises the signal again once it has stopped, which must not then end the process.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(self, "should_exit", True))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Uvloop accepts one caller a turn from each listener, too few when its turns are long."""
        if sockets and sys.platform != "win32":
            sockets += [each.dup() for each in sockets for _ in range(ACCEPTED_AT_ONCE - 1)]
        await super().startup(sockets)

    async def main_loop(self) -> None:
        self._collector = Collector()
        sys.setswitchinterval(0.001)  # A commit's thread waits so long after each statement.
        gathering = asyncio.create_task(repeat(HugePages().gather_if_busy, 1))
        try:
            await super().main_loop()
        finally:
            gathering.cancel()

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_BETWEEN_COLLECTIONS == 0:
            self._collector.collect(len(self.server_state.connections))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(SECONDS_TO_HANG_UP, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """On those who will not read what is left for them, or finish what they are sending."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
