"""The list of public tables."""

import asyncio
import gzip
from collections.abc import Iterable, Set
from functools import cached_property, partial

import msgspec

from kozyr.club.cluster.clock import now
from kozyr.club.lobby.listing import LobbyLine, is_shown
from kozyr.store.blocks import kept_from
from kozyr.store.engine.database import Database
from kozyr.store.listings import Listings

LINES_SHOWN = 300
REFRESH_AFTER = 1_000


class Page:
    """The lobby at one moment. Everybody gets the same one, so it is written out once."""

    def __init__(self, stored: Iterable[str] = ()) -> None:
        self.json = f"[{','.join(line for line in stored if is_shown(line))}]".encode()
        self.gzipped = gzip.compress(self.json, compresslevel=3)

    @cached_property
    def lines(self) -> list[LobbyLine]:
        lines: list[LobbyLine] = msgspec.json.decode(self.json)
        return lines

    def without(self, people: Set[str]) -> list[LobbyLine]:
        return [
            line
            for line in self.lines
            if not any(seat["person"] in people for seat in line["seats"])
        ]


class Lobby:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listings = Listings(database)
        self._page = Page()
        self._read_at = 0

    async def page(self) -> Page:
        if now() - self._read_at >= REFRESH_AFTER:
            self._read_at = now()
            self._page = await asyncio.to_thread(Page, await self._listings.lines(LINES_SHOWN))
        return self._page

    async def kept_from(self, person: str) -> set[str]:
        """The people whose tables they are not offered."""
        return await self._database.look_up(partial(kept_from, person=person))
