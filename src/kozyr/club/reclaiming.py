"""Coming back to one's seat in another browser, which holds other cookies.

It shows a hand to somebody whom the club cannot recognise. So the seat must be disconnected,
another player must vouch for them, and everybody is told.
"""

from collections.abc import Container

from kozyr.club.events import ClaimAnswered, Event, SeatClaimed
from kozyr.club.refusal import Refusal
from kozyr.club.seating import check_not_over, own_seat, seat_at
from kozyr.club.table import Table
from kozyr.store.people import Person


def _check_claim(table: Table, claimant: str, index: int, connected: Container[str]) -> None:
    seat = seat_at(table, index)
    check_not_over(table)
    if table.opened.public or table.opened.rated or table.opened.round:
        raise Refusal(
            "not_reclaimable", "A seat can be reclaimed only at a private, unrated table."
        )
    if table.seat_of(claimant) is not None:
        raise Refusal("already_seated", "One person holds one seat.")
    if seat.person is None:
        raise Refusal("bad_seats", "That seat is not a person's.")
    if seat.person in connected:
        raise Refusal("seat_connected", "That seat's player is at the table.")


def claim(table: Table, person: Person, index: int, connected: Container[str]) -> list[Event]:
    _check_claim(table, person.id, index, connected)
    if len(table.people) < 2:
        raise Refusal("nobody_to_approve", "There is no other player here to vouch for you.")
    pending = table.seats[index].claim
    return (
        [] if pending and pending.person == person.id else [SeatClaimed(by=person.id, seat=index)]
    )


def answer_claim(
    table: Table, person: Person, claim_id: int, approved: bool, connected: Container[str]
) -> list[Event]:
    own = own_seat(table, person)
    for index, seat in enumerate(table.seats):
        if seat.claim and seat.claim.version == claim_id:
            if approved:
                if index == own:
                    raise Refusal("seat_connected", "Another player must approve this.")
                _check_claim(table, seat.claim.person, index, connected)
            return [ClaimAnswered(by=person.id, seat=index, approved=approved)]
    raise Refusal("no_claim", "That request has been answered or replaced.")
