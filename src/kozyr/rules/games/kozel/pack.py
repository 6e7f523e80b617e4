"""Kozel's cards: their order and their worth."""

from collections.abc import Callable
from functools import cache

from kozyr.rules.cards import FULL_PACK, Card, Hand, Suit, suit_cards
from kozyr.rules.tricks import Ranking

QUEENS = ("QC", "QS", "QH", "QD")
JACKS = ("JC", "JS", "JH", "JD")
CLUB_QUEEN = "QC"
DIAMOND_ACE = "AD"

_RANK_POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
_POINTS = {card: _RANK_POINTS.get(card[0], 0) for card in FULL_PACK}

points: Callable[[Card], int] = _POINTS.__getitem__

# By the size of the pack: the ranks between the king and the lowest, high to low.
_MIDDLE_RANKS = {24: "", 28: "9", 32: "98", 36: "987"}


@cache
def pack_of(cards: int, lowest_rank: str) -> tuple[Card, ...]:
    ranks = lowest_rank + _MIDDLE_RANKS[cards] + "TJQKA"
    return tuple(card for card in FULL_PACK if card[0] in ranks)


def permanent_trumps(lowest_rank: str) -> Hand:
    """High to low, from the shamok."""
    return (lowest_rank + "C", *QUEENS, *JACKS)


@cache
def ranking_for(cards: int, lowest_rank: str, trump_suit: Suit | None = "C") -> Ranking:
    permanent, ranks = permanent_trumps(lowest_rank), "ATK" + _MIDDLE_RANKS[cards] + lowest_rank
    suits = {
        suit: tuple(card for card in suit_cards(ranks, suit) if card not in permanent)
        for suit in "HSDC"
    }
    lesser_trumps = suits.pop(trump_suit) if trump_suit else ()
    return Ranking((*permanent, *lesser_trumps), suits)
