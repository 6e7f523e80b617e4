"""Burkozel's cards: their order and their worth."""

from collections.abc import Iterable
from functools import cache

from kozyr.rules.cards import FULL_PACK, SUITS, UNSEEN, Card, Hand, Suit, suit_cards
from kozyr.rules.games.kozel.pack import points
from kozyr.rules.tricks import Ranking

RANKS = "ATKQJ9876"
PACK = tuple(card for card in FULL_PACK if card[0] in RANKS)
FULL_HAND = 4


@cache
def ranking_for(trumps: Suit) -> Ranking:
    plain = {suit: suit_cards(RANKS, suit) for suit in SUITS if suit != trumps}
    return Ranking(suit_cards(RANKS, trumps), plain)


def points_in(cards: Iterable[Card]) -> int:
    """Of those that can be seen."""
    return sum(points(card) for card in cards if card != UNSEEN)


def high_to_low(cards: Iterable[Card], ranking: Ranking) -> Hand:
    """Trumps first."""
    return tuple(sorted(cards, key=lambda c: (not ranking.is_trump(c), ranking.place(c), c)))
