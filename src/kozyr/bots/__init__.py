"""Bots: a view in, an action out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from kozyr.bots.kozel import easy as easy_kozel
from kozyr.bots.kozel import normal as normal_kozel
from kozyr.bots.penki_kirciai import easy as easy_penki
from kozyr.bots.penki_kirciai import normal as normal_penki
from kozyr.rules.actions import Action
from kozyr.rules.errors import quoted
from kozyr.rules.seat_view import SeatView, read_view

LEVELS = ("easy", "normal")

_PLAYERS: dict[str, dict[str, Callable[[SeatView[Any], Random], Action]]] = {
    "kozel": {"easy": easy_kozel.choose, "normal": normal_kozel.choose},
    "penki-kirciai": {"easy": easy_penki.choose, "normal": normal_penki.choose},
}


@dataclass(frozen=True)
class Bot:
    """A player of either game. It keeps nothing between turns, so one can fill many seats."""

    level: str = "normal"
    seed: int = 0

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            fault = "does not exist yet" if self.level == "expert" else "is unknown"
            levels = " and ".join(LEVELS)
            raise ValueError(f"The level {quoted(self.level)} {fault}. The levels are {levels}.")

    def choose(self, view: Mapping[str, Any]) -> Action:
        """A legal action for the seat to act. Raises `RulesError` for a view that has none."""
        seen = read_view(view)
        if len(seen.legal) == 1:
            return seen.legal[0]
        # Seeded by text, which unlike hash() is the same in every process.
        whim = Random(f"{self.seed}|{sorted(seen.hand)}|{seen.moves}")
        # Ties go to the first action, so a fixed order would tell the table what else is held.
        legal = tuple(whim.sample(sorted(seen.legal), len(seen.legal)))
        return _PLAYERS[seen.game][self.level](replace(seen, legal=legal), whim)
