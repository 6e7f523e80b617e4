"""What a table's new entries mean to those who did not make them, and may not be looking."""

from collections.abc import Iterator, Sequence

from kozyr.club.table import events
from kozyr.club.table.applying import after
from kozyr.club.table.events import THE_CLUB, Event
from kozyr.club.table.outcomes import leavers
from kozyr.club.table.state import Table
from kozyr.store.notices import Notice, TableKind

_Happening = tuple[str | None, TableKind, str | None]
"""To whom, what, and by whom."""


def _to_seats(table: Table, event: Event) -> Iterator[_Happening]:
    match event:
        case events.SeatHeld(by=by, person=person, is_offered=True) if table.opened.rematch_of:
            yield person, "rematch", by
        case events.SeatCleared(by=by, seat=index):
            seat = table.seats[index]
            # An offer that was never accepted just goes.
            person_there = seat.person or (None if table.opened.rematch_of else seat.held_for)
            yield person_there, "removed" if by else "seat_lapsed", by
        case events.StoodIn(by=by, seat=index) if not table.seats[index].claim:
            yield table.seats[index].person, "stood_in", by
        case events.Acted(seat=index, bot=str()) if (
            table.opened.slow and not table.seats[index].bot
        ):
            yield table.seats[index].person, "turn_missed", None
        case events.HostChanged(person=person):
            yield table.host, "host_changed", person
        case events.Abandoned(by=by) if len(table.people) > 1 or not table.deals:
            yield from ((person, "table_closed", by) for person in table.people)


def _to_requests(table: Table, event: Event) -> Iterator[_Happening]:
    match event:
        case events.RequestDropped(by=by, person=person) if by == THE_CLUB:
            yield person, "booking_lapsed", by
        case events.ClaimAnswered(seat=index) | events.SeatClaimed(seat=index):
            claim = table.seats[index].claim
            yield claim and claim.by.person, "claim_refused", None  # As after a block.
        case events.ClaimGranted(seat=index) if claim := table.seats[index].claim:
            yield table.seats[index].person, "seat_claimed", claim.by.person
        case events.SeatReturned(by=by, seat=index):
            yield table.seats[index].person, "seat_taken_back", by
        case events.SeatTaken(by=by, seat=index) | events.Acted(by=str(by), seat=index):
            if booking := table.seats[index].booking:
                yield booking.person, "seat_taken_back", by


def _happenings(table: Table, entries: Sequence[Event], at: int) -> Iterator[_Happening]:
    was_over = table.is_over
    for event in entries:
        yield from _to_seats(table, event)
        yield from _to_requests(table, event)
        table = after(table, event, at)
    if table.status == "finished" and table.opened.slow and not was_over:
        yield from ((person, "match_over", None) for person in table.people)
    if table.status == "finished" and table.is_rated and not was_over:
        yield from ((table.seats[index].person, "forfeited", None) for index in leavers(table))


def news_of(before: Table, entries: Sequence[Event], at: int) -> list[Notice]:
    """A tournament tells its own players."""
    return [
        Notice(person, kind, before.id, by_id=by or None, game=before.opened.game)
        for person, kind, by in (() if before.opened.round else _happenings(before, entries, at))
        if person and person != by
    ]
