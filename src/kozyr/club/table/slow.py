"""What the club plays for a person at a slow table.

It never plays a card only because their hand leaves no other, since the speed would tell the rest.
"""

from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Acted, AnsweredAhead, Event
from kozyr.club.table.seating import check_not_over, own_seat
from kozyr.club.table.state import Table
from kozyr.rules.table_view import in_sorting_pause, is_plainly_forced, table_view
from kozyr.store.people import Person

PASS = "pass"


def played_for_them(table: Table) -> Acted | None:
    """An answer that the person to act has set, or what every seat can tell is forced."""
    if not table.opened.slow or (index := table.to_act) is None or table.seats[index].bot:
        return None
    seat, deal = table.seats[index], table.deals[-1]
    if seat.answer_ahead and seat.answer_ahead in deal.legal:
        return Acted(index, seat.answer_ahead, by=seat.person)
    if seat.always_passes and in_sorting_pause(deal):
        return Acted(index, PASS)
    return Acted(index, deal.legal[0]) if is_plainly_forced(deal) else None


def awaited_at(table: Table) -> str | None:
    """The person for whom a slow table waits."""
    if not table.opened.slow or table.to_act is None or played_for_them(table):
        return None
    seat = table.seats[table.to_act]
    return None if seat.bot else seat.person


def answer_ahead(
    table: Table, person: Person, action: str | None, *, always_passes: bool
) -> list[Event]:
    index = own_seat(table, person)
    check_not_over(table)
    if not table.opened.slow or not table.deals:
        raise Refusal("not_slow", "Answers are set in advance only while a slow game is played.")
    seat, view = table.seats[index], table_view(table.deals[-1], index)
    if action is not None and table.to_act == index:
        raise Refusal("your_turn_now", "It is your turn already.")
    if action not in (None, PASS, *view["early_calls"], *view["hand"]):
        raise Refusal("illegal_action", "That is neither a card of yours nor a call that you have.")
    is_as_set = (action, always_passes) == (seat.answer_ahead, seat.always_passes)
    return [] if is_as_set else [AnsweredAhead(person.id, index, action, always_passes)]
