"""What a good card or call in Penki Kirčiai does, as far as the seat's view proves it."""

from kozyr.bots.games.spoil_five.counting import Count
from kozyr.bots.games.spoil_five.reasons import (
    cannot_be_beaten,
    for_a_card,
    is_sure_winner,
    overtaken_by,
    robs,
)
from kozyr.rules.actions import Action, card_of, verb_of
from kozyr.rules.cards import is_card, show_card
from kozyr.rules.errors import Reason, reason
from kozyr.rules.games.penki_kirciai.board import TRICKS_TO_WIN, PenkiBoard
from kozyr.rules.seat_view import SeatView

View = SeatView[PenkiBoard]


def _for_a_call(view: View, action: Action) -> Reason | None:
    rivals = Count(view).rivals
    match verb_of(action):
        case "rob":
            return robs(view, card_of(action))
        case "stop":
            return reason("stops", "Three tricks score for certain. A failed jink scores nothing.")
        case "jink" if all(cannot_be_beaten(view, card, rivals) for card in view.hand):
            return reason("jinks_safely", "Nobody can beat your last two cards.")
        case "jink":
            return reason("jinks", "Five tricks score double, and the expert would risk it.")
    return None


def reason_for(view: View, action: Action) -> Reason | None:
    if not is_card(action):
        return _for_a_call(view, action)
    board, beaten = view.board, overtaken_by(view, action)
    if is_sure_winner(view, action):
        if board.tricks_taken(view.seat) == TRICKS_TO_WIN - 1:
            return reason("takes_the_third", "Nobody can beat it now, and it is your third trick.")
    elif beaten and board.tricks_taken(beaten.seat) >= TRICKS_TO_WIN - 1:
        message = f"It beats the {show_card(beaten.card)}, whose player is close to scoring."
        return reason("spoils", message, best=[beaten.card])
    return for_a_card(view, action)
