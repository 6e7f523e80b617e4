"""What a tournament is to be, and what it stores as it goes.

These are stored formats: add fields with defaults, and never rename or remove one.
"""

import math
from typing import Any, Literal, TypeAlias

from msgspec import Struct, json, structs

from kozyr.club.refusal import Refusal
from kozyr.club.table.opening import USUAL_TURN_SECONDS
from kozyr.rules.errors import BadPosition
from kozyr.rules.games import GAMES, count_sides, game_named
from kozyr.store.clock import MINUTE

Format: TypeAlias = Literal["swiss", "knockout", "duplicate"]
OpenTo: TypeAlias = Literal["people", "bots", "both"]
Status: TypeAlias = Literal["coming", "running", "finished", "cancelled", "dropped"]

LARGEST_FIELD = 1_000
MOST_ROUNDS = 9
CHECK_IN_OPENS = 15 * MINUTE
_A_CARD, _BETWEEN_DEALS = 3_000, 20_000


def stored_text(stored: Struct) -> str:
    return json.encode(stored).decode()


class Plan(Struct, frozen=True):
    game: str
    format: Format = "swiss"
    name: str = ""
    options: dict[str, Any] = {}
    players: int = 0
    """At one table. 0 stands for the game's usual number, until the plan is checked."""
    rounds: int = 3
    deals: int = 4
    """In a round of Swiss or duplicate."""
    turn_seconds: int = 20
    size: int = LARGEST_FIELD
    open_to: OpenTo = "people"
    """Here "bots" are members' bot accounts."""

    @property
    def sides(self) -> int:
        return count_sides(self.game, self.options, self.players)

    @property
    def team_size(self) -> int:
        return self.players // self.sides

    @property
    def round_length(self) -> int:
        """About how long one takes, in milliseconds."""
        game = GAMES[self.game]
        cards = game.cards_played(game.read_options(self.options, self.players))
        a_deal = cards * _A_CARD + _BETWEEN_DEALS
        if self.format != "knockout":
            return MINUTE + self.deals * a_deal
        usual = game.read_options(game.quick_tables[0][1], self.players).target
        a_match = game.match_minutes * MINUTE * int(self.options.get("target", usual)) // usual
        return MINUTE + max(a_deal, a_match)

    def length(self, entrants: int) -> int:
        """A knockout halves its field each round, until one table holds it."""
        halvings = math.ceil(math.log2(max(1, entrants / self.players)))
        return self.round_length * (1 + halvings if self.format == "knockout" else self.rounds)


def checked(plan: Plan) -> Plan:
    """With every house rule spelt out, so that a later change of default cannot alter it."""
    try:
        game = game_named(plan.game)
        usual_seats, usual_rules = game.quick_tables[0]
        players = plan.players or usual_seats
        options = game.read_options(usual_rules | plan.options, players).spelt_out()
    except BadPosition as error:
        raise Refusal("bad_tournament", str(error)) from None
    bounds = {
        "rounds": (1, MOST_ROUNDS),
        "deals": (1, game.longest_round),
        "turn_seconds": (1, 600),
        "size": (2, LARGEST_FIELD),
    }
    for name, (least, most) in bounds.items():
        if not least <= getattr(plan, name) <= most:
            raise Refusal("bad_tournament", f'"{name}" must be from {least} to {most}.')
    return structs.replace(plan, players=players, options=options)


def with_a_listed_clock(plan: Plan) -> Plan:
    """In a public one, every entrant waits for the slowest, and none chose the clock."""
    least, most = USUAL_TURN_SECONDS
    return structs.replace(plan, turn_seconds=min(max(plan.turn_seconds, least), most))


class Sitting(Struct, frozen=True):
    """One table of a round. Without a `table`, its team has a bye."""

    teams: list[int | None]
    """By side. None is a side of bots."""
    table: str | None = None
    seats: list[str | None] = []
    """Each seat's person. None is a bot. For a bye, those of the team who were still in."""


class Round(Struct, frozen=True):
    began_at: int
    new_teams: list[list[str]]
    """A team fills one side, and may be one person. They are numbered as they appear."""
    sittings: list[Sitting]


class PlayedDeal(Struct, frozen=True):
    kind: str
    scores: list[int]
    """What this deal alone added, by side."""
    points: list[int]


class TableResult(Struct, frozen=True):
    at: int
    deals: list[PlayedDeal]
    scores: list[int]
    order: list[int]
    """The sides, best first."""
    came: list[str]
    left: list[str]
    stood_in: list[str] = []
    """Those for whom a bot played most of the cards."""
    stopped_at: dict[str, int] = {}
    """The table's version when each person last stopped playing, for those who ever did."""

    @property
    def was_played(self) -> bool:
        return bool(self.came or self.deals)


class Figures(Struct, frozen=True):
    score: float
    """In a knockout, the round reached."""
    opponents: float | None
    by_round: list[float | None]
    """In a knockout, the place at the table."""
    missed: list[int] = []
    """The numbers of the rounds for which it has the lowest score, since it did not play them."""


class FinalRow(Struct, frozen=True):
    team: int
    members: list[int]
    """Their places in the team, so that the row need not name anybody."""
    place: int | None
    figures: Figures | None
    note: str | None


class Final(Struct, frozen=True):
    rows: list[FinalRow]
    trophies: bool
    earlier_rules: bool = False
    """It was finished by release 0.1.0, in which stopping cost nothing."""
