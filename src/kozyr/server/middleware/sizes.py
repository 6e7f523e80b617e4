"""What a request's head and body must be before any route reads it."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kozyr.club.nesting import DEEPEST_NESTING, TooDeep, shallow_json
from kozyr.club.records.reading import LARGEST_FILE
from kozyr.club.refusal import Refusal
from kozyr.server.errors import refusal_response
from kozyr.server.limits import LARGEST_HEAD, LARGEST_MESSAGE


def head_too_large() -> Refusal:
    return Refusal("too_large", "A request's address and headers may be 32 KB at most.")


class SmallHeads:
    """The server itself refuses only a head that is unfinished at four times the size."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = len(scope.get("raw_path", b"")) + len(scope.get("query_string", b""))
        size += sum(len(name) + len(value) for name, value in scope.get("headers", ()))
        answer = refusal_response(head_too_large()) if size > LARGEST_HEAD else self._app
        await answer(scope, receive, send)


def _check_nesting(body: bytes) -> None:
    try:
        shallow_json(body)
    except TooDeep:
        message = f"A body may be nested {DEEPEST_NESTING} deep at most."
        raise Refusal("bad_request", message) from None
    except ValueError:
        pass  # The route says what is wrong with it, if it wants a body.


async def _read(receive: Receive, *, is_record: bool) -> bytes | None:
    """None if the caller has gone. A record's reader names its faults itself."""
    body, more = bytearray(), True
    largest = LARGEST_FILE if is_record else LARGEST_MESSAGE
    while more:
        part = await receive()
        if part["type"] == "http.disconnect":
            return None
        body += part.get("body", b"")
        more = part.get("more_body", False)
        if len(body) > largest:
            raise Refusal("too_large", f"A request's body may be {largest // 1024:,} KB at most.")
    if not is_record:
        _check_nesting(bytes(body))
    return bytes(body)


class SmallJsonBodies:
    """Refuses a large body early. Any other is taken as JSON, which `curl -d` does not declare."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        try:
            body = await _read(receive, is_record=scope["path"] == "/api/web/records")
        except Refusal as refusal:
            return await refusal_response(refusal)(scope, receive, send)
        if body is None:
            return None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        headers = [header for header in scope["headers"] if header[0] != b"content-type"]
        headers.append((b"content-type", b"application/json"))
        return await self._app({**scope, "headers": headers}, replay, send)
