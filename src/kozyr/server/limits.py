"""How much a client may send, and how fast. A whole family can share one address."""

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
    "passwords": RateLimitItemPerMinute(60, 10),
    "guesses": RateLimitItemPerMinute(10, 10),
    "account": RateLimitItemPerMinute(300),
    "approaches": RateLimitItemPerMinute(60, 10),
    "reports": RateLimitItemPerMinute(10, 60),
    "exports": RateLimitItemPerMinute(10, 60),
    "deletions": RateLimitItemPerMinute(20, 60),
    "chat": RateLimitItemPerSecond(15, 30),
}


def _too_many() -> Refusal:
    return Refusal("rate_limited", "That is too many requests. Wait a little, and try again.")


class RateLimits:
    def __init__(self, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None

    def count(self, what: str, client: str) -> None:
        """`what` names one of the rates above."""
        if self._limiter and not self._limiter.hit(_RATES[what], what, client):
            raise _too_many()

    def check(self, what: str, client: str) -> None:
        """Without counting, for a limit that only failures use up."""
        if self._limiter and not self._limiter.test(_RATES[what], what, client):
            raise _too_many()

    def forgive(self, what: str, client: str) -> None:
        if self._limiter:
            self._limiter.clear(_RATES[what], what, client)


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
