"""Coming back to a guest's seat in another browser, which holds other cookies.

The club cannot recognise the claimant, and whoever approves may be the same person. So a claim
shows no hand that has been dealt, everybody is told, and the first holder can end it by joining.
"""

from collections.abc import Container

from kozyr.club.refusal import Refusal
from kozyr.club.table.events import ClaimAnswered, ClaimGranted, Event, SeatClaimed, StoodIn
from kozyr.club.table.opening import badge_of
from kozyr.club.table.seating import STAND_IN, check_not_over, own_seat, seat_at
from kozyr.club.table.state import Table
from kozyr.store.people import Person


def _check_claim(
    table: Table, claimant: str, index: int, connected: Container[str], members: Container[str]
) -> None:
    seat = seat_at(table, index)
    check_not_over(table)
    opened = table.opened
    if table.is_for_strangers or opened.round or opened.fixture or opened.slow:
        message = "A seat can be reclaimed only in a private, casual match of one sitting."
        raise Refusal("not_reclaimable", message)
    has_another_place = claimant in table.participants and table.claimed_by(claimant) != index
    if has_another_place or claimant in table.people:
        raise Refusal("already_seated", "One person holds one seat.")
    if seat.person is None:
        raise Refusal("bad_seats", "That seat is not a person's.")
    if seat.person in members:
        raise Refusal("members_seat", "That seat is a member's. Sign in to take it.")
    if seat.person in connected:
        raise Refusal("seat_connected", "That seat's player is at the table.")


def claim(
    table: Table, person: Person, index: int, connected: Container[str], members: Container[str]
) -> list[Event]:
    if table.booked_by(person.id) == index:
        return []
    _check_claim(table, person.id, index, connected, members)
    if len(table.people) < 2:
        raise Refusal("nobody_to_approve", "There is no other player here to vouch for you.")
    is_pending = table.claimed_by(person.id) == index
    return [] if is_pending else [SeatClaimed(person.id, index, person.name, badge_of(person))]


def answer_claim(
    table: Table,
    person: Person,
    claim_id: int,
    approved: bool,
    connected: Container[str],
    members: Container[str],
) -> list[Event]:
    own = own_seat(table, person)
    for index, seat in enumerate(table.seats):
        if seat.claim and seat.claim.version == claim_id:
            if not approved:
                return [ClaimAnswered(by=person.id, seat=index, approved=False)]
            if index == own:
                raise Refusal("seat_connected", "Another player must approve this.")
            _check_claim(table, seat.claim.by.person, index, connected, members)
            meanwhile = (
                [StoodIn(person.id, index, STAND_IN)] if table.deals and not seat.bot else []
            )
            return [*meanwhile, ClaimGranted(by=person.id, seat=index)]
    raise Refusal("no_claim", "That request has been answered or replaced.")
