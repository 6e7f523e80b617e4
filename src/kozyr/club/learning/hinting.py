"""Hints: the best bot's choice, from the asker's own view, at practice tables only."""

from functools import partial
from typing import TypedDict

from kozyr.bots.reasons import reason_for
from kozyr.club.bot_pool.pool import BotPool
from kozyr.club.learning.practice import check_expert, check_practice
from kozyr.club.live.live_table import LiveTable
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Event, Hinted
from kozyr.club.table.seating import own_seat
from kozyr.club.table.state import Table
from kozyr.rules.actions import Action
from kozyr.rules.errors import Reason
from kozyr.rules.seat_view import read_view
from kozyr.store.people import Person


class Hint(TypedDict):
    action: Action
    level: str
    """Whose choice it is: the expert's, or a lesser bot's if the expert was not in time."""
    reason: Reason
    deal_number: int
    actions: int
    """How many the deal had had, by which a page knows whether the hint still holds."""


def _asked_by(person: Person, table: Table) -> list[Event]:
    """The log is told, since such a match is no part of anybody's record against the bots."""
    check_practice(table)
    check_expert(table.opened.game)
    if own_seat(table, person) != table.to_act:
        raise Refusal("not_your_turn", "It is not your turn.")
    return [] if table.hinted else [Hinted(person.id)]


async def hint_for(live: LiveTable, person: Person, bots: BotPool) -> Hint:
    table = await live.log.change(partial(_asked_by, person))
    view = table.deals[-1].view(table.to_act)
    action, level = await bots.hint(0, view)
    return {
        "action": action,
        "level": level,
        "reason": reason_for(read_view(view), action),
        "deal_number": len(table.deals),
        "actions": len(view["actions"]),
    }
