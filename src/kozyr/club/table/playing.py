"""The events of play: a person's action, and a new deal."""

from collections.abc import Set

from msgspec import Struct

from kozyr.club.refusal import Refusal
from kozyr.club.table.events import (
    Acted,
    Dealt,
    Event,
    MadeCasual,
    Resumed,
)
from kozyr.club.table.exercises import next_exercise
from kozyr.club.table.opening import can_be_rated
from kozyr.club.table.state import Table
from kozyr.rules.actions import cards_of, parse_action
from kozyr.rules.deal import legal_action
from kozyr.rules.dealing import duplicate_deal, next_deal
from kozyr.rules.errors import IllegalAction
from kozyr.rules.games import GAMES
from kozyr.rules.shuffle import Shuffle


class Act(Struct, frozen=True):
    """A person's message. `version` is the state that they were looking at."""

    id: str
    version: int
    action: str

    def repeats(self, action: str) -> bool:
        try:
            return parse_action(self.action, most_cards=len(cards_of(action)) or 1) == action
        except IllegalAction:
            return False


def persons_action(table: Table, person: str | None, act: Act, time_left: int | None) -> Acted:
    if not table.action_version <= act.version <= table.version:
        raise Refusal("stale_version", f"The table has moved on: it is at version {table.version}.")
    seat = table.to_act
    if seat is None or not person or table.seats[seat].person != person or person in table.barred:
        raise Refusal("not_your_turn", "It is not your turn.")
    try:
        action = legal_action(table.deals[-1], act.action)
    except IllegalAction as error:
        raise Refusal("illegal_action", str(error), error.reason) from None
    in_reserve = time_left is not None and max(0, time_left) < table.seats[seat].reserve_ms
    reserve = max(0, time_left or 0) if in_reserve and not table.seats[seat].bot else None
    return Acted(seat=seat, action=action, by=person, id=act.id, reserve_ms=reserve)


def new_deal(table: Table) -> Dealt:
    if exercise := next_exercise(table):
        return Dealt(position=exercise)
    game = GAMES[table.opened.game]
    shuffle = Shuffle.of(bytes.fromhex(table.opened.secret), table.entropy)
    options, terms = game.read_options(table.opened.options), table.opened.round
    if terms and terms.first_board:
        deal = duplicate_deal(game, options, shuffle, terms.first_board + len(table.deals))
    else:
        deal = next_deal(game, options, shuffle, table.deals)
    return Dealt(position=deal.position())


def on_arrival(table: Table, connected: Set[str]) -> list[Event]:
    """What waits for people to be at the table: its waking, and a first deal among strangers."""
    if table.resting and not table.is_over and not connected.isdisjoint(table.people):
        return [Resumed()]
    if table.status == "waiting" and table.opened.rated and not can_be_rated(table.opened):
        return [MadeCasual()]
    is_ready = table.status == "waiting" and table.is_full and table.people <= connected
    return [new_deal(table)] if is_ready else []
