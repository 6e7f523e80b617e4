"""Taking a ban, a deletion or a moderator's renaming to everything that the person is in.

The measure's own commit marks the person, and any node then does what is left. Every step may be
done twice, so a crash loses nothing, and a second pass catches the calls that were under way.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from kozyr.club.live.registry import Registry
from kozyr.club.people.open_sockets import OpenSockets
from kozyr.club.people.rights import PROBATION
from kozyr.club.refusal import Refusal
from kozyr.club.table.applying import renamed
from kozyr.club.table.events import THE_CLUB, Event, Renamed
from kozyr.club.table.seating import without
from kozyr.club.table.state import Table
from kozyr.club.tasks import attempt
from kozyr.store import follow_ups, personal_data
from kozyr.store.clock import now
from kozyr.store.engine.database import Database
from kozyr.store.entrants import rename_entrant
from kozyr.store.follow_ups import Amended
from kozyr.store.participants import Participants

SECOND_PASS_AFTER = 30_000
LOOK_BACK = 60_000
"""Long enough for a measure to be committed, and for a table read before it to be loaded."""
_A_DAY = 24 * 3_600_000
_PEOPLE_AT_ONCE, _ENTRIES_AT_ONCE = 20, 50


def _at_table(person: Amended, table: Table) -> list[Event]:
    """The lobby's line is rewritten only with a new entry, so an erased name needs one too."""
    is_renamed = (person.name_locked or person.deleted_at) and not table.is_over
    renaming: list[Event] = [Renamed(person.id, person.name)] if is_renamed else []
    is_gone = person.banned or person.deleted_at
    return renaming + (without(table, person.id, THE_CLUB) if is_gone else [])


def _finish(db: Connection, person: Amended) -> None:
    again_at: int | None = person.amended_at + SECOND_PASS_AFTER
    if person.name_locked:
        rename_entrant(db, person.id, person.name)
    if person.deleted_at:
        personal_data.erase(db, person.id)
    if now(db) >= person.amended_at + SECOND_PASS_AFTER:
        again_at = None
    if person.deleted_at and not personal_data.forget_address(db, person.id, now(db) - PROBATION):
        again_at = again_at or now(db) + _A_DAY
    follow_ups.put_off(db, person, again_at)


class FollowUps:
    def __init__(
        self,
        database: Database,
        sockets: OpenSockets,
        registry: Registry,
        leave_contests: Callable[[str], Awaitable[None]],
    ) -> None:
        self._database = database
        self._clock = database.clock
        self._sockets = sockets
        self._registry = registry
        self._leave_contests = leave_contests
        self._participants = Participants(database)
        self._working = asyncio.Lock()
        self._names_read_at = 0

    async def after_a_measure(self) -> None:
        """So that it shows everywhere by the time that its call is answered."""
        self._sockets.revoked()
        await attempt(self.work)

    async def work(self) -> None:
        async with self._working:
            await self._refresh_names()
            due = partial(follow_ups.due, moment=self._clock.now(), most=_PEOPLE_AT_ONCE)
            for person in await self._database.read(due):
                await attempt(partial(self._follow_up, person))

    async def _follow_up(self, person: Amended) -> None:
        if person.deleted_at or person.name_locked:
            await self._rename_in_logs(person)
        if person.deleted_at or person.banned:
            await self._leave_contests(person.id)
        for table_id in await self._participants.tables_of(person.id):
            with suppress(Refusal):  # Its log is damaged.
                live = await self._registry.table(table_id)
                await live.log.catch_up()
                await live.log.change(partial(_at_table, person))
        await self._database.write(partial(_finish, person=person), person.id)

    async def _rename_in_logs(self, person: Amended) -> None:
        search = partial(personal_data.entries_to_rename, person_id=person.id, name=person.name)
        entries = await self._database.read(search)
        for first in range(0, len(entries), _ENTRIES_AT_ONCE):
            some = entries[first : first + _ENTRIES_AT_ONCE]
            await self._database.write(partial(personal_data.rewrite_entries, rewritten=some))

    async def _refresh_names(self) -> None:
        """The tables in this node's memory were replayed before their logs were rewritten."""
        since, moment = (self._names_read_at or self._clock.now()) - LOOK_BACK, self._clock.now()
        names = await self._database.read(partial(follow_ups.names_changed_since, moment=since))
        for live in self._registry if names else ():
            before = live.table
            named = before.participants.union(seat.held_for or "" for seat in before.seats)
            for person in named & names.keys():
                live.log.table = renamed(live.table, person, names[person])
            if live.table.seats != before.seats:
                live.tell_watchers()
        self._names_read_at = moment
