"""What each action is worth, as a chance of the match. Unlike the search, this drops no action."""

from random import Random
from typing import Any

import numpy as np

from kozyr.bots.search.compiled import Array, kernel, subroutine
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.inference import draw_past, replay
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.network import Network, Workspace
from kozyr.bots.search.policy import drawn, find_chances, weigh
from kozyr.bots.search.rng import Rng, fraction, rng_from
from kozyr.bots.search.rules import choices, is_over, play, stand_in, worth
from kozyr.bots.search.style import Style
from kozyr.bots.search.weights import load, path_of
from kozyr.bots.search.worlds import Evidence
from kozyr.rules import deal as library
from kozyr.rules.seat_view import SeatView

_MOST_WORLDS = 1500
_NO_STEP = -1
# The network plays every seat, and its own faults do not average out over worlds. This allows for
# them, as a share of the distance between the deal's best outcome and its worst.
_NETWORKS_ERROR = 0.01
# More than the usual two, since the best of several noisy values is probably a lucky one.
_STANDARD_ERRORS = 2.5


@subroutine
def _chance_after(
    network: Network, space: Workspace, world: Deal, steps: Array, chances: Array, rng: Rng
) -> float:
    trial = copied(world)
    play(trial, steps[0])
    if steps[1] != _NO_STEP:
        play(trial, steps[1])
    while not is_over(trial):
        actions = choices(trial)
        if not actions:
            return 0.0  # Only a view that contradicts itself leaves a player without a card.
        action = first(actions)
        if size(actions) > 1:
            weigh(network, space, trial, actions)
            find_chances(space, 1.0)
            action = space.actions[drawn(space, rng)]
        play(trial, action)
    return worth(trial, chances, world.turn)


@kernel
def _try_worlds(
    network: Network,
    space: Workspace,
    start: Deal,
    evidence: Evidence,
    is_known: bool,
    chances: Array,
    actions: Array,
    rng: Rng,
    style: Style,
    worlds: Array,
) -> int:
    """Fills rows of `worlds` with a weight and then each action's result, and says how many."""
    tried, weight = 0, 0.0
    for attempt in range(4 * len(worlds)):
        if tried == len(worlds) or space.spent >= style.budget:
            break
        world = copied(start)
        if not is_known and not draw_past(world, evidence, rng):
            break
        # As in the search, an unlikely world is mostly skipped.
        usual = weight / max(1, attempt)
        floor = usual * fraction(rng)
        likelihood = replay(network, space, world, evidence, rng, style, floor)
        if likelihood > floor:
            worlds[tried, 0] = max(likelihood, usual)
            weight += worlds[tried, 0]
            # The same random numbers for each action, so that less of their difference is noise.
            state = rng.state
            for at in range(len(actions)):
                rng.state = state
                chance = _chance_after(network, space, world, actions[at], chances, rng)
                worlds[tried, at + 1] = chance
            tried += 1
    return tried


@kernel
def _as_good_as(now: Deal, step: int) -> int:
    return stand_in(now, choices(now), step)


class Appraiser:
    """Of the view's legal actions, in its order. Given the `real` deal, in that world alone."""

    def __init__(self, view: SeatView[Any], random: Random, real: library.Deal | None = None):
        game = EXPERTS[view.game]
        self._network, self._luck = load(path_of(view.game)).policy, rng_from(random)
        self._style, self._is_known = game.style, real is not None
        if real:
            self._start = self._now = game.laid_open(real)
            self._evidence = Evidence.new()
        else:
            self._start, self._now, self._evidence, _ = game.situation(view)
        # With another layout the kernel would be compiled again, while a review waits.
        self._chances = np.ascontiguousarray(game.chances(view.board))
        self._prospects = game.prospects(view.board, view.seat)
        steps = [self._padded(game.steps(view.board, view.hand, action)) for action in view.legal]
        self._distinct, self._places = np.unique(steps, axis=0, return_inverse=True)
        self._worlds = np.zeros((0, 1 + len(self._distinct)))

    @property
    def chance_before_deal(self) -> float:
        return self._prospects.before

    def think(self, budget: int) -> None:
        """Try more worlds, until the policy has weighed so many positions."""
        worlds = np.zeros((_MOST_WORLDS, self._worlds.shape[1]))
        deal = (self._start, self._evidence, self._is_known, self._chances, self._distinct)
        style = self._style._replace(budget=budget)
        tried = _try_worlds(self._network, Workspace.new(), *deal, self._luck, style, worlds)
        self._worlds = np.vstack([self._worlds, worlds[:tried]])

    def values(self) -> list[float]:
        weights, results = self._results()
        return [float(value) for value in weights @ results]

    def uncertainties(self, beside: int) -> list[float]:
        """How far each action's distance from this one may be off."""
        weights, results = self._results()
        gaps = results - results[:, [beside]]
        at_stake = self._prospects.best - self._prospects.worst
        worlds = 1 / (weights @ weights)
        # A surprise that has not turned up yet is allowed for, as if one world had held it.
        spread = weights @ (gaps - weights @ gaps) ** 2 + (at_stake / 4) ** 2 / worlds
        errors = np.sqrt(spread / worlds + (_NETWORKS_ERROR * at_stake) ** 2)
        return [float(error) for error in _STANDARD_ERRORS * errors]

    def _results(self) -> tuple[Array, Array]:
        if not len(self._worlds):  # No world was found that explains the play.
            return np.ones(1), np.full((1, len(self._places)), self.chance_before_deal)
        weights = self._worlds[:, 0]
        return weights / weights.sum(), self._worlds[:, 1:][:, self._places]

    def _padded(self, steps: tuple[int, ...]) -> tuple[int, ...]:
        """Cards that are as good as each other are tried once."""
        return steps if len(steps) == 2 else (_as_good_as(self._now, steps[0]), _NO_STEP)
