"""Taking one's data away: a copy of it, or the whole account."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from kozyr.club.clock import now
from kozyr.club.live_table import LiveTable
from kozyr.club.people.open_sockets import OpenSockets
from kozyr.club.table import Seat
from kozyr.store import personal_data
from kozyr.store.accounts import bots_of
from kozyr.store.database import Database
from kozyr.store.people import Person

LOOK_BACK = 60_000
"""Long enough for a deletion to be committed, and for a table read before it to be loaded."""


def _unnamed(seat: Seat, deleted: set[str]) -> Seat:
    if seat.booking and seat.booking.by in deleted:
        seat = replace(seat, booking=replace(seat.booking, name=""))
    return replace(seat, name="") if (seat.person or seat.held_for) in deleted else seat


def _blank_names(live: LiveTable, deleted: set[str]) -> None:
    seats = tuple(_unnamed(seat, deleted) for seat in live.table.seats)
    if seats != live.table.seats:
        live.log.table = replace(live.table, seats=seats)
        live.tell_watchers()


class PersonalData:
    def __init__(self, database: Database, sockets: OpenSockets, hall: Iterable[LiveTable]) -> None:
        self._database = database
        self._sockets = sockets
        self._hall = hall
        self._checked_at = 0

    async def export(self, person: Person) -> dict[str, Any]:
        return await self._database.read(lambda db: personal_data.export(db, person.id))

    async def delete(self, person: Person) -> list[Person]:
        """With their bot accounts. Returns all who are gone."""
        gone = [*await self._database.read(lambda db: bots_of(db, person.id)), person]
        naming = []
        for each in gone:
            search = partial(personal_data.entries_naming, person_id=each.id)
            naming += await self._database.read(search)

        def delete(db: Connection) -> None:
            for entry in naming:
                personal_data.rewrite_entry(db, *entry)
            for each in gone:
                personal_data.erase(db, each.id, now())

        await self._database.write(delete, person.id)
        self._sockets.revoked()
        await self.forget_deleted()
        return gone

    async def forget_deleted(self) -> None:
        """The tables in this node's memory were replayed before their logs lost those names."""
        since, moment = (self._checked_at or now()) - LOOK_BACK, now()
        if deleted := await self._database.read(lambda db: personal_data.deleted_since(db, since)):
            for live in self._hall:
                _blank_names(live, deleted)
        self._checked_at = moment
