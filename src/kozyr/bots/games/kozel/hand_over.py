"""A club player's view of the last trump."""

from kozyr.rules.actions import Action, card_of
from kozyr.rules.cards import Card
from kozyr.rules.games.kozel.board import KozelBoard
from kozyr.rules.games.kozel.pack import CLUB_QUEEN, points
from kozyr.rules.seat_view import SeatView


def offer_or_pass(view: SeatView[KozelBoard]) -> Action:
    """A lone trump falls to the first trump lead, so it is kept only for a suit it can trump."""
    ranking = view.board.ranking
    for call in view.legal:
        if trump := card_of(call):
            has_void = any(not ranking.of_suit(view.hand, suit) for suit in ranking.plain)
            if not has_void or trump in (CLUB_QUEEN, view.board.options.shamok):
                return call
    return "pass"


def accept_or_decline(view: SeatView[KozelBoard]) -> Action:
    """Take the trump, unless it would be just as lonely here, with no suit to trump."""
    board = view.board
    gifts = [card_of(call) for call in view.legal if card_of(call)]
    if not gifts:
        return "decline"
    gift = min(gifts, key=lambda card: _loss(card, view))
    plain = board.plain_cards(view.hand)
    suits_left = {board.ranking.suit_of(card) for card in plain if card != gift}
    is_useless = len(plain) == len(view.hand) and len(suits_left) == len(board.ranking.plain)
    return "decline" if is_useless and "decline" in view.legal else f"accept:{gift}"


def _loss(card: Card, view: SeatView[KozelBoard]) -> tuple[int, int]:
    """Give from the shortest suit, to trump it sooner; and points, which the partner can throw."""
    ranking = view.board.ranking
    return len(ranking.of_suit(view.hand, ranking.suit_of(card))), -points(card)
