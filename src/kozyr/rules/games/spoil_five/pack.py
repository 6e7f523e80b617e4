"""The order of the cards: "highest in red, lowest in black", with the A♥ always a trump."""

from functools import cache

from kozyr.rules.cards import Card, Suit, suit_cards
from kozyr.rules.tricks import Ranking

HEART_ACE = "AH"

_PLAIN = {"H": "KQJT98765432", "S": "KQJA23456789T", "D": "KQJT98765432A", "C": "KQJA23456789T"}


@cache
def ranking_for(trump_suit: Suit) -> Ranking:
    top = ("5" + trump_suit, "J" + trump_suit, HEART_ACE)
    ace = () if trump_suit == "H" else ("A" + trump_suit,)
    rest = (rank for rank in _PLAIN[trump_suit] if rank not in "5JA")
    plain = {suit: suit_cards(ranks, suit) for suit, ranks in _PLAIN.items() if suit != trump_suit}
    return Ranking((*top, *ace, *suit_cards(rest, trump_suit)), plain)


def is_top_trump(card: Card, ranking: Ranking) -> bool:
    return card in ranking.trumps[:3]
