"""Offering a rematch, and taking the offer down when its table closes."""

from collections.abc import Awaitable, Callable, Container, Sequence
from functools import partial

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
from kozyr.club.table.state import Table
from kozyr.club.tasks import attempt, spawn
from kozyr.store.engine.database import Database
from kozyr.store.friends import with_ids
from kozyr.store.people import Person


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
    )


def open_rematch(
    table: Table, host: Person, order: Sequence[int] | None, in_the_club: Container[str]
) -> list[Event]:
    """The same company at a new table. `order` has the old seat of each new one.

    People's seats are only held, since each must see the new commitment before sending entropy.
    """
    if table.seat_of(host.id) is None:
        raise Refusal("not_seated", "Only the table's players can offer a rematch.")
    if table.opened.round:
        raise Refusal("table_closed", "A tournament's table has no rematch.")
    if not table.is_over:
        raise Refusal("not_finished", "The match is not over yet.")
    seats = list(range(len(table.seats)))
    if order is not None and sorted(order) != seats:
        raise Refusal("bad_seats", "The new order must name each seat once.")
    if order is not None and table.has_strangers:
        raise Refusal("bad_seats", "A rematch of a listed table keeps its seats.")
    events = open_table(_plan(table), host)
    for index, seat in enumerate(table.seats[former] for former in order or seats):
        if seat.person and seat.person in in_the_club:
            events.append(SeatHeld(host.id, index, seat.person, seat.name, seat.invited_by))
        elif seat.bot and not seat.person:
            events.append(SeatCleared(by=host.id, seat=index, bot=seat.bot))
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
        company = await self._database.read(partial(with_ids, ids=old.table.people))
        in_the_club = {each.id for each in company if not each.banned}
        opening, known = open_rematch(old.table, person, order, in_the_club), old.table.rematch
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
