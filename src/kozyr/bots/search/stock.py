"""Worlds for a game with a stock: ways in which the deal may have been dealt.

A card that a player has been seen with was dealt to them, or drawn at some time before.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import NO_CARD, Deal
from kozyr.bots.search.intrinsics import size
from kozyr.bots.search.rng import Rng, any_of, below, some_of
from kozyr.bots.search.worlds import Evidence


class Draw(NamedTuple):
    seat: int
    hand_size: int
    """With the drawn card."""
    seen_next: int
    """The cards that the seat was seen with from then until its next draw."""


def set_draws(evidence: Evidence, draws: Sequence[Draw]) -> None:
    """The cards that each seat was seen with before it drew any go in `laid`."""
    evidence.draw_count = len(draws)
    for row, draw in enumerate(draws):
        evidence.draws[row] = draw


@subroutine
def deal_with_stock(past: Deal, evidence: Evidence, rng: Rng) -> bool:
    """Fill the empty hands, and each place in the stock that has `NO_CARD`."""
    _undo_draws(past, evidence, rng)
    left = evidence.hidden
    for seat in range(past.seats):
        past.hands[seat] |= evidence.laid[seat]
        wants = evidence.hand_size - size(past.hands[seat])
        if not 0 <= wants <= size(left):
            return False
        dealt = some_of(rng, left, wants)
        past.hands[seat] |= dealt
        left ^= dealt
    for place in range(past.stock_size):
        if past.stock[place] == NO_CARD:
            if not left:
                return False
            past.stock[place] = any_of(rng, left)
            left ^= 1 << past.stock[place]
        past.undrawn |= 1 << past.stock[place]
    return left == 0 and size(past.undrawn) == past.stock_size


@subroutine
def _undo_draws(past: Deal, evidence: Evidence, rng: Rng) -> None:
    """From the last to the first. Any card of a hand is as likely to be the one just drawn."""
    for place in range(evidence.draw_count - 1, -1, -1):
        seat, hand_size = evidence.draws[place, 0], evidence.draws[place, 1]
        past.hands[seat] |= evidence.draws[place, 2]
        if past.stock[place] == NO_CARD and below(rng, hand_size) < size(past.hands[seat]):
            past.stock[place] = any_of(rng, past.hands[seat])
        past.hands[seat] &= ~(1 << past.stock[place])
