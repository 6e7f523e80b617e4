"""`GET /api/web/lobby`: the `LobbyLine`s, which every page in the lobby keeps asking for."""

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from kozyr.club.lobby.public_tables import Lobby
from kozyr.server.errors import refusal_response, unavailable
from kozyr.store.errors import StoreError


class LobbyPage:
    """A middleware and not a route, since finding a route would be most of the work."""

    def __init__(self, app: ASGIApp, lobby: Lobby) -> None:
        self._app = app
        self._lobby = lobby

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_wanted = scope.get("method") == "GET" and scope["path"] == "/api/web/lobby"
        answer = await self._reply(Headers(scope=scope)) if is_wanted else self._app
        await answer(scope, receive, send)

    async def _reply(self, asked: Headers) -> Response:
        try:
            page = await self._lobby.page()
        except StoreError:
            return refusal_response(unavailable())
        headers = {"Content-Type": "application/json", "Vary": "Accept-Encoding"}
        if "gzip" not in asked.get("accept-encoding", ""):
            return Response(page.json, headers=headers)
        return Response(page.gzipped, headers=headers | {"Content-Encoding": "gzip"})
