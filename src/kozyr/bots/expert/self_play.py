"""The compiled half of training: play deals, and find which way each weight should move.

At every decision each action is played out with the same cards, so the luck of the deal cancels
and no critic is needed. Scores are drawn towards the payoffs, divided by a temperature.
"""

import numpy as np

from kozyr.bots.expert.compiled import Array, kernel, piece
from kozyr.bots.expert.luck import Luck, below
from kozyr.bots.expert.machine import copied, dot, first, size
from kozyr.bots.expert.network import MOST_CHOICES, NARROW, WIDE, Network, Thought
from kozyr.bots.expert.policy import drawn, find_chances, play_out, weigh
from kozyr.bots.expert.rules import choices, deal_out, is_over, play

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
    thoughts: Array,
    tables: Array,
    stakes: Array,
    luck: Luck,
    deals: int,
    temperature: float,
) -> None:
    """Add the slopes from so many deals, each at one of the `tables` and for its `stakes`."""
    thought, spare = thoughts[0], thoughts[1]
    surprises, weights = np.zeros(MOST_CHOICES), np.zeros(MOST_CHOICES)
    for _ in range(deals):
        table = below(luck, len(tables))
        deal = copied(tables[table])
        deal_out(deal, luck)
        while not is_over(deal):
            actions = choices(deal)
            if size(actions) == 1:
                play(deal, first(actions))
                continue
            weigh(network, thought, deal, actions)
            if _pick_trials(thought, luck, weights) > 1:
                for option in range(thought.options):
                    if weights[option]:
                        action = thought.actions[option]
                        worth = play_out(network, spare, deal, action, stakes[table])
                        surprises[option] = worth - temperature * thought.scores[option]
                _learn(network, slopes, thought, spare, surprises, weights)
            find_chances(thought, _SHARPNESS)
            play(deal, thought.actions[drawn(thought, luck)])


@piece
def _pick_trials(thought: Thought, luck: Luck, weights: Array) -> int:
    """Weigh each action's lesson, with 0 for one that is not tried. Returns how many are."""
    find_chances(thought, 1.0)
    trials = 0
    for option in range(thought.options):
        weights[option] = thought.chances[option] + _CURIOSITY
        if thought.chances[option] < _CURIOSITY / 2:
            weights[option] *= _SELDOM if below(luck, _SELDOM) == 0 else 0
        trials += weights[option] > 0
    return trials


@piece
def _learn(
    network: Network,
    slopes: Network,
    thought: Thought,
    blame: Thought,
    surprises: Array,
    weights: Array,
) -> None:
    """The policy gradient with an entropy bonus. `blame` holds the slope of each unit."""
    usual = total = 0.0
    for option in range(thought.options):
        usual += weights[option] * surprises[option]
        total += weights[option]
    for unit in range(NARROW):
        blame.narrow[unit] = 0
    for option in range(thought.options):
        slope = np.float32(weights[option] * (surprises[option] - usual / total))
        for fact in thought.action_facts[option]:
            _add(slopes.actions[fact], slope, thought.narrow)
            _add(blame.narrow, slope, network.actions[fact])
    _pass_back(network, slopes, thought, blame)


@piece
def _pass_back(network: Network, slopes: Network, thought: Thought, blame: Thought) -> None:
    for unit in range(NARROW):
        blame.narrow[unit] *= thought.narrow[unit] > 0
    for unit in range(WIDE):
        blame.wide[unit] = 0
    for index in range(thought.fired):
        unit = thought.firing[index]
        _add(slopes.second[unit], thought.strengths[index], blame.narrow)
        blame.wide[unit] = dot(blame.narrow, network.second[unit])
    for index in range(thought.noted):
        _add(slopes.first[thought.facts[index]], np.float32(1), blame.wide)


@piece
def _add(total: Array, scale: np.float32, numbers: Array) -> None:
    for index in range(len(total)):
        total[index] += scale * numbers[index]
