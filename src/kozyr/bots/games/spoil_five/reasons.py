"""The reasons that Penki Kirčiai and Twenty-five share, as far as the seat's view proves them."""

from collections.abc import Iterable

from kozyr.bots.games.spoil_five.counting import Count
from kozyr.bots.trick_reasons import draws_trumps, holds_back, overtakes, still_to_play, winners_in
from kozyr.rules.cards import Card, show_card
from kozyr.rules.errors import Reason, reason
from kozyr.rules.games.spoil_five.board import SpoilFiveBoard
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import TRUMPS, Play

View = SeatView[SpoilFiveBoard]


def cannot_be_beaten(view: View, card: Card, rivals: Iterable[int]) -> bool:
    board, count = view.board, Count(view)
    may_hold = {each for seat in rivals for each in count.possible[seat] | count.shown[seat]}
    if board.can_be_robbed and board.trump_ace in may_hold:
        may_hold.add(board.turn_up)
    return not any(board.ranking.beats(each, card) for each in may_hold)


def overtaken_by(view: View, card: Card) -> Play | None:
    """The play that is winning the trick, if this card beats it."""
    best = view.board.best if view.board.trick else None
    return best if best and view.board.ranking.beats(card, best.card) else None


def is_sure_winner(view: View, card: Card) -> bool:
    is_ahead = not view.board.trick or overtaken_by(view, card) is not None
    return is_ahead and cannot_be_beaten(view, card, still_to_play(view))


def robs(view: View, given: Card) -> Reason:
    taken = view.board.turn_up
    message = f"You get the {show_card(taken)}, a trump, for your {show_card(given)}."
    return reason("robs", message, taken=[taken], given=[given])


def for_a_card(view: View, card: Card) -> Reason | None:
    if is_sure_winner(view, card):
        return reason("takes", "Nobody can beat it now, so the trick is yours.")
    if not view.board.trick:
        return _for_a_lead(view, card)
    best = view.board.ranking.winning(view.board.trick).card
    if overtaken_by(view, card):
        return overtakes(view, card, best)
    if winners_in(view, best):
        return holds_back(view, best)
    return reason("throws", "You cannot take the trick, so let go of what you can best spare.")


def _for_a_lead(view: View, card: Card) -> Reason | None:
    ranking = view.board.ranking
    if ranking.is_trump(card):
        return draws_trumps()
    if ranking.of_suit(view.hand, TRUMPS):
        return reason("saves_trumps", "It keeps your trumps for later tricks.")
    if ranking.place(card) == min(map(ranking.place, view.hand)):
        return reason("leads_the_best", "You have no trump, and no card higher in its suit.")
    return None
