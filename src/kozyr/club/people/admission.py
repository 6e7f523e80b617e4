"""Who may come to a table. Every way to a seat passes here, in the commit that would give it."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection

from kozyr.club.people.rights import check_may_meet_strangers, check_not_banned, no_person
from kozyr.club.quotas import Quota, Quotas
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Event, SeatBooked, SeatClaimed, SeatHeld, SeatTaken
from kozyr.club.table.seating import table_full
from kozyr.club.table.state import Table
from kozyr.store import participants
from kozyr.store.accounts import accounts_of
from kozyr.store.blocks import blocked_by, blockers_of
from kozyr.store.clock import now
from kozyr.store.engine.database import Query
from kozyr.store.participants import Use
from kozyr.store.people import find_person, undeleted

SEATS = Quota("too_many_seats", "seats at listed or rated tables", participants.SEATS, 3, 40)
LISTINGS = Quota("too_many_listed", "listed tables waiting", participants.LISTINGS, 2, 15)


class Unwelcome(Refusal):
    """Somebody at the table has blocked them. It reads like any full table, to reveal nothing."""

    def __init__(self) -> None:
        usual = table_full()
        super().__init__(usual.code, usual.message)


def uses_at(table: Table) -> dict[str, Use]:
    """A seat that somebody else holds for a person is none of their doing."""
    uses: dict[str, Use] = {} if table.is_over else dict.fromkeys(table.participants, "")
    if not uses or not table.is_for_strangers:
        return uses
    if table.deals and table.is_rated:
        return uses | dict.fromkeys(table.people, "rated")
    booked = (seat.booking.person for seat in table.seats if seat.booking)
    for person in (*table.playing_people, *booked):
        uses[person] = "seat"
    if not table.deals and table.host in uses:
        uses[table.host] = "listing" if table.opened.public and table.has_host else "seat"
    return uses


def _asker(event: Event) -> str | None:
    if isinstance(event, SeatHeld):
        return event.person if event.by == event.person else None
    return event.by if isinstance(event, (SeatTaken, SeatBooked, SeatClaimed)) else None


def _check_blocks(db: Connection, table: Table, person: str) -> None:
    """At a link-only table the host chooses the company, and a guest's block must not undo that."""
    company = {table.host}
    if table.met_as_strangers:
        if table.participants & blocked_by(db, person):
            raise Refusal("blocked_here", "Somebody whom you have blocked is at this table.")
        company |= table.participants - table.expected  # Those are refused when they come.
    if (company - {person}) & blockers_of(db, person):
        raise Unwelcome


def _admit(db: Connection, table: Table, person_id: str, quotas: Quotas) -> None:
    person = find_person(db, person_id) if undeleted(db, [person_id]) else None
    if person is None:
        raise no_person()
    check_not_banned(person)
    _check_blocks(db, table, person_id)
    if not table.is_for_strangers:
        return
    check_may_meet_strangers(person, now(db))
    if accounts_of(db, person_id) & table.participants != {person_id}:
        raise Refusal("own_account", "Another of your accounts is at this table.")
    quotas.check(db, SEATS, person_id)
    if uses_at(table).get(person_id) == "listing":
        quotas.check(db, LISTINGS, person_id)


def admission(
    before: Table, table: Table, events: Sequence[Event], quotas: Quotas
) -> list[Query[None]]:
    """Writes that refuse, and so undo the entries, if a newcomer may not be there."""
    if table.tournament:
        return []  # Its players were admitted on entering, and no block may change who meets whom.
    newcomers = set(filter(None, map(_asker, events))) - (before.participants - before.expected)
    return [partial(_admit, table=table, person_id=each, quotas=quotas) for each in newcomers]
