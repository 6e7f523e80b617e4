"""Playing by the network alone."""

from math import exp

from kozyr.bots.search.compiled import Array, subroutine
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.facts import note_action, note_hand, note_table
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.network import Network, Workspace, score
from kozyr.bots.search.rng import Rng, fraction
from kozyr.bots.search.rules import choices, is_over, payoff, play


@subroutine
def weigh(network: Network, space: Workspace, deal: Deal, actions: int) -> None:
    """Leave each action and its score in the workspace."""
    note_hand(space, deal)
    note_table(deal, space)
    space.options = size(actions)
    for option in range(space.options):
        note_action(space, deal, option, first(actions))
        actions &= actions - 1
    score(network, space)


@subroutine
def favourite(space: Workspace) -> int:
    best = 0
    for option in range(1, space.options):
        if space.scores[option] > space.scores[best]:
            best = option
    return best


@subroutine
def find_chances(space: Workspace, sharpness: float) -> None:
    """How often each action is taken: at sharpness 1 as in training, and at 0 all alike."""
    best, total = space.scores[favourite(space)], 0.0
    for option in range(space.options):
        space.chances[option] = exp(sharpness * (space.scores[option] - best))
        total += space.chances[option]
    for option in range(space.options):
        space.chances[option] /= total


@subroutine
def drawn(space: Workspace, rng: Rng) -> int:
    """An option, by its chance."""
    left = fraction(rng)
    for option in range(space.options - 1):
        left -= space.chances[option]
        if left < 0:
            return option
    return space.options - 1


@subroutine
def instinct(network: Network, space: Workspace, deal: Deal, actions: int) -> int:
    """The action that the network likes best."""
    if size(actions) == 1:
        return first(actions)
    weigh(network, space, deal, actions)
    action: int = space.actions[favourite(space)]
    return action


@subroutine
def play_out(network: Network, space: Workspace, deal: Deal, action: int, stakes: Array) -> float:
    """The payoff of an action, when everybody plays on by instinct."""
    trial = copied(deal)
    play(trial, action)
    while not is_over(trial):
        actions = choices(trial)
        if not actions:
            return 0.0  # Only a view that contradicts itself leaves a player without a card.
        play(trial, instinct(network, space, trial, actions))
    return payoff(trial, stakes, deal.turn)
