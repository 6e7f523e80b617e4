"""An address's share of the node's time, so that no route is dear enough to hold up everybody."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import ExitStack

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kozyr.server.context import Context, address_of
from kozyr.server.errors import RateLimited
from kozyr.server.middleware.rate_limit import turn_away
from kozyr.store.cpu_time import Meter

SHARE_OF_A_CORE = 0.75
SECONDS_OF_CREDIT = 1.0
BEGUN_AT_ONCE = 4
SECONDS_IN_A_PLACE = 0.02
"""A call that lasts longer, as one that waits for a bot does, lets the next one begin."""
LONGEST_WAIT = 10
_FREE = ("/livez", "/healthz")


class _Share:
    def __init__(self) -> None:
        self.called_at = 0.0
        self._places = asyncio.Semaphore(BEGUN_AT_ONCE)
        self._paid_up_at = 0.0

    @property
    def is_unused(self) -> bool:
        return max(self._paid_up_at, self.called_at + LONGEST_WAIT) <= time.monotonic()

    def charge(self, seconds: float) -> None:
        since = max(self._paid_up_at, time.monotonic() - seconds)
        self._paid_up_at = since + seconds / SHARE_OF_A_CORE

    async def take_place(self) -> Callable[[], None]:
        """A cost is known only afterwards, so few may begin at once. Gives the way to leave."""
        with ExitStack() as waiting:
            await self._places.acquire()
            waiting.callback(self._places.release)
            # Even with nothing owed, or calls that never wait would all run in one loop turn.
            await asyncio.sleep(max(0, self._paid_up_at - SECONDS_OF_CREDIT - time.monotonic()))
            place = waiting.pop_all()
        place.callback(
            asyncio.get_running_loop().call_later(SECONDS_IN_A_PLACE, place.close).cancel
        )
        return place.close


class TimeShare:
    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app = app
        self._context = context
        self._shares: OrderedDict[str, _Share] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"] in _FREE:
            return await self._app(scope, receive, send)
        share = self._share_of(HTTPConnection(scope))
        with ExitStack() as call:
            try:
                async with asyncio.timeout(LONGEST_WAIT):
                    call.callback(await share.take_place())
            except TimeoutError:
                self._context.limits.note_refusal("time")
                return await turn_away(RateLimited(LONGEST_WAIT), scope, receive, send)
            meter = Meter(share.charge)
            call.callback(meter.stop)

            async def answer(message: Message) -> None:
                if message["type"] == "websocket.accept":  # Its messages have a rate of their own.
                    call.close()
                await send(message)

            return await meter.run(self._app(scope, receive, answer))

    def _share_of(self, caller: HTTPConnection) -> _Share:
        while self._shares and next(iter(self._shares.values())).is_unused:
            self._shares.popitem(last=False)
        address = self._context.proxies.likeliest_address(caller) or address_of(caller)
        share = self._shares.setdefault(address, _Share())
        self._shares.move_to_end(address)
        share.called_at = time.monotonic()
        return share
