"""Kozel's cards: their order and their worth."""

from collections.abc import Callable
from functools import cache

from kozyr.rules.cards import FULL_PACK, Card, suit_cards
from kozyr.rules.tricks import Ranking

QUEENS = ("QC", "QS", "QH", "QD")
JACKS = ("JC", "JS", "JH", "JD")
CLUB_QUEEN = "QC"
DIAMOND_ACE = "AD"

_RANK_POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
_POINTS = {card: _RANK_POINTS.get(card[0], 0) for card in FULL_PACK}

points: Callable[[Card], int] = _POINTS.__getitem__


@cache
def pack_of(cards: int, low_rank: str) -> tuple[Card, ...]:
    ranks = low_rank + ("89TJQKA" if cards == 32 else "TJQKA")
    return tuple(card for card in FULL_PACK if card[0] in ranks)


@cache
def ranking_for(cards: int, low_rank: str) -> Ranking:
    ranks = "ATK98" if cards == 32 else "ATK"
    trumps = (low_rank + "C", *QUEENS, *JACKS, *suit_cards(ranks, "C"))
    return Ranking(trumps, {suit: suit_cards(ranks + low_rank, suit) for suit in "HSD"})
