"""Sitting down, moving and leaving. Each function gives the events to log, or refuses."""

import math
import secrets
from collections.abc import Container, Set
from dataclasses import dataclass

from kozyr.club.refusal import Refusal
from kozyr.club.table.events import (
    THE_CLUB,
    Abandoned,
    Badge,
    Event,
    RequestDropped,
    SeatBooked,
    SeatCleared,
    SeatKept,
    SeatReturned,
    SeatsSwapped,
    SeatTaken,
    StoodIn,
    WentMissing,
)
from kozyr.club.table.opening import badge_of, bot_level
from kozyr.club.table.seat import STARTING_RATING, Seat
from kozyr.club.table.state import Table
from kozyr.store.people import Person

STAND_IN = "normal"


@dataclass(frozen=True)
class Arrival:
    """A person who wants a seat, with their standing in this game."""

    person: Person
    rating: int = STARTING_RATING
    wait_ms: int = 0
    """What is left of a wait for leaving matches."""
    key: str | None = None
    """From a link that keeps a partner's seat."""

    @property
    def badge(self) -> Badge:
        return badge_of(self.person, self.rating)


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


def table_full() -> Refusal:
    return Refusal("table_full", "No seat is to be had at this table.")


def _is_for(seat: Seat, arrival: Arrival) -> bool:
    has_key = seat.kept is not None and seat.kept.key == arrival.key
    return has_key or seat.held_for == arrival.person.id


def _free_seat(table: Table, arrival: Arrival, wanted: int | None) -> int:
    held = [index for index, seat in enumerate(table.seats) if _is_for(seat, arrival)]
    free = held or [index for index, seat in enumerate(table.seats) if seat.is_free]
    if wanted is not None:
        seat_at(table, wanted)
    if arrival.key and not held:
        raise Refusal("link_expired", "The seat that this link kept is no longer kept.")
    if not free:
        raise table_full()
    if wanted is not None and wanted not in free:
        raise Refusal("seat_taken", f"Seat {wanted} is not free for you.")
    return free[0] if wanted is None else wanted


def check_not_waiting_out(wait_ms: int) -> None:
    if wait_ms:
        minutes = math.ceil(wait_ms / 60_000)
        message = f"You have left matches unfinished. Public and rated play opens in {minutes} min."
        raise Refusal("must_wait", message)


def _check_welcome(table: Table, arrival: Arrival) -> None:
    opened = table.opened
    check_not_over(table)
    if table.is_for_strangers:
        check_not_waiting_out(arrival.wait_ms)
    if opened.public and arrival.person.id in table.removed:
        raise Refusal("removed", "The host has taken you off this table.")
    is_expected = any(_is_for(seat, arrival) for seat in table.seats)
    if opened.ratings and not is_expected:
        lowest, highest = opened.ratings
        if not lowest <= arrival.rating <= highest:
            raise Refusal("out_of_range", f"This table is for ratings {lowest} to {highest}.")


def out_of_tournament() -> Refusal:
    return Refusal("out_of_tournament", "You are out of this tournament.")


def join(table: Table, arrival: Arrival, wanted: int | None, entropy: str) -> list[Event]:
    person = arrival.person
    index = table.seat_of(person.id)
    if (lent := table.first_held_by(person.id)) is not None:
        check_not_over(table)
        return [SeatReturned(person.id, lent)]
    if index is None:
        _check_welcome(table, arrival)
        index = _free_seat(table, arrival, wanted)
        # A tournament keeps the names that it began with, since a new one could spell a hand.
        name = table.seats[index].name if table.opened.round else person.name
        return [SeatTaken(person.id, index, name, entropy, arrival.badge)]
    if person.id in table.barred:
        raise out_of_tournament()
    seat = table.seats[index]
    if table.deals or not entropy:
        entropy = seat.entropy  # It is fixed at the first deal.
    if table.is_over or (entropy == seat.entropy and not seat.bot):
        return []
    return [SeatTaken(person.id, index, seat.name, entropy, seat.badge)]


def book(table: Table, arrival: Arrival) -> list[Event]:
    """A bot's seat at a public table, from the next deal. A bot's presence makes it casual."""
    person = arrival.person
    if table.seat_of(person.id) is not None or table.booked_by(person.id) is not None:
        return []
    _check_welcome(table, arrival)
    for index, seat in enumerate(table.seats):
        if table.opened.public and table.deals and not seat.person and not seat.booking:
            return [SeatBooked(person.id, index, person.name, arrival.badge)]
    raise table_full()


