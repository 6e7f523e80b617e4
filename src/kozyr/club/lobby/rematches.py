"""Offering a rematch, and taking the offer down when its table closes."""

from collections.abc import Awaitable, Callable, Mapping, Sequence, Set
from functools import partial
from typing import TypeAlias

from sqlalchemy import Connection

from kozyr.club.live.live_table import LiveTable
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import (
    Event,
    Practice,
    RematchOffered,
    RematchWithdrawn,
    SeatCleared,
    SeatHeld,
)
from kozyr.club.table.opening import TablePlan, can_be_rated, open_table
from kozyr.club.table.seat import Seat
from kozyr.club.table.state import Table
from kozyr.club.tasks import attempt, spawn
from kozyr.store.blocks import blocked_by
from kozyr.store.engine.database import Database
from kozyr.store.friends import with_ids
from kozyr.store.people import Person

Company: TypeAlias = Mapping[str, Set[str]]
"""The players who are still in the club, each with the people whom they have blocked."""


def _plan(table: Table) -> TablePlan:
    old = table.opened
    return TablePlan(
        old.game,
        old.options,
        ["open"] * len(table.seats),
        old.pace,
        old.turn_seconds,
        old.reserve_seconds,
        rated=old.rated and can_be_rated(old),
        spectators=old.spectators,
        language=old.language,
        practice=old.practice and Practice(),
        rematch_of=table.id,
        strangers=table.has_strangers,
        slow=old.slow,
    )


def _company(db: Connection, table: Table) -> Company:
    return {one.id: blocked_by(db, one.id) for one in with_ids(db, table.people) if not one.banned}


def _held(table: Table, host: str, index: int, seat: Seat, company: Company) -> list[Event]:
    if not seat.person:
        return [SeatCleared(by=host, seat=index, bot=seat.bot)] if seat.bot else []
    # Among strangers admission refuses the whole offer instead, since nobody could fill the seat.
    is_unwanted = seat.person in company.get(host, ()) and not table.has_strangers
    if seat.person not in company or is_unwanted:
        return []
    is_offered = company[seat.person].isdisjoint(table.people if table.has_strangers else {host})
    is_offered = is_offered or seat.person == host
    return [SeatHeld(host, index, seat.person, seat.name, seat.invited_by, is_offered)]


def open_rematch(
    table: Table, host: Person, order: Sequence[int] | None, company: Company
) -> list[Event]:
    """The same company at a new table. `order` has the old seat of each new one.

    People's seats are only held, since each must see the new commitment before sending entropy.
    """
    if table.seat_of(host.id) is None:
        raise Refusal("not_seated", "Only the table's players can offer a rematch.")
    if table.opened.round:
        raise Refusal("table_closed", "A tournament's table, or a day's deals, has no rematch.")
    if not table.is_over:
        raise Refusal("not_finished", "The match is not over yet.")
    seats = list(range(len(table.seats)))
    if order is not None and sorted(order) != seats:
        raise Refusal("bad_seats", "The new order must name each seat once.")
    if order is not None and table.has_strangers:
        raise Refusal("bad_seats", "A rematch of a listed table keeps its seats.")
    events = open_table(_plan(table), host)
    for index, seat in enumerate(table.seats[former] for former in order or seats):
        events += _held(table, host.id, index, seat, company)
    return events


class Rematches:
    def __init__(
        self,
        database: Database,
        find: Callable[[str], Awaitable[LiveTable]],
        open: Callable[[Sequence[Event]], Awaitable[LiveTable]],
    ) -> None:
        self._database = database
        self._find = find
        self._open = open

    async def offer(self, table_id: str, person: Person, order: Sequence[int] | None) -> Table:
        """The table's one rematch: if two players offer at once, both get the first."""
        old = await self._find(table_id)
        company = await self._database.read(partial(_company, table=old.table))
        opening, known = open_rematch(old.table, person, order, company), old.table.rematch
        if known and not (await self._find(known.table)).table.abandoned:
            return (await self._find(known.table)).table
        new = await self._open(opening)
        offer = RematchOffered(by=person.id, table=new.table.id)
        table = await old.log.change(
            lambda table: [offer] if table.rematch in (known, None) else []
        )
        if table.rematch and table.rematch != offer:
            await new.close_unplayed()
            new = await self._find(table.rematch.table)
        return new.table

    def after_closing(self, table: Table) -> None:
        """If this is lost, whoever accepts the offer makes a new one."""
        if table.opened.rematch_of and not table.deals:
            spawn(attempt(partial(self._withdraw, table.opened.rematch_of, table.id)))

    async def _withdraw(self, old: str, closed: str) -> None:
        def withdraw(table: Table) -> list[Event]:
            return [RematchWithdrawn()] if table.rematch and table.rematch.table == closed else []

        await (await self._find(old)).log.change(withdraw)
