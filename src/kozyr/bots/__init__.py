"""Bots: a view in, an action out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, TypeAlias

from kozyr.bots.parts import has_expert, part_of, why_no_expert
from kozyr.rules.actions import Action
from kozyr.rules.errors import BadPosition, quoted
from kozyr.rules.seat_view import SeatView, read_view

Strategy: TypeAlias = Callable[[SeatView[Any], Random], Action]


def _easy(view: SeatView[Any], random: Random) -> Action:
    choose: Strategy = part_of(view.game, "easy").choose
    return choose(view, random)


def normal(view: SeatView[Any], random: Random) -> Action:
    choose: Strategy = part_of(view.game, "normal").choose
    return choose(view, random)


def require_expert(view: SeatView[Any]) -> None:
    if why := why_no_expert(view.game):
        raise BadPosition(why)


def _expert(view: SeatView[Any], random: Random) -> Action:
    from kozyr.bots.search import player  # Numba is large, so only an expert pays for it.

    return player.choose(view, random, normal(view, random))


STRATEGIES: dict[str, Strategy] = {"easy": _easy, "normal": normal, "expert": _expert}
LEVELS = tuple(STRATEGIES)


def levels_of(game: str) -> tuple[str, ...]:
    """Those that play this game, the strongest last."""
    return tuple(level for level in LEVELS if level != "expert" or has_expert(game))


def act(strategy: Strategy, seed: int, view: Mapping[str, Any]) -> Action:
    seen = read_view(view)
    if strategy is _expert:
        require_expert(seen)  # Even for a forced action, or it would seem to play until it chose.
    if len(seen.legal) == 1:
        return seen.legal[0]
    # Seeded by text, which unlike hash() is the same in every process.
    random = Random(f"{seed}|{sorted(seen.hand)}|{seen.moves}")
    # Ties go to the first action, so a fixed order would tell the table what else is held.
    legal = tuple(random.sample(sorted(seen.legal), len(seen.legal)))
    return strategy(replace(seen, legal=legal), random)


@dataclass(frozen=True)
class Bot:
    """A player of any game. It keeps nothing between turns, so one can fill many seats."""

    level: str = "normal"
    seed: int = 0

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            levels = ", ".join(LEVELS)
            raise ValueError(f"The level {quoted(self.level)} is unknown. The levels are {levels}.")

    def choose(self, view: Mapping[str, Any]) -> Action:
        """A legal action for the seat to act. Raises `RulesError` for a view that has none."""
        return act(STRATEGIES[self.level], self.seed, view)
