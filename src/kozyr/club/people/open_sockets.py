"""Ending the sockets of tokens that have been revoked or banned, on whichever node they are."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from kozyr.club.people.credentials import hashed
from kozyr.store.engine.bus import Bus
from kozyr.store.engine.database import Database
from kozyr.store.people import still_good

CHANNEL = "revoked"
CHECKED_AT_ONCE, SECONDS_BETWEEN_BATCHES = 200, 0.03
"""Thousands in one go would slow the tables noticeably."""


class OpenSockets:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus
        self._tokens: dict[Callable[[], None], str] = {}

    @contextmanager
    def watching(self, token: str, end: Callable[[], None]) -> Iterator[None]:
        """A stranger's token is ""."""
        self._tokens[end] = token and hashed(token)
        try:
            yield
        finally:
            self._tokens.pop(end, None)

    def revoked(self) -> None:
        """Have every node check now, and not at its next round."""
        self._bus.publish(CHANNEL, b"")

    def end_all(self) -> None:
        """On this node. Each page connects again, if it still may."""
        ending, self._tokens = self._tokens, {}
        for end in ending:
            end()

    async def check(self) -> None:
        watched = [(end, token_hash) for end, token_hash in self._tokens.items() if token_hash]
        for first in range(0, len(watched), CHECKED_AT_ONCE):
            await asyncio.sleep(SECONDS_BETWEEN_BATCHES if first else 0)
            some = dict(watched[first : first + CHECKED_AT_ONCE])
            good = await self._database.read(partial(still_good, token_hashes=set(some.values())))
            for end, token_hash in some.items():
                if token_hash not in good and end in self._tokens:
                    del self._tokens[end]
                    end()
