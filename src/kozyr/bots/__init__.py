"""Bots: a view in, an action out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, TypeAlias

from kozyr.bots.kozel import easy as easy_kozel
from kozyr.bots.kozel import normal as normal_kozel
from kozyr.bots.penki_kirciai import easy as easy_penki
from kozyr.bots.penki_kirciai import normal as normal_penki
from kozyr.rules.actions import Action
from kozyr.rules.errors import quoted
from kozyr.rules.seat_view import SeatView, read_view

Strategy: TypeAlias = Callable[[SeatView[Any], Random], Action]

_EASY: dict[str, Strategy] = {"kozel": easy_kozel.choose, "penki-kirciai": easy_penki.choose}
_NORMAL: dict[str, Strategy] = {"kozel": normal_kozel.choose, "penki-kirciai": normal_penki.choose}


def _easy(view: SeatView[Any], whim: Random) -> Action:
    return _EASY[view.game](view, whim)


def normal(view: SeatView[Any], whim: Random) -> Action:
    return _NORMAL[view.game](view, whim)


def _expert(view: SeatView[Any], whim: Random) -> Action:
    from kozyr.bots.expert import player  # Numba is large, so only an expert pays for it.

    return player.choose(view, whim, normal(view, whim))


STRATEGIES: dict[str, Strategy] = {"easy": _easy, "normal": normal, "expert": _expert}
LEVELS = tuple(STRATEGIES)


def act(strategy: Strategy, seed: int, view: Mapping[str, Any]) -> Action:
    seen = read_view(view)
    if len(seen.legal) == 1:
        return seen.legal[0]
    # Seeded by text, which unlike hash() is the same in every process.
    whim = Random(f"{seed}|{sorted(seen.hand)}|{seen.moves}")
    # Ties go to the first action, so a fixed order would tell the table what else is held.
    legal = tuple(whim.sample(sorted(seen.legal), len(seen.legal)))
    return strategy(replace(seen, legal=legal), whim)


@dataclass(frozen=True)
class Bot:
    """A player of either game. It keeps nothing between turns, so one can fill many seats."""

    level: str = "normal"
    seed: int = 0

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            levels = ", ".join(LEVELS)
            raise ValueError(f"The level {quoted(self.level)} is unknown. The levels are {levels}.")

    def choose(self, view: Mapping[str, Any]) -> Action:
        """A legal action for the seat to act. Raises `RulesError` for a view that has none."""
        return act(STRATEGIES[self.level], self.seed, view)
