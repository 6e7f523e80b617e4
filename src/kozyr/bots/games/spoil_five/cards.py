"""What every player sees in a hand: which cards are high, and which to give for the turn-up."""

from collections.abc import Iterable

from kozyr.rules.actions import Action
from kozyr.rules.cards import Card, is_card
from kozyr.rules.games.spoil_five.board import SpoilFiveBoard
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import Ranking


def height(card: Card, ranking: Ranking) -> tuple[bool, int]:
    """Sorts cards from the lowest plain one up to the five of trumps."""
    return ranking.is_trump(card), -ranking.place(card)


def winners_among(cards: Iterable[Card], board: SpoilFiveBoard) -> list[Card]:
    """Those that would head the trick."""
    if not board.trick:
        return list(cards)
    best = board.ranking.winning(board.trick).card
    return [card for card in cards if board.ranking.beats(card, best)]


def robbery(view: SeatView[SpoilFiveBoard]) -> Action | None:
    """Give the worst card for the turn-up if that is a gain. None means: play a card."""
    board = view.board
    calls = {card: f"rob:{card}" for card in view.hand if f"rob:{card}" in view.legal}
    if calls:
        worst = min([*sorted(calls), board.turn_up], key=lambda card: height(card, board.ranking))
        if worst in calls:
            return calls[worst]
    if any(map(is_card, view.legal)):
        return None
    return "pass" if "pass" in view.legal else view.legal[0]
