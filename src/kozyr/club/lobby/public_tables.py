"""The list of public tables, and clearing away those that people have walked off from."""

import asyncio
import gzip
from collections.abc import Awaitable, Callable, Iterable
from functools import cached_property, partial

import msgspec

from kozyr.club.chores import attempt
from kozyr.club.clock import now
from kozyr.club.events import THE_CLUB, Abandoned, Event, SeatCleared
from kozyr.club.live_table import LiveTable
from kozyr.club.lobby.listing import LobbyLine, is_shown
from kozyr.club.seating import STAND_IN, vacate
from kozyr.club.table import Table
from kozyr.store.listings import Listings

LINES_SHOWN = 300
REFRESH_AFTER = 1_000
TIDY_EVERY_SECONDS = 5
# In milliseconds. A host may be away in a messenger, sending the link.
PATIENCE = {"no_show": 20_000, "playing": 60_000, "waiting": 180_000}


def _missing(table: Table, connected: frozenset[str]) -> dict[str, int]:
    """The people whom the table is waiting for, and how long it waits for each."""
    if table.is_over:
        return {}
    expected = {seat.held_for: PATIENCE["no_show"] for seat in table.seats if seat.held_for}
    # When only stand-ins are playing, the table waits for any of their people.
    awaited = table.playing_people or table.people
    return expected | dict.fromkeys(awaited - connected, PATIENCE[table.status])


def _without(table: Table, person: str) -> list[Event]:
    index = table.seat_of(person)
    if not table.playing_people:
        return [] if table.is_over or table.must_be_played_out else [Abandoned(THE_CLUB)]
    if index is not None:
        return vacate(table, index, THE_CLUB)
    held = [index for index, seat in enumerate(table.seats) if seat.held_for == person]
    return [
        SeatCleared(THE_CLUB, each, STAND_IN if table.opened.matched else None) for each in held
    ]


class Page:
    """The lobby at one moment. Everybody gets the same one, so it is written out once."""

    def __init__(self, stored: Iterable[str] = ()) -> None:
        self.json = f"[{','.join(line for line in stored if is_shown(line))}]".encode()
        self.gzipped = gzip.compress(self.json, compresslevel=3)

    @cached_property
    def lines(self) -> list[LobbyLine]:
        lines: list[LobbyLine] = msgspec.json.decode(self.json)
        return lines


class Lobby:
    def __init__(self, listings: Listings, find: Callable[[str], Awaitable[LiveTable]]) -> None:
        self._listings = listings
        self._find = find
        self._page = Page()
        self._read_at = 0
        # Only in memory: a node that has just started counts afresh, so downtime is not charged.
        self._missed_since: dict[str, dict[str, int]] = {}

    async def page(self) -> Page:
        if now() - self._read_at >= REFRESH_AFTER:
            self._read_at = now()
            self._page = await asyncio.to_thread(Page, await self._listings.lines(LINES_SHOWN))
        return self._page

    async def tidy(self) -> None:
        doubtful = await self._listings.missing_somebody(now())
        self._missed_since = {each: self._missed_since.get(each, {}) for each in doubtful}
        for table_id in doubtful:
            await attempt(partial(self._tidy, table_id))

    async def _tidy(self, table_id: str) -> None:
        live, moment = await self._find(table_id), now()
        missing, known = _missing(live.table, live.connected), self._missed_since[table_id]
        since = self._missed_since[table_id] = {each: known.get(each, moment) for each in missing}

        def give_up_on(person: str, table: Table) -> list[Event]:
            return _without(table, person) if person in _missing(table, live.connected) else []

        for person, patience in missing.items():
            if moment - since[person] >= patience:
                await live.log.change(partial(give_up_on, person))
