"""A club player: spends a card on a trick only if it does more there than it would later."""

from math import exp, prod
from random import Random

from kozyr.bots.games.spoil_five.cards import height, robbery, winners_among
from kozyr.bots.games.spoil_five.counting import Count
from kozyr.rules.actions import Action
from kozyr.rules.cards import Card, is_card
from kozyr.rules.games.twenty_five.board import POINTS, TwentyFiveBoard
from kozyr.rules.seat_view import SeatView

# How often an opponent who could beat a card does so: in this trick, and in some later one.
BEATS_NOW = 0.7
BEATS_LATER = 0.75
# A plain card seldom wins unless it is led, so only this much of its chance is left.
PLAIN_LATER = 0.3
# A kept card's trick is worth less than one now, since a partner might have taken it anyway.
LATER = 0.9
# What it costs, in tricks, to let through the one that ends the match.
LAST_TRICK = 3.0
# A trick that goes to a side far behind is worth this much, since the leader did not get it.
TRAILER = 0.3
URGENCY = 0.5  # How fast that grows with each trick that the side trails.


def choose(view: SeatView[TwentyFiveBoard], random: Random) -> Action:
    if call := robbery(view):
        return call
    cards = sorted(filter(is_card, view.legal), key=lambda card: height(card, view.board.ranking))
    # Of equal cards `max` keeps the first, which is the lowest.
    return max(cards, key=_Outlook(view).gain)


class _Outlook:
    """Weighs a card, in tricks: what it does for this one, less what it might have taken later."""

    def __init__(self, view: SeatView[TwentyFiveBoard]) -> None:
        board = view.board
        self.board, self.count, self.seat = board, Count(view), view.seat
        self.side = board.side_of(view.seat)
        self.later = self.count.rivals[: board.seats - 1 - len(board.trick)]
        self.opponents = [seat for seat in self.count.rivals if not self._is_ours(seat)]
        self.needs = [-((score - board.options.target) // POINTS) for score in board.running_scores]

    def gain(self, card: Card) -> float:
        return round(self._this_trick(card) - self._kept(card), 9)

    def _is_ours(self, seat: int) -> bool:
        return self.board.side_of(seat) == self.side

    def _this_trick(self, card: Card) -> float:
        """Goes round the table, each player taking the trick from another side if they can."""
        if winners_among([card], self.board):
            holder, best = self.seat, card
        else:
            holder, best = self.board.ranking.winning(self.board.trick)
        worth, overtaken = self._worth(holder), 0.0
        for seat in self.later:
            beats = BEATS_NOW * self.count.can_beat(seat, best)
            if self.board.side_of(seat) == self.board.side_of(holder):
                beats *= overtaken
            beats *= 1 - overtaken / 2  # A card that has been beaten once is harder to beat again.
            worth += beats * (self._worth(seat) - worth)
            overtaken += beats * (1 - overtaken)
        return worth

    def _worth(self, taker: int) -> float:
        """Of this trick going to a seat. The nearer a side is to the target, the worse."""
        need, nearest = self.needs[self.board.side_of(taker)], min(self.needs)
        if self._is_ours(taker):
            return 1.0
        return -LAST_TRICK if need == 1 else TRAILER * (1 - exp(URGENCY * (nearest - need)))

    def _kept(self, card: Card) -> float:
        chance = prod(1 - BEATS_LATER * self.count.can_beat(seat, card) for seat in self.opponents)
        return LATER * chance * (1 if self.board.ranking.is_trump(card) else PLAIN_LATER)
