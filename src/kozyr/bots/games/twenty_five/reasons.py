"""What a good card or call in Twenty-five does, as far as the seat's view proves it."""

from kozyr.bots.games.spoil_five.reasons import for_a_card, is_sure_winner, overtaken_by, robs
from kozyr.bots.trick_reasons import leaves_to_partner
from kozyr.rules.actions import Action, card_of, verb_of
from kozyr.rules.cards import is_card, show_card
from kozyr.rules.errors import Reason, reason
from kozyr.rules.games.twenty_five.board import POINTS, TwentyFiveBoard
from kozyr.rules.seat_view import SeatView


def _needs_one_trick(board: TwentyFiveBoard, seat: int) -> bool:
    return board.running_scores[board.side_of(seat)] + POINTS >= board.options.target


def reason_for(view: SeatView[TwentyFiveBoard], action: Action) -> Reason | None:
    if not is_card(action):
        return robs(view, card_of(action)) if verb_of(action) == "rob" else None
    board, beaten = view.board, overtaken_by(view, action)
    if _needs_one_trick(board, view.seat) and is_sure_winner(view, action):
        return reason("takes_the_match", "Nobody can beat it now, and this trick wins the match.")
    holder = board.ranking.winning(board.trick).seat if board.trick else None
    if holder is not None and board.side_of(holder) == board.side_of(view.seat):
        return for_a_card(view, action) if beaten else leaves_to_partner()
    if beaten and _needs_one_trick(board, beaten.seat):
        message = f"It beats the {show_card(beaten.card)}, whose player needs only this trick."
        return reason("saves_the_match", message, best=[beaten.card])
    return for_a_card(view, action)
