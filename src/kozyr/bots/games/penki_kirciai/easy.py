"""A beginner: takes any trick on offer, and neither counts cards nor watches the others."""

from random import Random

from kozyr.bots.games.spoil_five.cards import height, robbery
from kozyr.rules.actions import Action
from kozyr.rules.cards import is_card
from kozyr.rules.games.penki_kirciai.board import PenkiBoard
from kozyr.rules.games.spoil_five.pack import is_top_trump
from kozyr.rules.seat_view import SeatView


def choose(view: SeatView[PenkiBoard], random: Random) -> Action:
    board, ranking = view.board, view.board.ranking
    if board.phase == "jink":
        needed = board.scores[view.seat] + board.stake < board.options.target
        return "jink" if needed and all(is_top_trump(c, ranking) for c in view.hand) else "stop"
    if call := robbery(view):
        return call
    cards = sorted(filter(is_card, view.legal), key=lambda card: height(card, ranking))
    if not board.trick:
        return cards[-1]
    best = ranking.winning(board.trick).card
    winners = [card for card in cards if ranking.beats(card, best)]
    if not winners:
        return cards[0]
    is_last = len(board.trick) == board.seats - 1
    return winners[0] if is_last else random.choice(winners)
