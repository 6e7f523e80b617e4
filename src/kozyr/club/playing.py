"""The events of play: a person's action, a bot's, and a new deal."""

from dataclasses import dataclass

from kozyr.club.bot_pool import BotPool
from kozyr.club.events import Acted, Dealt
from kozyr.club.refusal import Refusal
from kozyr.club.seating import STAND_IN
from kozyr.club.table import Table
from kozyr.rules.actions import parse_action
from kozyr.rules.dealing import next_deal
from kozyr.rules.errors import IllegalAction
from kozyr.rules.games import GAMES
from kozyr.rules.shuffle import Shuffle


@dataclass(frozen=True)
class Act:
    """A person's message. `version` is the state that they were looking at."""

    id: str
    version: int
    action: str

    def repeats(self, action: str) -> bool:
        try:
            return parse_action(self.action) == action
        except IllegalAction:
            return False


def persons_action(table: Table, person: str | None, act: Act) -> Acted:
    if not table.action_version <= act.version <= table.version:
        raise Refusal("stale_version", f"The table has moved on: it is at version {table.version}.")
    seat = table.seat_of(person)
    if seat is None or seat != table.to_act:
        raise Refusal("not_your_turn", "It is not your turn.")
    try:
        action = table.deals[-1].play(act.action).actions[-1]
    except IllegalAction as error:
        raise Refusal("illegal_action", str(error), error.reason) from None
    return Acted(seat=seat, action=action, by=person, id=act.id)


def new_deal(table: Table) -> Dealt:
    game = GAMES[table.opened.game]
    shuffle = Shuffle.of(bytes.fromhex(table.opened.secret), table.entropy)
    deal = next_deal(game, game.read_options(table.opened.options), shuffle, table.deals)
    return Dealt(position=deal.position())


async def servers_step(table: Table, bots: BotPool) -> Acted | Dealt:
    """The next deal, a bot's turn, or the turn of a person whose time has run out."""
    seat, opened = table.to_act, table.opened
    if seat is None:
        return new_deal(table)
    level, view = table.seats[seat].bot or STAND_IN, table.deals[-1].view(seat)
    choice = await bots.choose(level, opened.bot_seed, view, for_people=opened.pace != "instant")
    return Acted(seat=seat, action=choice.action, bot=choice.level)
