"""The list of public tables. A node reads it once for everybody who is looking."""

import asyncio
from collections.abc import Mapping, Set
from functools import partial
from typing import Literal, TypedDict

import msgspec

from kozyr.club.lobby.listing import LobbyLine, is_shown
from kozyr.store.blocks import kept_from
from kozyr.store.engine.database import Database
from kozyr.store.listings import Listings

LINES_SHOWN = 300
REFRESH_AFTER = 500


class LobbyMessage(TypedDict):
    type: Literal["lobby"]
    lines: list[LobbyLine]
    """New or changed. A socket's first message has them all."""
    gone: list[str]


class Page:
    """The lobby at one moment. A line that has not changed is the same object on the next page."""

    def __init__(self, parsed: Mapping[str, LobbyLine]) -> None:
        self.parsed = parsed
        self._lines = {line["id"]: line for line in parsed.values() if is_shown(line)}

    def without(self, people: Set[str]) -> Mapping[str, LobbyLine]:
        if not people:
            return self._lines
        return {
            table: line
            for table, line in self._lines.items()
            if people.isdisjoint(seat["person"] for seat in line["seats"])
        }


def lobby_changes(old: Mapping[str, LobbyLine], new: Mapping[str, LobbyLine]) -> LobbyMessage:
    changed = [line for table, line in new.items() if old.get(table) is not line]
    return {"type": "lobby", "lines": changed, "gone": list(old.keys() - new.keys())}


class Lobby:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._clock = database.clock
        self._listings = Listings(database)
        self._page = Page({})
        self._read_at = 0
        self._reading = asyncio.Lock()

    async def page(self) -> Page:
        async with self._reading:
            if self._clock.now() - self._read_at >= REFRESH_AFTER:
                await self._refresh()
            return self._page

    async def kept_from(self, person: str) -> set[str]:
        """The people whose tables they are not offered."""
        return await self._database.look_up(partial(kept_from, person=person))

    async def _refresh(self) -> None:
        stored, known = await self._listings.lines(LINES_SHOWN), self._page.parsed
        self._read_at = self._clock.now()
        if stored != list(known):
            parsed = {text: known.get(text) or msgspec.json.decode(text) for text in stored}
            self._page = Page(parsed)
