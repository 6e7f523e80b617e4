"""Cards are two-letter strings, rank then suit, such as "QC" or "TH"."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from kozyr.rules.errors import RulesError, listed, quoted

Card: TypeAlias = str
Suit: TypeAlias = str
Hand: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "CDHS"
FULL_PACK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
UNSEEN: Card = "??"

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_CARDS = {card: card for card in FULL_PACK}  # So that all who hold a card share one string.
# The Cyrillic Т is the ace (туз), unlike its Latin twin. The last two are emoji selectors.
_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤ВДКТ", "CDHSCDHSJQKA", "\ufe0e\ufe0f")


def parse_card(text: object) -> Card:
    """Read a card as people type it: "qc", "10♥" and "Д♣" all work."""
    if isinstance(text, str):
        if text in _CARDS:
            return _CARDS[text]
        card = text.upper().translate(_SPELLINGS).strip().replace("10", "T")
        if card in _CARDS:
            return _CARDS[card]
    raise RulesError(f"{quoted(text)} is not a card. Write rank then suit, such as QC or 10♥.")


is_card: Callable[[str], bool] = _CARDS.__contains__


def show_card(card: Card) -> str:
    """A card as it is printed for people: "10♥"."""
    return card[0].replace("T", "10") + _SYMBOLS[card[1]]


_IN_A_SENTENCE = {card: f"the {show_card(card)}" for card in FULL_PACK}


def show_cards(cards: Iterable[Card]) -> str:
    """Cards within a sentence: "the A♠, the K♠ and the 9♠"."""
    return listed(map(_IN_A_SENTENCE.__getitem__, cards))


def suit_cards(ranks: Iterable[str], suit: Suit) -> tuple[Card, ...]:
    return tuple(rank + suit for rank in ranks)
