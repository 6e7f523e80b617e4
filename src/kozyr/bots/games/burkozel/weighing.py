"""What an action is worth, in card points: the trick that it plays for, and the hand it leaves."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from operator import or_
from random import Random

from kozyr.bots.games.burkozel.counting import Count
from kozyr.bots.games.burkozel.keeping import card_worth, suit_worth
from kozyr.rules.actions import Action, cards_of, verb_of
from kozyr.rules.cards import UNSEEN, Card, Hand
from kozyr.rules.games.burkozel.board import SEIZE, THROW, BurkozelBoard
from kozyr.rules.games.burkozel.pack import PACK, high_to_low, points_in
from kozyr.rules.games.kozel.pack import points
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import Ranking

_IMAGINED = 16
"""Hands for each other player."""
_THE_LEAD = 1.0
_A_THROWN_CARD, _A_PARTNERS_GIFT = 1.5, 2.0
_A_CARD_SPENT_ON_BEATING = 1.5
_PARTNERS_BEAT_STANDS = 0.7


class Scales:
    def __init__(self, view: SeatView[BurkozelBoard], random: Random) -> None:
        board, count = view.board, Count(view)
        self._view, self._board = view, board
        self._others = [(view.seat + step) % board.seats for step in range(1, board.seats)]
        imagined = (count.imagine(self._others, random) for _ in range(_IMAGINED))
        self._hands = dict(zip(self._others, zip(*imagined, strict=True), strict=True))
        self._points = {seat: _usual_points(hands) for seat, hands in self._hands.items()}
        self._keeping = {card: card_worth(card, board, count.unseen) for card in view.hand}

    def worth(self, action: Action) -> float:
        verb, cards = verb_of(action), cards_of(action)
        kept = tuple(card for card in self._view.hand if card not in cards)
        in_hand = sum(self._keeping[card] for card in kept) + suit_worth(kept, self._board)
        return self._trick_worth(verb, cards) + in_hand

    def _trick_worth(self, verb: str, cards: Hand) -> float:
        board, size = self._board, len(cards)
        lying = [] if verb == SEIZE else [card for _, card in board.trick]
        to_answer = self._others[: len(self._others) - len(lying) // size]
        partners = [seat for seat in to_answer if self._is_ours(seat)]
        opponents = [seat for seat in to_answer if not self._is_ours(seat)]

        stake = points_in([*lying, *cards]) + _A_THROWN_CARD * lying.count(UNSEEN) + _THE_LEAD
        won = stake + _A_PARTNERS_GIFT * size * len(partners)
        won += sum(sum(self._points[seat][:size]) for seat in opponents)
        # With two opponents, what one takes is also kept from the other.
        lost = (stake - _A_CARD_SPENT_ON_BEATING * size) / (len(board.scores) - 1)

        heading = board.heading if verb == THROW else cards
        if verb != THROW or (board.best and self._is_ours(board.best.seat)):
            chance = 1 - self._chance_of_a_beat(heading, opponents)
        else:
            chance = _PARTNERS_BEAT_STANDS * self._chance_of_a_beat(heading, partners)
        return chance * won - (1 - chance) * lost

    def _is_ours(self, seat: int) -> bool:
        return self._board.side_of(seat) == self._board.side_of(self._view.seat)

    def _chance_of_a_beat(self, heading: Hand, seats: list[int]) -> float:
        can_beat = _test_for_beating(heading, self._board.ranking)
        together = zip(*(self._hands[seat] for seat in seats), strict=True)
        return sum(any(map(can_beat, hands)) for hands in together) / _IMAGINED


def _usual_points(hands: Sequence[Hand]) -> list[float]:
    """Of a player's cheapest card, of the next, and so on: a long lead forces dear ones out."""
    in_order = zip(*(sorted(map(points, hand)) for hand in hands), strict=True)
    return [sum(each) / len(hands) for each in in_order]


def _test_for_beating(heading: Hand, ranking: Ranking) -> Callable[[Hand], bool]:
    """One card must beat the highest, two the highest or the next, and so on.

    That is quicker than pairing them off, and exact unless they are of several plain suits.
    """
    beaters = (_beaters_of(card, ranking) for card in high_to_low(heading, ranking))
    needed = list(enumerate(accumulate(beaters, or_), 1))
    return lambda hand: all(len(cards.intersection(hand)) >= least for least, cards in needed)


@cache
def _beaters_of(card: Card, ranking: Ranking) -> frozenset[Card]:
    return frozenset(other for other in PACK if ranking.beats(other, card))
