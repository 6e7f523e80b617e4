"""Playing by the network alone."""

from math import exp

from kozyr.bots.expert.compiled import Array, piece
from kozyr.bots.expert.deal import KOZEL, Deal
from kozyr.bots.expert.facts import note_action, note_hand
from kozyr.bots.expert.kozel import facts as kozel
from kozyr.bots.expert.luck import Luck, fraction
from kozyr.bots.expert.machine import copied, first, size
from kozyr.bots.expert.network import Network, Thought, score
from kozyr.bots.expert.penki_kirciai import facts as penki
from kozyr.bots.expert.rules import choices, is_over, payoff, play


@piece
def weigh(network: Network, thought: Thought, deal: Deal, actions: int) -> None:
    """Leave each action and its score in the thought."""
    note_hand(thought, deal)
    if deal.game == KOZEL:
        kozel.note_table(thought, deal)
    else:
        penki.note_table(thought, deal)
    thought.options = size(actions)
    for option in range(thought.options):
        note_action(thought, deal, option, first(actions))
        actions &= actions - 1
    score(network, thought)


@piece
def favourite(thought: Thought) -> int:
    best = 0
    for option in range(1, thought.options):
        if thought.scores[option] > thought.scores[best]:
            best = option
    return best


@piece
def find_chances(thought: Thought, sharpness: float) -> None:
    """How often each action is taken: at sharpness 1 as in training, and at 0 all alike."""
    best, total = thought.scores[favourite(thought)], 0.0
    for option in range(thought.options):
        thought.chances[option] = exp(sharpness * (thought.scores[option] - best))
        total += thought.chances[option]
    for option in range(thought.options):
        thought.chances[option] /= total


@piece
def drawn(thought: Thought, luck: Luck) -> int:
    """An option, by its chance."""
    left = fraction(luck)
    for option in range(thought.options - 1):
        left -= thought.chances[option]
        if left < 0:
            return option
    return thought.options - 1


@piece
def instinct(network: Network, thought: Thought, deal: Deal, actions: int) -> int:
    """The action that the network likes best."""
    if size(actions) == 1:
        return first(actions)
    weigh(network, thought, deal, actions)
    action: int = thought.actions[favourite(thought)]
    return action


@piece
def play_out(network: Network, thought: Thought, deal: Deal, action: int, stakes: Array) -> float:
    """The payoff of an action, when everybody plays on by instinct."""
    trial = copied(deal)
    play(trial, action)
    while not is_over(trial):
        actions = choices(trial)
        if not actions:
            return 0.0  # Only a view that contradicts itself leaves a player without a card.
        play(trial, instinct(network, thought, trial, actions))
    return payoff(trial, stakes, deal.turn)
