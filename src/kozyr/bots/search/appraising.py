"""What each action is worth, as a chance of the match. Unlike the search, this drops no action."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from kozyr.bots.search.compiled import Array, kernel, subroutine
from kozyr.bots.search.deal import CARDS, Deal, bits_of
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.network import Network, Workspace, load, path_of
from kozyr.bots.search.policy import drawn, find_chances, weigh
from kozyr.bots.search.rng import Rng, fraction, rng_from
from kozyr.bots.search.rules import choices, is_over, play, stand_in
from kozyr.bots.search.search import Style, likelihood_of
from kozyr.bots.search.worlds import Evidence, draw_world, place_cards
from kozyr.rules.cards import Hand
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
            break
        action = first(actions)
        if size(actions) > 1:
            weigh(network, space, trial, actions)
            find_chances(space, 1.0)
            action = space.actions[drawn(space, rng)]
        play(trial, action)
    chance: float = chances[trial.outcome]
    return chance


@kernel
def _try_worlds(
    network: Network,
    space: Workspace,
    start: Deal,
    now: Deal,
    evidence: Evidence,
    chances: Array,
    actions: Array,
    rng: Rng,
    style: Style,
    worlds: Array,
) -> int:
    """Fills rows of `worlds` with a weight and then each action's result, and says how many."""
    world, tried, weight = copied(now), 0, 0.0
    for attempt in range(4 * len(worlds)):
        if tried == len(worlds) or space.spent >= style.budget:
            break
        if not draw_world(world, evidence, rng):
            break
        # As in the search, an unlikely world is mostly skipped.
        usual = weight / max(1, attempt)
        floor = usual * fraction(rng)
        likelihood = likelihood_of(network, space, start, world, evidence, style, floor)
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
    return stand_in(choices(now), step) if step < CARDS else step


class Appraiser:
    """Of the view's legal actions, in its order. With `hands`, in the one true world."""

    def __init__(self, view: SeatView[Any], random: Random, hands: Sequence[Hand] | None = None):
        game = EXPERTS[view.game]
        self._network, self._luck = load(path_of(view.game)), rng_from(random)
        self._start, self._now, self._evidence, _ = game.situation(view)
        if hands:
            self._evidence = self._all_known(hands, view.seat, game.numbers(view.board))
        self._chances = game.chances(view.board)[:, view.seat].copy()
        steps = [self._padded(game.steps(view.board, action)) for action in view.legal]
        self._distinct, self._places = np.unique(steps, axis=0, return_inverse=True)
        self._worlds = np.zeros((0, 1 + len(self._distinct)))

    @property
    def chance_before_deal(self) -> float:
        return float(self._chances[-1])

    def think(self, budget: int) -> None:
        """Try more worlds, until the network has weighed so many positions."""
        worlds = np.zeros((_MOST_WORLDS, self._worlds.shape[1]))
        deal = (self._start, self._now, self._evidence, self._chances, self._distinct)
        style = Style(budget=budget)
        tried = _try_worlds(self._network, Workspace.new(), *deal, self._luck, style, worlds)
        self._worlds = np.vstack([self._worlds, worlds[:tried]])

    def values(self) -> list[float]:
        weights, results = self._results()
        return [float(value) for value in weights @ results]

    def uncertainties(self, beside: int) -> list[float]:
        """How far each action's distance from this one may be off."""
        weights, results = self._results()
        gaps, at_stake = results - results[:, [beside]], np.ptp(self._chances)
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

    def _all_known(self, hands: Sequence[Hand], viewer: int, numbers: dict[str, int]) -> Evidence:
        others = {seat: hand for seat, hand in enumerate(hands) if seat != viewer}
        sure = {seat: bits_of(hand, numbers) for seat, hand in others.items()}
        evidence = Evidence.new()
        place_cards(evidence, self._now, 0, sure, dict.fromkeys(others, 0))
        return evidence
