"""Clearing away the seats, offers and listed tables that people have walked off from."""

from collections.abc import Awaitable, Callable
from functools import partial

from kozyr.club.live.live_table import LiveTable
from kozyr.club.table.events import THE_CLUB, Abandoned, Event
from kozyr.club.table.seating import without
from kozyr.club.table.state import Table
from kozyr.club.tasks import attempt
from kozyr.store.clock import Clock
from kozyr.store.participants import Participants

LOOK_EVERY_SECONDS = 5
# In milliseconds. A host may be away in a messenger, sending the link.
PATIENCE = {"no_show": 20_000, "playing": 60_000, "waiting": 180_000}
_ANYBODY = ""


def _missing_before_the_start(table: Table, connected: frozenset[str]) -> dict[str, int]:
    patience = PATIENCE["no_show" if table.opened.matched else "waiting"]
    missing = dict.fromkeys(table.people - connected, patience)
    if table.opened.strangers:  # It has no host to fill a seat, even one that is nobody's.
        return missing if table.is_full else missing | {_ANYBODY: patience}
    is_offer = table.opened.rematch_of is not None
    if is_offer and table.people:
        return missing  # The host decides how long to wait for friends.
    return missing | dict.fromkeys(table.expected, PATIENCE["waiting" if is_offer else "no_show"])


def _missing(table: Table, connected: frozenset[str]) -> dict[str, int]:
    """The people whom the table is waiting for, and how long it waits for each."""
    if table.status == "waiting":
        return _missing_before_the_start(table, connected)
    # In play only a clock brings a stand-in, so what is left to do is to free the lobby's line.
    is_deserted = table.status == "playing" and connected.isdisjoint(table.people)
    closes = is_deserted and table.opened.public and not table.must_be_played_out
    return dict.fromkeys(table.people, PATIENCE["playing"]) if closes else {}


def _give_up_on(person: str, live: LiveTable, table: Table) -> list[Event]:
    if person not in _missing(table, live.connected):
        return []
    closes = table.deals or person == _ANYBODY
    return [Abandoned(THE_CLUB)] if closes else without(table, person, THE_CLUB)


class Lapsing:
    def __init__(
        self, participants: Participants, find: Callable[[str], Awaitable[LiveTable]], clock: Clock
    ) -> None:
        self._clock = clock
        self._participants = participants
        self._find = find
        # Only in memory: a node that has just started counts afresh, so downtime is not charged.
        self._missed_since: dict[str, dict[str, int]] = {}

    async def look(self) -> None:
        doubtful = await self._participants.tables_that_may_lapse(self._clock.now())
        self._missed_since = {each: self._missed_since.get(each, {}) for each in doubtful}
        for table_id in doubtful:
            await attempt(partial(self._look_at, table_id))

    async def _look_at(self, table_id: str) -> None:
        live, moment = await self._find(table_id), self._clock.now()
        missing, known = _missing(live.table, live.connected), self._missed_since[table_id]
        since = self._missed_since[table_id] = {each: known.get(each, moment) for each in missing}
        for person, patience in missing.items():
            if moment - since[person] >= patience:
                await live.log.change(partial(_give_up_on, person, live))
