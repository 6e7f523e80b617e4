"""An action of several cards, in steps: each card, and then what to do with them.

A number for every set of cards would make over 100,000 actions of a pack of 36.
"""

from collections.abc import Iterator, Sequence

from kozyr.rules.actions import Action, cards_of, verb_of
from kozyr.rules.cards import Hand


def steps_of(action: Action) -> tuple[str, ...]:
    return *cards_of(action), verb_of(action)


def next_steps(legal: Sequence[Action], chosen: Hand) -> Iterator[str]:
    """Those that lead on to a legal action, so that nobody is ever stuck."""
    for action in legal:
        cards = set(cards_of(action))
        if cards.issuperset(chosen):
            yield from cards.difference(chosen) or [verb_of(action)]
