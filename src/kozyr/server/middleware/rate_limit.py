"""The limits that need no route's help: an address's calls, and a client's open sockets."""

from contextlib import ExitStack, suppress

from starlette.requests import HTTPConnection
from starlette.status import WS_1013_TRY_AGAIN_LATER
from starlette.types import ASGIApp, Receive, Scope, Send

from kozyr.club.refusal import Refusal
from kozyr.server.context import Context, address_of, bearer_token
from kozyr.server.errors import refusal_response


class RateLimit:
    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app = app
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").startswith("/api/"):
            return await self._app(scope, receive, send)
        with ExitStack() as held:
            try:
                self._admit(HTTPConnection(scope), held)
            except Refusal as refusal:
                return await turn_away(refusal, scope, receive, send)
            return await self._app(scope, receive, send)

    def _admit(self, caller: HTTPConnection, held: ExitStack) -> None:
        limits, address = self._context.limits, address_of(caller)
        self._context.proxies.watch(caller)
        limits.count("calls", address)
        if caller.scope["type"] == "websocket":
            held.enter_context(limits.holding_a_socket("address", address))
            if token := bearer_token(caller) or self._context.token_in_cookie(caller):
                held.enter_context(limits.holding_a_socket("token", token))


async def turn_away(refusal: Refusal, scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] != "websocket" or "origin" not in HTTPConnection(scope).headers:
        return await refusal_response(refusal)(scope, receive, send)
    # A page cannot read why its handshake failed, but it can read why its socket closed.
    with suppress(OSError):
        await send({"type": "websocket.accept"})
        closing = {"code": WS_1013_TRY_AGAIN_LATER, "reason": refusal.code}
        await send({"type": "websocket.close", **closing})
    return None
