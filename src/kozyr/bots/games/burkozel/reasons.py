"""What a good action in Burkozel does, as far as the seat's view proves it."""

from itertools import combinations

from kozyr.bots.games.burkozel.counting import Count
from kozyr.bots.trick_reasons import (
    keeps,
    leads_a_winner,
    leads_the_top,
    leaves_to_partner,
    risks_nothing,
)
from kozyr.rules.actions import PLAY, Action, cards_of, verb_of
from kozyr.rules.cards import Card, Hand
from kozyr.rules.errors import Reason, reason
from kozyr.rules.games.burkozel.board import BURA, SEIZE, THROW, BurkozelBoard
from kozyr.rules.games.burkozel.pack import high_to_low, points_in
from kozyr.rules.games.burkozel.sets import covering
from kozyr.rules.seat_view import SeatView

View = SeatView[BurkozelBoard]


def _may_be_held(view: View) -> list[Card]:
    board = view.board
    was_drawn = board.turn_up_drawer not in (None, view.seat)
    is_seen = any(board.turn_up in trick.cards for trick in board.tricks)
    return Count(view).unseen + [board.turn_up] * (was_drawn and not is_seen)


def _sets_of(view: View, verb: str) -> list[Hand]:
    return [cards_of(action) for action in view.legal if verb_of(action) == verb]


def _for_a_lead(view: View, cards: Hand) -> Reason | None:
    ranking = view.board.ranking
    better = [each for each in _may_be_held(view) if any(ranking.beats(each, c) for c in cards)]
    if not any(covering(each, cards, ranking) for each in combinations(better, len(cards))):
        return (
            leads_a_winner()
            if len(cards) == 1
            else reason("leads_winners", "Nobody can beat them all.")
        )
    if len(cards) > 1:
        return reason(
            "leads_several", "The trick is yours unless somebody beats every one of them."
        )
    if not ranking.is_trump(cards[0]) and all(map(ranking.is_trump, better)):
        return leads_the_top()
    return None if points_in(cards) else risks_nothing()


def _for_a_beat(view: View, cards: Hand) -> Reason:
    board = view.board
    worth = str(points_in([*cards, *(card for _, card in board.trick)]))
    if len(board.trick) == len(cards) * (board.seats - 1):
        message = f"You answer last, so the trick is yours. Points face up in it: {worth}."
        return reason("beats_last", message, points=worth)
    message = f"You head the trick, for now. Points face up in it: {worth}."
    return reason("beats_for_now", message, points=worth)


def _for_a_throw(view: View, cards: Hand) -> Reason | None:
    board, worth = view.board, points_in(cards)
    if board.side_of(board.best.seat if board.best else view.seat) == board.side_of(view.seat):
        message = f"Your partner is winning the trick so far, and this throw adds points: {worth}."
        return (
            reason("throws_to_partner", message, points=str(worth))
            if worth
            else leaves_to_partner()
        )
    if beats := _sets_of(view, PLAY):
        saved = {card for beat in beats for card in beat}.difference(cards)
        return keeps(high_to_low(saved, board.ranking)[-1]) if saved else None
    if worth == min(map(points_in, _sets_of(view, THROW))):
        return reason("throws_least", "You cannot beat, and no other throw gives fewer points.")
    return reason("throws_to_keep", "You cannot beat. It costs points, but keeps a better hand.")


def reason_for(view: View, action: Action) -> Reason | None:
    verb, cards = verb_of(action), cards_of(action)
    if verb == BURA:
        return reason("shows_bura", "It ends the deal, with the highest penalty for the others.")
    if verb == SEIZE:
        return reason("seizes", "The lead becomes yours, and all four cards must be beaten.")
    if verb == THROW:
        return _for_a_throw(view, cards)
    return _for_a_beat(view, cards) if view.board.trick else _for_a_lead(view, cards)
