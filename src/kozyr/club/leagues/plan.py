"""What a league is to be, and its fixtures' results.

These are stored formats: add fields with defaults, and never rename or remove one.
"""

from typing import Any, Literal, TypeAlias

from msgspec import Struct, structs

from kozyr.club.refusal import Refusal
from kozyr.club.table.opening import SLOW_TURNS
from kozyr.rules.errors import BadPosition
from kozyr.rules.games import game_named
from kozyr.store.clock import MINUTE

A_DAY = 24 * 60 * MINUTE
LONGEST_SEASON = 400 * A_DAY
ONE_SITTING = 45
"""Seconds for a turn, where the games are not slow."""

Unplayed: TypeAlias = Literal["nothing", "shared"]
"""What a fixture gives each side if its deadline passes: no point, or one."""


class LeaguePlan(Struct, frozen=True):
    name: str
    game: str
    options: dict[str, Any]
    players: int
    turn_seconds: int
    legs: int
    unplayed: Unplayed
    starts_at: int
    ends_at: int

    @property
    def team_size(self) -> int:
        return self.players // 2


class FixtureResult(Struct, frozen=True):
    """The home side is 0."""

    scores: tuple[int, int]
    winner: int
    how: Literal["cards", "left", "real"]
    """At the club, by the cards or by the loser's leaving; or with real cards."""


class Claim(Struct, frozen=True):
    result: FixtureResult
    by_team: int
    is_disputed: bool = False


def checked(plan: LeaguePlan, moment: int) -> LeaguePlan:
    """With every house rule spelt out, so that a later change of default cannot alter it."""
    try:
        game = game_named(plan.game)
        options = game.read_options(plan.options, plan.players)
    except BadPosition as error:
        raise Refusal("bad_league", str(error)) from None
    if game.sides(options) != 2 or plan.team_size > 2:
        raise Refusal("league_of_two_sides", "A fixture is between two players, or two pairs.")
    if options.target > game.rated_targets[-1]:
        raise Refusal("bad_league", f"A league's matches are to {game.rated_targets[-1]} at most.")
    if plan.turn_seconds not in (ONE_SITTING, *SLOW_TURNS) or plan.legs not in (1, 2):
        raise Refusal("bad_league", "The clock, or the number of legs, is not one that is offered.")
    if not max(plan.starts_at, moment) < plan.ends_at <= moment + LONGEST_SEASON:
        raise Refusal("bad_season", "A season ends after it starts, and within 400 days from now.")
    return structs.replace(plan, options=options.spelt_out())
