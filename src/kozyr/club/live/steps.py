"""What the server does when its own step at a table is due."""

from collections.abc import Set

from kozyr.club.bot_pool.pool import BotPool
from kozyr.club.table.events import THE_CLUB, Acted, Event, RequestDropped, Rested, StoodIn
from kozyr.club.table.exercises import cue_in_lesson
from kozyr.club.table.hurrying import after_the_warning
from kozyr.club.table.playing import new_deal
from kozyr.club.table.seating import STAND_IN
from kozyr.club.table.slow import played_for_them
from kozyr.club.table.state import Table

MISSES_BEFORE_A_STAND_IN = 2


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
    if acted := played_for_them(table):
        return [acted]
    if opened.slow:
        connected = table.people  # A closed page is no absence there.
    is_deserted = table.seats[index].person and connected.isdisjoint(table.people)
    if is_deserted and not table.must_be_played_out:
        return [Rested()]
    seat, view = table.seats[index], table.deals[-1].view(index)
    if seat.bot and (cue := cue_in_lesson(table)):
        return [Acted(seat=index, action=cue, bot=seat.bot)]
    # A day's deals must be the same for everybody, so no lesser level stands in there.
    choose = bots.insist if opened.day else bots.choose
    level = seat.bot or STAND_IN
    choice = await choose(level, opened.bot_seed, view, for_people=opened.pace != "instant")
    acted = Acted(seat=index, action=choice.action, bot=choice.level)
    is_gone = seat.person not in connected or seat.misses + 1 >= MISSES_BEFORE_A_STAND_IN
    return [StoodIn(THE_CLUB, index, STAND_IN), acted] if is_gone and not seat.bot else [acted]
