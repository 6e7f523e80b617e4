"""Playing by the policy alone."""

from math import exp

from kozyr.bots.search.compiled import Array, subroutine
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.facts import note_action, note_hand, note_table
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.network import Network, Networks, Workspace, add_option, clear, score
from kozyr.bots.search.rng import Rng, fraction
from kozyr.bots.search.rules import choices, is_over, payoff, play, unseen
from kozyr.bots.search.value import can_be_valued, evaluate


@subroutine
def weigh(network: Network, space: Workspace, deal: Deal, actions: int) -> None:
    """Leave each action and its score in the workspace."""
    out = unseen(deal)
    clear(space)
    note_hand(space, deal, out)
    note_table(deal, space, out)
    while actions:
        add_option(space, first(actions))
        note_action(deal, space, first(actions), out)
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
def play_out(
    networks: Networks, space: Workspace, deal: Deal, action: int, stakes: Array, tricks: int
) -> None:
    """Leave an action's `payoffs` in the workspace, after so many tricks played by instinct."""
    trial = copied(deal)
    play(trial, action)
    while not is_over(trial):
        if trial.gathered >= deal.gathered + tricks and can_be_valued(trial):
            evaluate(networks.value, space, trial)
            for option in range(space.options):
                space.payoffs[space.actions[option]] = space.scores[option]
            return
        actions = choices(trial)
        if not actions:
            break  # Only a view that contradicts itself leaves a player without a card.
        play(trial, instinct(networks.policy, space, trial, actions))
    for seat in range(deal.seats):
        space.payoffs[seat] = payoff(trial, stakes, seat) if is_over(trial) else 0.0
