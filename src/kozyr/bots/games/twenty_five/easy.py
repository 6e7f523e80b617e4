"""A beginner: takes what it can even from a partner, and saves nothing for later."""

from random import Random

from kozyr.bots.games.spoil_five.cards import height, robbery, winners_among
from kozyr.rules.actions import Action
from kozyr.rules.cards import is_card
from kozyr.rules.games.twenty_five.board import TwentyFiveBoard
from kozyr.rules.seat_view import SeatView


def choose(view: SeatView[TwentyFiveBoard], random: Random) -> Action:
    board, ranking = view.board, view.board.ranking
    if call := robbery(view):
        return call
    cards = sorted(filter(is_card, view.legal), key=lambda card: height(card, ranking))
    if not board.trick:
        return random.choice(cards)
    winners = winners_among(cards, board)
    return winners[-1] if winners else random.choice(cards)
