"""How much a client may send, and how fast. A whole family can share one address."""

from typing import Literal

from limits import RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kozyr.club.refusal import Refusal
from kozyr.server.errors import refusal_response

LARGEST_MESSAGE = 64 * 1024

_RATES = {
    "guests": RateLimitItemPerMinute(600, 10),
    "tables": RateLimitItemPerMinute(200, 10),
    "seats": RateLimitItemPerMinute(300),
    "messages": RateLimitItemPerSecond(1000, 10),
}


class RateLimits:
    def __init__(self, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None

    def count(self, what: Literal["guests", "tables", "seats", "messages"], client: str) -> None:
        if self._limiter and not self._limiter.hit(_RATES[what], what, client):
            raise Refusal(
                "rate_limited", "That is too many requests. Wait a little, and try again."
            )


class SmallJsonBodies:
    """Refuses a large body early. Any other is taken as JSON, which `curl -d` does not declare."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        body, more = b"", True
        while more:
            part = await receive()
            if part["type"] == "http.disconnect":
                return None
            body, more = body + part.get("body", b""), part.get("more_body", False)
            if len(body) > LARGEST_MESSAGE:
                refusal = Refusal("too_large", "A request's body may be 64 KB at most.")
                return await refusal_response(refusal)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        headers = [header for header in scope["headers"] if header[0] != b"content-type"]
        headers.append((b"content-type", b"application/json"))
        return await self._app({**scope, "headers": headers}, replay, send)
