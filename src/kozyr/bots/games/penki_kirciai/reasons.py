"""What a good card or call in Penki Kirčiai does, as far as the seat's view proves it."""

from collections.abc import Iterable

from kozyr.bots.games.spoil_five.counting import Count
from kozyr.bots.trick_reasons import draws_trumps, holds_back, overtakes, still_to_play, winners_in
from kozyr.rules.actions import Action, card_of, verb_of
from kozyr.rules.cards import Card, is_card, show_card
from kozyr.rules.errors import Reason, reason
from kozyr.rules.games.penki_kirciai.board import TRICKS_TO_WIN, PenkiBoard
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import TRUMPS

View = SeatView[PenkiBoard]


def _cannot_be_beaten(view: View, card: Card, rivals: Iterable[int]) -> bool:
    board, count = view.board, Count(view)
    may_hold = {each for seat in rivals for each in count.possible[seat] | count.shown[seat]}
    if board.can_be_robbed and board.trump_ace in may_hold:
        may_hold.add(board.turn_up)
    return not any(board.ranking.beats(each, card) for each in may_hold)


def _for_a_call(view: View, action: Action) -> Reason | None:
    board, rivals = view.board, Count(view).rivals
    match verb_of(action):
        case "rob":
            taken, given = board.turn_up, card_of(action)
            message = f"You get the {show_card(taken)}, a trump, for your {show_card(given)}."
            return reason("robs", message, taken=[taken], given=[given])
        case "stop":
            return reason("stops", "Three tricks score for certain. A failed jink scores nothing.")
        case "jink" if all(_cannot_be_beaten(view, card, rivals) for card in view.hand):
            return reason("jinks_safely", "Nobody can beat your last two cards.")
        case "jink":
            return reason("jinks", "Five tricks score double, and the expert would risk it.")
    return None


def _for_a_sure_winner(view: View) -> Reason:
    if view.board.tricks_taken(view.seat) == TRICKS_TO_WIN - 1:
        return reason("takes_the_third", "Nobody can beat it now, and it is your third trick.")
    return reason("takes", "Nobody can beat it now, so the trick is yours.")


def _for_a_lead(view: View, card: Card) -> Reason | None:
    ranking = view.board.ranking
    if ranking.is_trump(card):
        return draws_trumps()
    if ranking.of_suit(view.hand, TRUMPS):
        return reason("saves_trumps", "It keeps your trumps for later tricks.")
    if ranking.place(card) == min(map(ranking.place, view.hand)):
        return reason("leads_the_best", "You have no trump, and no card higher in its suit.")
    return None


def reason_for(view: View, action: Action) -> Reason | None:
    if not is_card(action):
        return _for_a_call(view, action)
    board = view.board
    holder, best = board.ranking.winning(board.trick) if board.trick else (view.seat, action)
    is_ahead = best == action or board.ranking.beats(action, best)
    if is_ahead and _cannot_be_beaten(view, action, still_to_play(view)):
        return _for_a_sure_winner(view)
    if not board.trick:
        return _for_a_lead(view, action)
    if not is_ahead:
        if winners_in(view, best):
            return holds_back(view, best)
        return reason("throws", "You cannot take the trick, so let go of what you can best spare.")
    if board.tricks_taken(holder) >= TRICKS_TO_WIN - 1:
        message = f"It beats the {show_card(best)}, whose player is close to scoring."
        return reason("spoils", message, best=[best])
    return overtakes(view, action, best)
