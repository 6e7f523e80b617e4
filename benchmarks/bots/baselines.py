"""The baselines as players.

They sample the same worlds as the expert, with every inference that the rules allow, and play for
the same chance of the match. Like it, they lean towards `normal`'s choice in a near tie.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from benchmarks.bots.imagining import origin_of
from benchmarks.bots.ismcts import TREE, ismcts
from benchmarks.bots.pimc import SOLVER, pimc
from benchmarks.bots.rollouts import rollouts
from kozyr.bots import normal
from kozyr.bots.search.adapter import Situation
from kozyr.bots.search.deciding import decide
from kozyr.bots.search.rng import Rng
from kozyr.bots.search.tally import Tally
from kozyr.rules.actions import Action
from kozyr.rules.seat_view import SeatView


@dataclass(frozen=True, kw_only=True)
class Baseline:
    budget: int
    habit: float

    def __call__(self, view: SeatView[Any], random: Random) -> Action:
        return decide(view, random, self.search, normal(view, random), self.habit)

    def search(self, situation: Situation, tally: Tally, rng: Rng) -> int:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Rollouts(Baseline):
    noise: float

    def search(self, situation: Situation, tally: Tally, rng: Rng) -> int:
        return rollouts(origin_of(situation), *situation[2:], tally, rng, self.budget, self.noise)


@dataclass(frozen=True, kw_only=True)
class Ismcts(Baseline):
    noise: float
    exploration: float

    def search(self, situation: Situation, tally: Tally, rng: Rng) -> int:
        settings = self.budget, self.noise, self.exploration
        return ismcts(origin_of(situation), *situation[2:], tally, rng, TREE, *settings)


@dataclass(frozen=True, kw_only=True)
class Pimc(Baseline):
    def __call__(self, view: SeatView[Any], random: Random) -> Action:
        """The solver plays cards, so the hand-over is left to `normal`."""
        return (
            super().__call__(view, random) if view.board.phase == "play" else normal(view, random)
        )

    def search(self, situation: Situation, tally: Tally, rng: Rng) -> int:
        return pimc(*situation[1:], tally, rng, SOLVER, self.budget)


# From `tuning`: the settings that did best, and the simulations that take 40 ms, rounded up.
_TUNED: dict[str, dict[str, Baseline]] = {
    "kozel": {
        "pimc": Pimc(budget=0, habit=0.04),
        "ismcts": Ismcts(budget=0, habit=0.015, noise=0.4, exploration=1.0),
        "rollouts": Rollouts(budget=0, habit=0.015, noise=0.4),
    },
    "penki-kirciai": {
        "ismcts": Ismcts(budget=0, habit=0.015, noise=0.4, exploration=1.0),
        "rollouts": Rollouts(budget=0, habit=0.005, noise=0.4),
    },
    "burkozel": {"ismcts": Ismcts(budget=0, habit=0.015, noise=0.0, exploration=2.0)},
    "twenty-five": {"ismcts": Ismcts(budget=0, habit=0.005, noise=0.4, exploration=1.0)},
}
_BUDGETS = {
    "kozel-32": {"pimc": 720_000, "ismcts": 600_000, "rollouts": 1_000_000},
    "kozel-24": {"pimc": 800_000, "ismcts": 600_000, "rollouts": 1_100_000},
    "penki-2": {"ismcts": 420_000, "rollouts": 1_600_000},
    "penki-4": {"ismcts": 520_000, "rollouts": 1_350_000},
    "penki-6": {"ismcts": 520_000, "rollouts": 1_350_000},
    "burkozel-2": {"ismcts": 140_000},
    "twenty-five-4": {"ismcts": 420_000},
}
_TULA = {"trumps": "shown", "low_rank": "6", "six_for": "no-points", "eggs": "double"}
TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    **{f"kozel-{cards}": ("kozel", {"cards": cards}) for cards in (32, 24, 36)},
    "kozel-tula": ("kozel", _TULA),
    "burkozel-2": ("burkozel", {"players": 2}),
    # So far from the target, playing for the match is playing for points.
    **{f"penki-{n}": ("penki-kirciai", {"players": n, "target": 999}) for n in (2, 4, 6)},
    "twenty-five-4": ("twenty-five", {"players": 4, "target": 250}),
}


def baselines_at(table: str) -> dict[str, Baseline]:
    tuned, budgets = _TUNED[TABLES[table][0]], _BUDGETS.get(table, {})
    return {name: replace(tuned[name], budget=budget) for name, budget in budgets.items()}
