"""Sitting down, moving and leaving. Each function gives the events to log, or refuses."""

from kozyr.club.events import Abandoned, Event, SeatCleared, SeatTaken, StoodIn
from kozyr.club.opening import bot_level
from kozyr.club.refusal import Refusal
from kozyr.club.table import Seat, Table
from kozyr.store.people import Person

STAND_IN = "normal"


def seat_at(table: Table, index: int) -> Seat:
    if not 0 <= index < len(table.seats):
        raise Refusal("bad_seats", f"This table's seats are 0 to {len(table.seats) - 1}.")
    return table.seats[index]


def own_seat(table: Table, person: Person) -> int:
    index = table.seat_of(person.id)
    if index is None:
        raise Refusal("not_seated", "You have no seat at this table.")
    return index


def check_not_over(table: Table) -> None:
    if table.is_over:
        raise Refusal("table_closed", "This table has closed.")


def _check_waiting(table: Table) -> None:
    check_not_over(table)
    if table.deals:
        raise Refusal("already_started", "The match has already started.")


def _free_seat(table: Table, person: Person, wanted: int | None) -> int:
    held = [index for index, seat in enumerate(table.seats) if seat.held_for == person.id]
    free = held or [i for i, seat in enumerate(table.seats) if seat.is_open and not seat.held_for]
    if wanted is not None:
        seat_at(table, wanted)
    if not free:
        raise Refusal("table_full", "Every seat at this table is taken.")
    if wanted is not None and wanted not in free:
        raise Refusal("seat_taken", f"Seat {wanted} is not free for you.")
    return free[0] if wanted is None else wanted


def join(table: Table, person: Person, wanted: int | None, entropy: str) -> list[Event]:
    index = table.seat_of(person.id)
    if index is None:
        check_not_over(table)
        index = _free_seat(table, person, wanted)
        return [SeatTaken(by=person.id, seat=index, name=person.name, entropy=entropy)]
    seat = table.seats[index]
    if table.deals or not entropy:
        entropy = seat.entropy  # It is fixed at the first deal.
    if table.is_over or (entropy == seat.entropy and not seat.bot):
        return []
    return [SeatTaken(by=person.id, seat=index, name=seat.name, entropy=entropy)]


def move(table: Table, person: Person, wanted: int) -> list[Event]:
    entropy = table.seats[own_seat(table, person)].entropy
    _check_waiting(table)
    index = _free_seat(table, person, wanted)
    return [SeatTaken(by=person.id, seat=index, name=person.name, entropy=entropy)]


def set_seat(table: Table, person: Person, index: int, occupant: str) -> list[Event]:
    """The host opens a seat, or gives it to a bot."""
    if person.id != table.host:
        raise Refusal("not_host", "Only the table's host can change its seats.")
    _check_waiting(table)
    seat_at(table, index)
    level = bot_level(occupant)
    if level and all(seat.bot for other, seat in enumerate(table.seats) if other != index):
        raise Refusal("bad_seats", "A table needs at least one seat that is not a bot.")
    return [SeatCleared(by=person.id, seat=index, bot=level)]


def leave(table: Table, person: Person) -> list[Event]:
    """The others play on with a stand-in. The last person to leave closes the table."""
    index = own_seat(table, person)
    if table.is_over or table.seats[index].bot:
        return []
    if table.playing_people == {person.id}:
        return [Abandoned(by=person.id)]
    if table.deals:
        return [StoodIn(by=person.id, seat=index, bot=STAND_IN)]
    return [SeatCleared(by=person.id, seat=index)]
