"""Which card beats which, and who takes a trick."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import filterfalse
from operator import itemgetter
from typing import NamedTuple

from kozyr.rules.cards import SUIT_NAMES, SUITS, Card, Hand, Suit, show_cards
from kozyr.rules.errors import Reason, reason

TRUMPS: Suit = "trumps"
"""Trumps are one suit of their own, whatever is printed on them."""


class Play(NamedTuple):
    seat: int
    card: Card


play_of = cache(Play)
"""Every table keeps its plays to the end of the match, so they share them."""
_card_in = itemgetter(1)


class Trick(NamedTuple):
    """A finished trick: its cards in the order played, and the seat that took it."""

    plays: tuple[Play, ...]
    winner: int

    @property
    def cards(self) -> Hand:
        return tuple(map(_card_in, self.plays))


class Ranking:
    """The order of the cards under the present trumps. Each suit is listed high to low."""

    def __init__(self, trumps: Hand, plain: Mapping[Suit, Hand]) -> None:
        self.trumps = trumps
        self.plain = plain
        suits = {TRUMPS: trumps, **plain}
        self._suit = {card: suit for suit, cards in suits.items() for card in cards}
        self._is_of = {
            suit: frozenset(suits.get(suit, ())).__contains__ for suit in (TRUMPS, *SUITS)
        }
        self._place = {card: place for cards in suits.values() for place, card in enumerate(cards)}

    def suit_of(self, card: Card) -> Suit:
        return self._suit[card]

    def is_trump(self, card: Card) -> bool:
        return self._suit[card] == TRUMPS

    def place(self, card: Card) -> int:
        """How many cards of its own suit outrank this one."""
        return self._place[card]

    def of_suit(self, cards: Iterable[Card], suit: Suit) -> Hand:
        return tuple(filter(self._is_of[suit], cards))

    def following(self, cards: Iterable[Card], led: Card) -> Hand:
        """Those that are of the led card's suit."""
        return tuple(filter(self._is_of[self._suit[led]], cards))

    def not_trumps(self, cards: Iterable[Card]) -> Hand:
        return tuple(filterfalse(self._is_of[TRUMPS], cards))

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` is winning."""
        if self._suit[card] == self._suit[best]:
            return self._place[card] < self._place[best]
        return self._suit[card] == TRUMPS

    def winning(self, trick: Sequence[Play]) -> Play:
        best = trick[0]
        for play in trick[1:]:
            if self.beats(play.card, best.card):
                best = play
        return best


def must_follow(suit: Suit, held: Hand) -> Reason:
    name = SUIT_NAMES.get(suit, suit).capitalize()
    message = f"{name} were led, and you hold {show_cards(held)}."
    return reason("must_follow", message, suit=suit, cards=list(held))