def _kept_seats_freed(table: Table, keeper: str | None) -> list[Event]:
    """A kept seat is a partner's, so it goes free when its keeper moves or goes."""
    kept = (i for i, seat in enumerate(table.seats) if seat.kept and seat.kept.by == keeper)
    return [SeatCleared(THE_CLUB, index) for index in kept]


def move(table: Table, person: Person, wanted: int) -> list[Event]:
    seat = table.seats[own_seat(table, person)]
    _check_waiting(table)
    index = _free_seat(table, Arrival(person), wanted)
    taken = SeatTaken(person.id, index, seat.name, seat.entropy, seat.badge)
    return [*_kept_seats_freed(table, person.id), taken]


def keep_for_partners(table: Table, person: Person, wanted: Set[int]) -> list[Event]:
    """One link serves all the seats that a player keeps."""
    held = table.held_for(person.id)
    partners = table.partners_of(own_seat(table, person) if held is None else held)
    _check_waiting(table)
    if not all(index in partners and table.seats[index].is_free for index in wanted):
        raise Refusal("seat_taken", "There is no free partner's seat to keep.")
    key = table.key_kept_by(person.id) or secrets.token_hex(4)
    return [SeatKept(person.id, index, key) for index in sorted(wanted)]


def _check_host(table: Table, person: Person) -> None:
    if person.id != table.host or not table.has_host:
        raise Refusal("not_host", "Only the table's host can change its seats.")
    _check_waiting(table)


def swap(table: Table, person: Person, one: int, other: int) -> list[Event]:
    _check_host(table, person)
    movers = [seat_at(table, index) for index in (one, other)]
    keepers = {seat.kept.by if seat.kept else seat.person for seat in movers}
    freed = [event for keeper in keepers for event in _kept_seats_freed(table, keeper)]
    return [*freed, SeatsSwapped(person.id, (one, other))]


def set_seat(table: Table, person: Person, index: int, occupant: str) -> list[Event]:
    """The host opens a seat, or gives it to a bot."""
    _check_host(table, person)
    freed = _kept_seats_freed(table, seat_at(table, index).person)
    level, seat = bot_level(occupant, table.opened.game), table.seats[index]
    if table.is_for_strangers and person.id in (seat.person, seat.held_for):
        raise Refusal("bad_seats", "To give up your own seat, leave the table.")
    if level and all(each.bot for other, each in enumerate(table.seats) if other != index):
        raise Refusal("bad_seats", "A table needs at least one seat that is not a bot.")
    return [*freed, SeatCleared(by=person.id, seat=index, bot=level)]


def _before_the_start(table: Table, index: int, by: str) -> list[Event]:
    """A quick match, a fixture, or strangers' rematch, is for the whole company or none."""
    if table.is_quick_match:
        return [SeatCleared(by, index), Abandoned(by)]
    seat = table.seats[index]
    person = seat.person or seat.held_for
    is_last = table.people == {person} or table.participants == {person}
    if table.opened.strangers or table.opened.fixture or (is_last and not table.opened.round):
        return [Abandoned(by)]
    successor = STAND_IN if table.opened.matched else None
    return [*_kept_seats_freed(table, person), SeatCleared(by, index, successor)]


def _vacate(table: Table, index: int, by: str) -> list[Event]:
    """The others play on with a stand-in. The last to go closes a table that is casual."""
    seat = table.seats[index]
    if not table.deals:
        return _before_the_start(table, index, by)
    is_last = {seat.person} in (table.playing_people, table.people)
    if is_last and not table.must_be_played_out:
        return [Abandoned(by)]
    return [] if seat.bot else [StoodIn(by, index, STAND_IN)]


def without(table: Table, person: str, by: str) -> list[Event]:
    """They give up whatever they have at this table: a seat, one held for them, or a request."""
    if table.is_over or person not in table.participants:
        return []
    if (index := table.seat_of(person)) is not None:
        return _vacate(table, index, by)
    if (index := table.held_for(person)) is not None:
        return _before_the_start(table, index, by)
    return [RequestDropped(by, person)]


def leave(table: Table, person: Person, unconnected: Container[str] = ()) -> list[Event]:
    """A stand-in comes only when a clock runs out, so the log is told who had gone already."""
    if person.id not in table.participants:
        own_seat(table, person)
    events = without(table, person.id, person.id)
    others = table.playing_people - {person.id}
    seats = enumerate(seat.person for seat in table.seats)
    missing = tuple(index for index, each in seats if each in others and each in unconnected)
    if missing and table.is_for_strangers and any(isinstance(each, StoodIn) for each in events):
        return [WentMissing(missing), *events]
    return events
