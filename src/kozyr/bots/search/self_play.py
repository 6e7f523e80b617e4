"""The compiled half of training: play deals, and learn from every decision.

Each action is played out with the same cards, so the luck of the deal cancels. The policy's scores
are drawn towards the payoffs, divided by a temperature. Between tricks, the value network is drawn
towards the payoffs of the favourite action.
"""

from typing import NamedTuple

from kozyr.bots.search.compiled import Array, kernel, subroutine
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.gradients import Lesson, Weights, add_slopes
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.network import Network, Networks, Workspace
from kozyr.bots.search.policy import drawn, favourite, find_chances, play_out, weigh
from kozyr.bots.search.rng import Rng, below
from kozyr.bots.search.rules import choices, deal_out, is_over, play
from kozyr.bots.search.value import can_be_valued, evaluate

# Even an action that is never taken is learnt a little, so that it can come back into favour.
_CURIOSITY = 0.03
# To save time, such an action is tried once in so many chances, and then counts as many times.
_SELDOM = 4
# The deals that are learnt from are played more loosely than the best play, as people's are.
_SHARPNESS = 0.6


class Learner(NamedTuple):
    """All that one thread writes to."""

    slopes: tuple[Weights, Weights]
    """For the policy, and for the value network."""
    deciding: Workspace
    trying: Workspace
    policy_lesson: Lesson
    value_lesson: Lesson
    rng: Rng


class Practice(NamedTuple):
    tables: Array
    stakes: Array
    """For each of the tables."""
    temperature: float
    tricks_ahead: int


@kernel
def practise(networks: Networks, learner: Learner, practice: Practice, deals: int) -> None:
    """Add the slopes from so many deals."""
    space, rng = learner.deciding, learner.rng
    for _ in range(deals):
        table = below(rng, len(practice.tables))
        deal, stakes = copied(practice.tables[table]), practice.stakes[table]
        deal_out(deal, rng)
        while not is_over(deal):
            actions = choices(deal)
            if size(actions) == 1:
                play(deal, first(actions))
                continue
            weigh(networks.policy, space, deal, actions)
            _learn(networks, learner, deal, stakes, practice.temperature, practice.tricks_ahead)
            find_chances(space, _SHARPNESS)
            play(deal, space.actions[drawn(space, rng)])


@subroutine
def _learn(
    networks: Networks, learner: Learner, deal: Deal, stakes: Array, temperature: float, tricks: int
) -> None:
    space, spare, lesson = learner.deciding, learner.trying, learner.policy_lesson
    has_rivals = _pick_trials(space, learner.rng, lesson.shares) > 1
    valued = favourite(space) if can_be_valued(deal) else -1
    for option in range(space.options):
        if option == valued or (has_rivals and lesson.shares[option]):
            play_out(networks, spare, deal, space.actions[option], stakes, tricks)
            lesson.errors[option] = spare.payoffs[deal.turn] - temperature * space.scores[option]
        if option == valued:
            _learn_value(networks.value, learner, deal)
    if has_rivals:
        _centre(lesson, space.options)
        add_slopes(networks.policy, learner.slopes[0], space, lesson)


@subroutine
def _learn_value(network: Network, learner: Learner, deal: Deal) -> None:
    space, lesson = learner.trying, learner.value_lesson
    evaluate(network, space, deal)
    for option in range(space.options):
        lesson.errors[option] = space.payoffs[space.actions[option]] - space.scores[option]
        lesson.shares[option] = 1 / space.options
    add_slopes(network, learner.slopes[1], space, lesson)


@subroutine
def _pick_trials(space: Workspace, rng: Rng, shares: Array) -> int:
    """Weigh each action's lesson, with 0 for one that is not tried. Returns how many are."""
    find_chances(space, 1.0)
    trials = 0
    for option in range(space.options):
        shares[option] = space.chances[option] + _CURIOSITY
        if space.chances[option] < _CURIOSITY / 2:
            shares[option] *= _SELDOM if below(rng, _SELDOM) == 0 else 0
        trials += shares[option] > 0
    return trials


@subroutine
def _centre(lesson: Lesson, options: int) -> None:
    """Only the differences between actions matter."""
    usual = total = 0.0
    for option in range(options):
        usual += lesson.shares[option] * lesson.errors[option]
        total += lesson.shares[option]
    for option in range(options):
        lesson.errors[option] = (
            lesson.errors[option] - usual / total if lesson.shares[option] else 0
        )
