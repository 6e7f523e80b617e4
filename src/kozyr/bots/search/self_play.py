"""The compiled half of training: play deals, and find which way each weight should move.

At every decision each action is played out with the same cards, so the luck of the deal cancels
and no critic is needed. Scores are drawn towards the payoffs, divided by a temperature.
"""

import numpy as np

from kozyr.bots.search.compiled import Array, kernel, subroutine
from kozyr.bots.search.intrinsics import copied, dot, first, size
from kozyr.bots.search.network import MOST_CHOICES, NARROW, WIDE, Network, Workspace
from kozyr.bots.search.policy import drawn, find_chances, play_out, weigh
from kozyr.bots.search.rng import Rng, below
from kozyr.bots.search.rules import choices, deal_out, is_over, play

# Even an action that is never taken is learnt a little, so that it can come back into favour.
_CURIOSITY = 0.03
# To save time, such an action is tried once in so many chances, and then counts as many times.
_SELDOM = 4
# The deals that are learnt from are played more loosely than the best play, as people's are.
_SHARPNESS = 0.6


@kernel
def practise(
    network: Network,
    slopes: Network,
    spaces: Array,
    tables: Array,
    stakes: Array,
    rng: Rng,
    deals: int,
    temperature: float,
) -> None:
    """Add the slopes from so many deals, each at one of the `tables` and for its `stakes`."""
    space, spare = spaces[0], spaces[1]
    surprises, weights = np.zeros(MOST_CHOICES), np.zeros(MOST_CHOICES)
    for _ in range(deals):
        table = below(rng, len(tables))
        deal = copied(tables[table])
        deal_out(deal, rng)
        while not is_over(deal):
            actions = choices(deal)
            if size(actions) == 1:
                play(deal, first(actions))
                continue
            weigh(network, space, deal, actions)
            if _pick_trials(space, rng, weights) > 1:
                for option in range(space.options):
                    if weights[option]:
                        action = space.actions[option]
                        worth = play_out(network, spare, deal, action, stakes[table])
                        surprises[option] = worth - temperature * space.scores[option]
                _learn(network, slopes, space, spare, surprises, weights)
            find_chances(space, _SHARPNESS)
            play(deal, space.actions[drawn(space, rng)])


@subroutine
def _pick_trials(space: Workspace, rng: Rng, weights: Array) -> int:
    """Weigh each action's lesson, with 0 for one that is not tried. Returns how many are."""
    find_chances(space, 1.0)
    trials = 0
    for option in range(space.options):
        weights[option] = space.chances[option] + _CURIOSITY
        if space.chances[option] < _CURIOSITY / 2:
            weights[option] *= _SELDOM if below(rng, _SELDOM) == 0 else 0
        trials += weights[option] > 0
    return trials


@subroutine
def _learn(
    network: Network,
    slopes: Network,
    space: Workspace,
    gradient: Workspace,
    surprises: Array,
    weights: Array,
) -> None:
    """The policy gradient with an entropy bonus. `gradient` holds the slope of each unit."""
    usual = total = 0.0
    for option in range(space.options):
        usual += weights[option] * surprises[option]
        total += weights[option]
    for unit in range(NARROW):
        gradient.narrow[unit] = 0
    for option in range(space.options):
        slope = np.float32(weights[option] * (surprises[option] - usual / total))
        for fact in space.action_facts[option]:
            _add(slopes.actions[fact], slope, space.narrow)
            _add(gradient.narrow, slope, network.actions[fact])
    _pass_back(network, slopes, space, gradient)


@subroutine
def _pass_back(network: Network, slopes: Network, space: Workspace, gradient: Workspace) -> None:
    for unit in range(NARROW):
        gradient.narrow[unit] *= space.narrow[unit] > 0
    for unit in range(WIDE):
        gradient.wide[unit] = 0
    for index in range(space.fired):
        unit = space.firing[index]
        _add(slopes.second[unit], space.strengths[index], gradient.narrow)
        gradient.wide[unit] = dot(gradient.narrow, network.second[unit])
    for index in range(space.noted):
        _add(slopes.first[space.facts[index]], np.float32(1), gradient.wide)


@subroutine
def _add(total: Array, scale: np.float32, numbers: Array) -> None:
    for index in range(len(total)):
        total[index] += scale * numbers[index]
