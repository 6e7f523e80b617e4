"""Uvicorn, with the club's limits, and a stop that nobody can hold up."""

import asyncio
import logging
import socket
import sys
from collections.abc import Sequence
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from kozyr.server import limits
from kozyr.server.proxies import noting_the_peer
from kozyr.server.runtime.connections import Connections, WholeRequests, protocol_for
from kozyr.store.cpu_time import meter_tasks_and_threads

SECONDS_TO_HANG_UP = 2
SECONDS_TO_FINISH = 5
ACCEPTED_AT_ONCE = 32


def _config(app: Any, http: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http=http,
        h11_max_incomplete_event_size=4 * limits.LARGEST_HEAD,  # Below it, `SmallHeads` answers.
        ws="websockets-sansio",
        ws_max_size=limits.LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # It doubles the CPU and memory that a socket costs.
        proxy_headers=False,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
    )


class Server(uvicorn.Server):
    """On a signal it takes no more calls, and closes each socket with 1012, "service restart"."""

    def __init__(self, app: ASGIApp, proxies: Sequence[str]) -> None:
        self._connections = Connections()
        # Not even 127.0.0.1 unless named: a plain tunnel passes on what anybody claims.
        proxied: Any = ProxyHeadersMiddleware(app, list(proxies)) if proxies else app  # type: ignore[arg-type]
        app = WholeRequests(noting_the_peer(proxied), self._connections)
        # Httptools is faster, but loses the body of a call that offers an upgrade, as Java's do.
        super().__init__(_config(app, protocol_for(self._connections, _config(app, "h11"))))
        # Java offers HTTP/2 with every call, and to decline it is no fault.
        logging.getLogger("uvicorn.error").addFilter(
            lambda line: line.msg != "Unsupported upgrade request."
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Uvloop accepts one caller a turn from each listener, too few when its turns are long."""
        if sockets and sys.platform != "win32":
            sockets += [each.dup() for each in sockets for _ in range(ACCEPTED_AT_ONCE - 1)]
        meter_tasks_and_threads(asyncio.get_running_loop())
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """It hangs up on those who will not read what is left, or finish what they are sending."""
        asyncio.get_running_loop().call_later(SECONDS_TO_HANG_UP, self._connections.drop_all)
        await super().shutdown(sockets)
