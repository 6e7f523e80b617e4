"""A closed club asks for its entry code at every route and socket."""

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from kozyr.club.refusal import Refusal
from kozyr.server.context import Context
from kozyr.server.entry import check_entry
from kozyr.server.errors import refusal_response

# Just enough for the page that asks for the code. The calendar feeds check their own callers.
_OPEN_TO_ALL = re.compile(
    r"/(healthz|livez|api/web/(hello|enter)|api/(tournaments|leagues/\w+/calendar)\.ics"
    r"|(assets/([\w.-]+/)?)?[\w.-]+\.\w+)"
)


class ClosedClub:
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
        return await self._app(scope, receive, send)
