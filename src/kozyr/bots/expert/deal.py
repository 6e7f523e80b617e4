"""A deal of either game on bitboards, and the trick-taking that the two games share.

A card is a number: 14 places for each suit, trumps first, and each suit from high to low. A set of
cards or actions has a bit for each. One struct serves both games, so the search compiles once.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from kozyr.bots.expert.compiled import Array, Flag, Small, Struct, Whole, piece
from kozyr.rules.cards import Card
from kozyr.rules.tricks import Ranking

KOZEL, PENKI_KIRCIAI = range(2)
MOST_SEATS = 10
NOBODY = -1
UNDECIDED = -1

SUIT = 14
TRUMPS = (1 << SUIT) - 1
CARDS = 4 * SUIT
ANY_CARD = (1 << CARDS) - 1
# The actions besides cards. To call is to offer, rob or jink; to pass is also to decline or stop.
CALL, PASS = CARDS, CARDS + 1
ACTIONS = CARDS + 2

# While GIVING, a card is not played but parted with: for the partner's trump, or for the turn-up.
PLAYING, ASKING, GIVING, JINKING = range(4)


class Deal(Struct):
    hands: Annotated[Array, "i8", MOST_SEATS]
    # The cards that each seat has shown it does not hold.
    denied: Annotated[Array, "i8", MOST_SEATS]
    pack: Whole
    played: Whole
    # Cards with a rule of their own, which no neighbour can stand in for.
    special: Whole
    # By side: the least wins (or in Kozel, losses) that would end the match, and tricks taken.
    needs: Annotated[Array, "i2", MOST_SEATS]
    tricks: Annotated[Array, "i1", MOST_SEATS]
    game: Small
    seats: Small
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
    # Kozel.
    points: Annotated[Array, "i1", 2]
    offered: Annotated[Array, "i1", 4]
    exchanged: Annotated[Array, "i1", 2]
    trick_points: Small
    first_leader: Small
    safe_at: Small
    first_deal: Flag
    last_trump: Flag
    catch: Flag
    # Penki Kirčiai.
    turn_up: Small
    trump_ace: Small
    robber: Small
    jinker: Small
    robbing: Flag
    jink: Flag
    any_sole: Flag


def numbered(ranking: Ranking) -> dict[Card, int]:
    suits = (ranking.trumps, *ranking.plain.values())
    return {card: SUIT * suit + n for suit in range(4) for n, card in enumerate(suits[suit])}


def bits_of(cards: Iterable[Card], numbers: Mapping[Card, int]) -> int:
    return sum(1 << numbers[card] for card in set(cards))


def each_of(bits: int) -> Iterator[int]:
    return (number for number in range(ACTIONS) if bits >> number & 1)


@piece
def suit_of(card: int) -> int:
    """Every place in the card's suit."""
    return TRUMPS << card // SUIT * SUIT


@piece
def above(card: int) -> int:
    """The higher cards of the same suit."""
    return suit_of(card) & ((1 << card) - 1)


@piece
def beating(card: int) -> int:
    return above(card) | (TRUMPS if card >= SUIT else 0)


@piece
def left_of(deal: Deal, seat: int) -> int:
    return seat + 1 if seat + 1 < deal.seats else 0


@piece
def lay(deal: Deal, card: int) -> None:
    deal.hands[deal.turn] &= ~(1 << card)
    deal.played |= 1 << card
    if deal.laid == 0:
        deal.led = card
    if deal.laid == 0 or beating(deal.best) >> card & 1:
        deal.best, deal.holder = card, deal.turn
    deal.laid += 1
    deal.turn = left_of(deal, deal.turn)


@piece
def gather(deal: Deal, side: int) -> None:
    deal.tricks[side] += 1
    deal.gathered += 1
    deal.laid = 0
    deal.turn = deal.holder
