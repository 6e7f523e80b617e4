"""`GET /api/web/lobby`: the `LobbyLine`s, which every page in the lobby keeps asking for."""

import msgspec
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from kozyr.club.refusal import Refusal
from kozyr.server.context import Context
from kozyr.server.errors import refusal_response, unavailable
from kozyr.store.errors import StoreError


class LobbyPage:
    """A middleware and not a route, since finding a route would be most of the work."""

    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app = app
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_wanted = scope.get("method") == "GET" and scope["path"] == "/api/web/lobby"
        answer = await self._reply(HTTPConnection(scope)) if is_wanted else self._app
        await answer(scope, receive, send)

    async def _reply(self, caller: HTTPConnection) -> Response:
        lobby = self._context.club.lobby
        try:
            page, viewer = await lobby.page(), await self._context.identify(caller)
            avoided = await lobby.kept_from(viewer.id) if viewer else None
        except Refusal as refusal:
            return refusal_response(refusal)
        except StoreError:
            return refusal_response(unavailable())
        headers = {"Content-Type": "application/json", "Vary": "Accept-Encoding"}
        if avoided and len(lines := page.without(avoided)) < len(page.lines):
            return Response(msgspec.json.encode(lines), headers=headers)
        if "gzip" not in caller.headers.get("accept-encoding", ""):
            return Response(page.json, headers=headers)
        return Response(page.gzipped, headers=headers | {"Content-Encoding": "gzip"})
