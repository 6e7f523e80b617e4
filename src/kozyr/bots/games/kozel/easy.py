"""A beginner: sees the trick on the table, and neither counts cards nor looks ahead."""

from random import Random

from kozyr.rules.actions import Action, card_of
from kozyr.rules.cards import Card
from kozyr.rules.games.kozel.board import KozelBoard, partner_of
from kozyr.rules.games.kozel.pack import CLUB_QUEEN, points
from kozyr.rules.seat_view import SeatView


def choose(view: SeatView[KozelBoard], random: Random) -> Action:
    board = view.board
    if board.phase != "play":
        # Always hands over the last trump, and takes one for the cheapest card.
        calls = [call for call in view.legal if card_of(call)]
        return min(calls, key=lambda call: points(card_of(call)), default=view.legal[0])
    cards = sorted(view.legal, key=lambda card: _dearness(card, board))
    return _follow(view, cards, random) if board.trick else _lead(board, cards, random)


def _dearness(card: Card, board: KozelBoard) -> tuple[bool, int]:
    return board.ranking.is_trump(card), -board.ranking.place(card)


def _lead(board: KozelBoard, cards: list[Card], random: Random) -> Card:
    aces = [card for card in board.plain_cards(tuple(cards)) if card[0] == "A"]
    return aces[0] if aces else random.choice((cards[0], cards[-1]))


def _follow(view: SeatView[KozelBoard], cards: list[Card], random: Random) -> Card:
    board = view.board
    holder, best = board.ranking.winning(board.trick)
    is_last = len(board.trick) == board.seats - 1
    if holder == partner_of(view.seat):
        plain = board.plain_cards(tuple(cards))
        return max(plain, key=points) if is_last and plain else cards[0]
    winners = [card for card in cards if board.ranking.beats(card, best)]
    if winners:
        return winners[0] if is_last else random.choice(winners)
    return min(cards, key=lambda card: (card == CLUB_QUEEN, points(card)))
