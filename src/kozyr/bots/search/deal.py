"""A deal on bitboards, and the trick-taking that the games share.

A card is a number: 16 places for trumps and then 13 for each plain suit, each from high to low.
A set of cards or actions has a bit for each.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Annotated

import numpy as np

from kozyr.bots.search.compiled import Array, Small, Struct, Whole, subroutine
from kozyr.bots.search.intrinsics import size
from kozyr.bots.search.rng import Rng, some_of
from kozyr.rules.cards import Card
from kozyr.rules.tricks import Ranking

MOST_SEATS = 10
LARGEST_STOCK = 32
NOBODY = -1
UNDECIDED = -1

FIRST_PLAIN = 16
NO_CARD = 55
CARDS = NO_CARD + 1
TRUMPS = (1 << FIRST_PLAIN) - 1
ANY_CARD = (1 << CARDS) - 1
# The actions besides cards: to make the call that is on offer, or to leave it.
CALL, PASS = CARDS, CARDS + 1
ACTIONS = CARDS + 2

# By suit: its highest card, and all its places. And by card, its suit.
TOPS = np.array([0, FIRST_PLAIN, 29, 42, NO_CARD])
SUITS = (1 << TOPS[1:]) - (1 << TOPS[:-1])
SUIT_NUMBERS = np.searchsorted(TOPS[1:-1], np.arange(64), side="right")
_SUIT_OF = SUITS[SUIT_NUMBERS]

# While GIVING, a card is not played but parted with. A game may have a fourth phase of its own.
PLAYING, ASKING, GIVING, OWN_PHASE = range(4)


class Deal(Struct):
    """What every game's deal has. A game's kernel adds its own fields in a subclass."""

    hands: Annotated[Array, "i8", MOST_SEATS]
    # The cards that each seat has shown it does not hold.
    denied: Annotated[Array, "i8", MOST_SEATS]
    pack: Whole
    # Those that everybody has seen played.
    played: Whole
    # Cards with a rule of their own, which no neighbour can stand in for.
    special: Whole
    # The stock, top card first, as far as `stock_size`. `undrawn` is the set of those left.
    undrawn: Whole
    stock: Annotated[Array, "i1", LARGEST_STOCK]
    stock_size: Small
    # By side: the fewest deals (or, if each scores, tricks) that would end the match; tricks taken.
    needs: Annotated[Array, "i2", MOST_SEATS]
    tricks: Annotated[Array, "i1", MOST_SEATS]
    game: Small
    seats: Small
    sides: Small
    dealer: Small
    phase: Small
    turn: Small
    outcome: Small
    gathered: Small
    # The trick on the table.
    laid: Small
    led: Small
    best: Small
    holder: Small


@cache
def numbered(ranking: Ranking) -> dict[Card, int]:
    suits = (ranking.trumps, *ranking.plain.values())
    return {card: int(TOPS[suit]) + n for suit in range(4) for n, card in enumerate(suits[suit])}


def bits_of(cards: Iterable[Card], numbers: Mapping[Card, int]) -> int:
    return sum(1 << numbers[card] for card in set(cards))


def each_of(bits: int) -> Iterator[int]:
    return (number for number in range(ACTIONS) if bits >> number & 1)


@subroutine
def suit_of(card: int) -> int:
    """Every place in the card's suit."""
    places: int = _SUIT_OF[card]
    return places


@subroutine
def place_of(card: int) -> int:
    """In its suit, from the top."""
    place: int = card - TOPS[SUIT_NUMBERS[card]]
    return place


@subroutine
def above(card: int) -> int:
    """The higher cards of the same suit."""
    return suit_of(card) & ((1 << card) - 1)


@subroutine
def beating(card: int) -> int:
    return above(card) | (TRUMPS if card >= FIRST_PLAIN else 0)


@subroutine
def left_of(deal: Deal, seat: int) -> int:
    return seat + 1 if seat + 1 < deal.seats else 0


@subroutine
def deal_hands(deal: Deal, rng: Rng, cards: int, each: int) -> None:
    for seat in range(deal.seats):
        deal.hands[seat] = cards if size(cards) == each else some_of(rng, cards, each)
        cards ^= deal.hands[seat]


@subroutine
def draw_card(deal: Deal, seat: int) -> None:
    card = 1 << deal.stock[deal.stock_size - size(deal.undrawn)]
    deal.hands[seat] |= card
    deal.undrawn &= ~card


@subroutine
def lay(deal: Deal, card: int) -> None:
    deal.hands[deal.turn] &= ~(1 << card)
    deal.played |= 1 << card
    if deal.laid == 0:
        deal.led = card
    if deal.laid == 0 or beating(deal.best) >> card & 1:
        deal.best, deal.holder = card, deal.turn
    deal.laid += 1
    deal.turn = left_of(deal, deal.turn)


@subroutine
def gather(deal: Deal, side: int) -> None:
    deal.tricks[side] += 1
    deal.gathered += 1
    deal.laid = 0
    deal.turn = deal.holder
