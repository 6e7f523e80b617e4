"""Burkozel's actions as numbers, and the sets of cards that they put down.

A set is four bits, one for each card of the hand in order. Face up, that is the action's number.
"""

import numpy as np

from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import ACTIONS, SUITS, TOPS, TRUMPS, numbered, suit_of
from kozyr.bots.search.intrinsics import first, last, size
from kozyr.rules.games.burkozel.pack import FULL_HAND, points_in, ranking_for

WHOLE_HAND = 15
THROW = 16
"""And the set, face down."""
SEIZE, BURA = 32 + WHOLE_HAND, 48

_NUMBERS = numbered(ranking_for("H"))
POINTS = np.zeros(ACTIONS, np.int64)
POINTS[list(_NUMBERS.values())] = [points_in([card]) for card in _NUMBERS]
_ACES = int(sum(1 << top for top in TOPS[:4]))
_TENS, _TRUMP_ACE = _ACES << 1, 1


@subroutine
def cards_in(hand: int, action: int) -> int:
    cards = 0
    for place in range(FULL_HAND):
        cards |= hand & -hand & -(action >> place & 1)
        hand &= hand - 1
    return cards


@subroutine
def set_of(hand: int, cards: int) -> int:
    """The other way round."""
    places = 0
    for place in range(FULL_HAND):
        places |= (hand & -hand & cards != 0) << place
        hand &= hand - 1
    return places


@subroutine
def points_among(cards: int) -> int:
    points = 0
    while cards:
        points += POINTS[first(cards)]
        cards &= cards - 1
    return points


@subroutine
def is_one_suit(cards: int) -> bool:
    return cards & ~suit_of(first(cards)) == 0


@subroutine
def is_combination(cards: int) -> bool:
    is_moskva = size(cards & _ACES) == 3 and cards & _TRUMP_ACE != 0
    is_four_ends = cards in (_ACES, _TENS)
    return size(cards) == FULL_HAND and (is_one_suit(cards) or is_four_ends or is_moskva)


@subroutine
def covers(cards: int, heading: int) -> bool:
    """Of as many cards. Each plain one must cover its own suit, and trumps do the rest."""
    for suit in range(1, 4):
        own, theirs = cards & SUITS[suit], heading & SUITS[suit]
        if not _each_is_higher(own, theirs):
            return False
    own, theirs = cards & TRUMPS, heading & TRUMPS
    while theirs:
        if first(own) > first(theirs):
            return False
        own, theirs = own & (own - 1), theirs & (theirs - 1)
    return True


@subroutine
def _each_is_higher(own: int, theirs: int) -> bool:
    """Paired off from the lowest."""
    while own:
        if last(own) > last(theirs):
            return False
        own, theirs = own ^ 1 << last(own), theirs ^ 1 << last(theirs)
    return True
