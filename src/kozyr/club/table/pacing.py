"""When the server takes its own next step, in milliseconds.

Timing is a view too: no wait here depends on anybody's cards.
"""

from kozyr.club.cluster.clock import refunded
from kozyr.club.table.state import Table
from kozyr.rules.cards import is_card
from kozyr.rules.table_view import in_sorting_pause, last_action
from kozyr.store.heartbeat import Outage

DRAWING_LOTS = 2_000
DEALING = 2_800
SORTING = 5_000
THINKING = 800
PASSING = 100
WATCHING_A_TRICK = 1_500
HEARING_A_CALL = 900
READING_THE_RESULT = 8_000
# A player alone among bots dismisses the result in their own time, so the cards should be ready.
BETWEEN_DEALS_ALONE = 2_000
# Where there is no clock: the wait before the others may warn somebody, and the warning's length.
IDLE, IDLE_HOST, WARNING = 60_000, 300_000, 20_000


def is_alone(table: Table) -> bool:
    return len(table.playing_people) == 1


def cards_sorted_at(table: Table) -> int:
    """The end of the dealing, and of the pause in which players prepare their secret calls."""
    if table.opened.pace == "instant":
        return table.dealt_at
    lots = DRAWING_LOTS if len(table.deals) == 1 else 0
    sorting = SORTING if in_sorting_pause(table.deals[-1]) and not is_alone(table) else 0
    return table.dealt_at + lots + DEALING + sorting


def _turn_begins_at(table: Table) -> int:
    deal = table.deals[-1]
    if table.opened.pace == "instant":
        return table.moved_at
    last = last_action(deal) or "pass"
    if is_card(last):
        watching = 0 if deal.trick else WATCHING_A_TRICK
    else:
        watching = 0 if last == "pass" else HEARING_A_CALL
    return max(cards_sorted_at(table), table.moved_at + watching)


def turn_deadline(table: Table, outages: list[Outage]) -> int | None:
    """When the person to act runs out of time, if there is a clock."""
    seconds = table.opened.turn_seconds
    if seconds is None or table.resting or (seat := table.to_act) is None or table.seats[seat].bot:
        return None
    allowed = round(seconds * 1000) + table.seats[seat].reserve_ms
    return refunded(table.moved_at, _turn_begins_at(table) + allowed, outages)


def step_due_at(table: Table, outages: list[Outage]) -> int | None:
    seat, instant = table.to_act, table.opened.pace == "instant"
    if table.hurry:
        return table.hurry.at + WARNING
    if table.resting:
        return None
    if seat is not None and not table.seats[seat].bot:
        return turn_deadline(table, outages)
    if table.status != "playing":
        return None
    if instant:
        return table.moved_at
    if seat is None:
        unhurried = is_alone(table) and table.opened.turn_seconds is None
        pause = BETWEEN_DEALS_ALONE if unhurried else READING_THE_RESULT
        return max(table.moved_at, table.dealt_at + DEALING) + pause
    return _turn_begins_at(table) + (PASSING if in_sorting_pause(table.deals[-1]) else THINKING)
