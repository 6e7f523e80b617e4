"""What holds for every route and socket, with no word from it: the entry code, and revocation."""

import re
from contextlib import ExitStack, suppress

from starlette.requests import HTTPConnection
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kozyr.club.refusal import Refusal
from kozyr.club.tasks import spawn
from kozyr.server.context import Context, token_of
from kozyr.server.entry import check_entry
from kozyr.server.errors import refusal_response
from kozyr.server.outlet import Outlet

# Just enough for the page that asks for the code. The calendar feed checks its own callers.
_OPEN_TO_ALL = re.compile(
    r"/(healthz|livez|api/web/(hello|enter)|api/tournaments\.ics|(assets/)?[\w.-]+\.\w+)"
)


class EntryCode:
    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app = app
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        try:
            if not _OPEN_TO_ALL.fullmatch(scope["path"]):
                check_entry(self._context, HTTPConnection(scope))
        except Refusal as refusal:
            if scope.get("method") not in ("GET", "HEAD") or scope["path"].startswith("/api/"):
                return await refusal_response(refusal)(scope, receive, send)
            # The front page asks for the code, and has no preview of a table to give away.
            scope = {**scope, "path": "/", "raw_path": b"/"}
        serve = self._serve_socket if scope["type"] == "websocket" else self._app
        return await serve(scope, receive, send)

    async def _serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller = HTTPConnection(scope)

        async def close() -> None:
            with suppress(OSError, RuntimeError):  # It has just closed by itself.
                await send({"type": "websocket.close", "code": WS_1008_POLICY_VIOLATION})

        def end() -> None:
            spawn(close())
            Outlet.at(scope).hear_no_more(WS_1008_POLICY_VIOLATION)

        with ExitStack() as watch:

            async def say(message: Message) -> None:
                await send(message)
                if message["type"] == "websocket.accept" and (token := token_of(caller)):
                    watch.enter_context(self._context.club.people.sockets.watching(token, end))

            await self._app(scope, receive, say)
