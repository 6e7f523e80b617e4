"""What a player who counts cards can tell of the other hands."""

from itertools import chain, islice
from random import Random

from kozyr.rules.actions import cards_of, verb_of
from kozyr.rules.cards import UNSEEN, Card, Hand
from kozyr.rules.games.burkozel.board import THROW, BurkozelBoard
from kozyr.rules.games.burkozel.pack import PACK, points_in
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import Play

_A_TRUMPS_PRICE = 12
"""Players are about as loath to throw one as to throw so many points."""
_DOUBT = 14
"""How far, in points, a throw may be from the cheapest cards that are unseen."""


class Count:
    def __init__(self, view: SeatView[BurkozelBoard]) -> None:
        board = self._board = view.board
        taken = [play for trick in board.tricks for play in trick.plays]
        own = (action for seat, action in view.moves if seat == view.seat)
        # A throw that a seize gives back goes down again in the same trick, with the whole hand.
        own_throws = (cards_of(action) for action in own if verb_of(action) == THROW)
        placed = {card for _, card in (*taken, *board.trick)}.union(view.hand, *own_throws)
        self.unseen = [card for card in PACK if card not in placed and card != board.turn_up]
        self._thrown = sum(card == UNSEEN and seat != view.seat for seat, card in taken)
        self._known = [play for play in board.trick if play.card != UNSEEN]
        if board.turn_up_drawer is not None and board.turn_up not in placed:
            self._place_the_turn_up(board.turn_up_drawer)
        self._prices = {card: self._price(card) for card in self.unseen}

    def _place_the_turn_up(self, drawer: int) -> None:
        """Its drawer still has it, unless all their cards are known to be others."""
        if len(self._known_to_hold(drawer)) < self._board.hand_size:
            self._known.append(Play(drawer, self._board.turn_up))
        else:
            self._thrown -= 1

    def imagine(self, seats: list[int], random: Random) -> list[Hand]:
        """Their hands as this trick began. What was thrown before it was probably cheap."""
        prices = {card: price + _DOUBT * random.random() for card, price in self._prices.items()}
        held, size = sorted(prices, key=prices.__getitem__)[self._thrown :], self._board.hand_size
        cards = iter(random.sample(held, min(len(held), size * len(seats))))
        return [tuple(islice(chain(self._known_to_hold(seat), cards), size)) for seat in seats]

    def _known_to_hold(self, seat: int) -> Hand:
        return tuple(card for holder, card in self._known if holder == seat)

    def _price(self, card: Card) -> int:
        return points_in([card]) + _A_TRUMPS_PRICE * self._board.ranking.is_trump(card)
