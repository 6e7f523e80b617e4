"""The events of play: a person's action, a bot's, and a new deal."""

from collections.abc import Set

from msgspec import Struct

from kozyr.club.bot_pool.pool import BotPool
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import (
    THE_CLUB,
    Acted,
    Dealt,
    Event,
    RequestDropped,
    Rested,
    Resumed,
    StoodIn,
)
from kozyr.club.table.exercises import cue_in_lesson, next_exercise
from kozyr.club.table.hurrying import after_the_warning
from kozyr.club.table.seating import STAND_IN
from kozyr.club.table.state import Table
from kozyr.rules.actions import parse_action
from kozyr.rules.deal import legal_action
from kozyr.rules.dealing import duplicate_deal, next_deal
from kozyr.rules.errors import IllegalAction
from kozyr.rules.games import GAMES
from kozyr.rules.shuffle import Shuffle

MISSES_BEFORE_A_STAND_IN = 2


class Act(Struct, frozen=True):
    """A person's message. `version` is the state that they were looking at."""

    id: str
    version: int
    action: str

    def repeats(self, action: str) -> bool:
        try:
            return parse_action(self.action) == action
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
    is_ready = table.status == "waiting" and table.is_full and table.people <= connected
    return [new_deal(table)] if is_ready else []


def step_rests_on_presence(table: Table) -> bool:
    if table.to_act is None:
        return any(seat.booking for seat in table.seats)
    return table.seats[table.to_act].person is not None


def _next_deal(table: Table, connected: Set[str]) -> list[Event]:
    booked = (seat.booking.person for seat in table.seats if seat.booking)
    lapsed = [RequestDropped(THE_CLUB, person) for person in booked if person not in connected]
    return [*lapsed, new_deal(table)]


async def servers_step(table: Table, bots: BotPool, connected: Set[str]) -> list[Event]:
    """The next deal, a bot's turn, or what follows when a person's time has run out."""
    index, opened = table.to_act, table.opened
    if table.hurry:
        return after_the_warning(table)
    if index is None:
        return _next_deal(table, connected)
    is_deserted = table.seats[index].person and connected.isdisjoint(table.people)
    if is_deserted and not table.must_be_played_out:
        return [Rested()]
    seat, view = table.seats[index], table.deals[-1].view(index)
    if seat.bot and (cue := cue_in_lesson(table)):
        return [Acted(seat=index, action=cue, bot=seat.bot)]
    level = seat.bot or STAND_IN
    choice = await bots.choose(level, opened.bot_seed, view, for_people=opened.pace != "instant")
    acted = Acted(seat=index, action=choice.action, bot=choice.level)
    is_gone = seat.person not in connected or seat.misses + 1 >= MISSES_BEFORE_A_STAND_IN
    return [StoodIn(THE_CLUB, index, STAND_IN), acted] if is_gone and not seat.bot else [acted]
