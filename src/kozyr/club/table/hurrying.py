"""Going on without somebody, where no clock will: a warning, and then a stand-in or a new host."""

from collections.abc import Container

from kozyr.club.refusal import Refusal
from kozyr.club.table.events import THE_CLUB, Event, HostChanged, Hurried, HurryEnded, StoodIn
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.seating import STAND_IN, own_seat
from kozyr.club.table.state import Table
from kozyr.store.people import Person


def awaited(table: Table) -> str | None:
    """The person without whom the others cannot go on."""
    if (index := table.to_act) is not None:
        seat = table.seats[index]
        return None if table.opened.turn_seconds is not None or seat.bot else seat.person
    is_hosted = table.status == "waiting" and table.has_host and not table.opened.slow
    return table.host if is_hosted else None


def may_hurry_at(table: Table, connected: Container[str], pacing: Pacing) -> int:
    """A host who is there is usually just waiting for a friend, and is given longer."""
    is_hosting = not table.deals and table.host in connected
    return table.moved_at + (pacing.idle_host if is_hosting else pacing.idle)


def hurry(
    table: Table, person: Person, connected: Container[str], pacing: Pacing, at: int
) -> list[Event]:
    own_seat(table, person)
    if table.hurry:
        return []
    if awaited(table) in (None, person.id) or at < may_hurry_at(table, connected, pacing):
        raise Refusal("too_soon", "Nobody has kept the table waiting for long enough.")
    return [Hurried(person.id)]


def end_hurry(table: Table, person: Person) -> list[Event]:
    """The one who was warned is here after all, or the one who warned will wait.

    A player can say so once in a turn, or they could hold the table for ever.
    """
    warned = None if table.has_answered else awaited(table)
    is_concerned = table.hurry and person.id in (table.hurry.by, warned)
    return [HurryEnded(person.id)] if is_concerned else []


def after_the_warning(table: Table) -> list[Event]:
    assert table.hurry
    if table.hurry.by not in table.people:
        return [HurryEnded(THE_CLUB)]
    if table.to_act is None:
        return [HostChanged(table.hurry.by)]
    return [StoodIn(table.hurry.by, table.to_act, STAND_IN)]
