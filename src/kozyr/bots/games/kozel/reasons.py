"""What a good card or call in Kozel does, as far as the seat's view proves it."""

from kozyr.bots.games.kozel.counting import Count
from kozyr.bots.trick_reasons import (
    draws_trumps,
    holds_back,
    leads_a_winner,
    leads_the_top,
    leaves_to_partner,
    overtakes,
    risks_nothing,
    still_to_play,
    winners_in,
)
from kozyr.rules.actions import Action, card_of, verb_of
from kozyr.rules.cards import Card, is_card, show_card
from kozyr.rules.errors import Reason, reason
from kozyr.rules.games.kozel.board import KozelBoard, partner_of
from kozyr.rules.games.kozel.pack import CLUB_QUEEN, points
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import TRUMPS

View = SeatView[KozelBoard]


def _cannot_be_beaten(view: View, count: Count, card: Card) -> bool:
    """By any opponent who is still to play."""
    ranking = view.board.ranking
    better = [each for suit in count.out.values() for each in suit if ranking.beats(each, card)]
    opponents = [seat for seat in still_to_play(view) if seat != partner_of(view.seat)]
    return all(count.lacks(seat, better) == 1 for seat in opponents)


def _clears_a_suit(view: View, card: Card) -> bool:
    ranking = view.board.ranking
    is_last = ranking.of_suit(view.hand, ranking.suit_of(card)) == (card,)
    return is_last and not ranking.is_trump(card)


def _for_a_call(view: View, action: Action) -> Reason | None:
    match verb_of(action):
        case "offer":
            return reason("offers", "Your only trump can do more in your partner's hand.")
        case "accept" if _clears_a_suit(view, card_of(action)):
            return reason("accepts_and_clears", "You gain a trump, and can then trump that suit.")
        case "accept":
            return reason("accepts", "You gain a trump for a plain card.")
    return None


def _for_a_lead(view: View, count: Count, card: Card) -> Reason | None:
    ranking, suit = view.board.ranking, view.board.ranking.suit_of(card)
    if _cannot_be_beaten(view, count, card):
        return leads_a_winner()
    if suit == TRUMPS:
        return draws_trumps()
    if count.out[suit] and not any(ranking.beats(each, card) for each in count.out[suit]):
        return leads_the_top()
    partner = partner_of(view.seat)
    if count.lacks(partner, count.out[suit]) == 1 and count.lacks(partner, count.out[TRUMPS]) < 1:
        return reason("partner_may_trump", "Your partner has none of this suit, and may trump it.")
    if not points(card):
        return risks_nothing()
    return None


def _for_partners_trick(view: View, count: Count, card: Card, best: Card) -> Reason:
    worth, is_sure = str(points(card)), _cannot_be_beaten(view, count, best)
    if not points(card):
        return leaves_to_partner()
    if is_sure:
        message = f"No opponent can take your partner's trick, so add points to it: {worth}."
        return reason("feeds_partner", message, points=worth)
    message = f"Your partner is winning the trick so far, and this adds points: {worth}."
    return reason("backs_partner", message, points=worth)


def _for_a_winner(view: View, count: Count, card: Card, best: Card) -> Reason:
    board = view.board
    is_partners = board.ranking.winning(board.trick).seat == partner_of(view.seat)
    if board.options.catch and best == CLUB_QUEEN and not is_partners:
        return reason("catches", "It catches the Q♣, which wins the deal at once.")
    if not _cannot_be_beaten(view, count, card):
        return overtakes(view, card, best)
    if board.options.catch and card == CLUB_QUEEN and board.options.shamok in count.out[TRUMPS]:
        shamok = board.options.shamok
        message = f"Here the {show_card(shamok)} cannot catch your queen, and the trick is safe."
        return reason("saves_the_queen", message, shamok=[shamok])
    worth = str(points(card) + sum(points(each) for _, each in board.trick))
    return reason(
        "takes_points", f"It makes sure of the trick. Points in it: {worth}.", points=worth
    )


def _for_a_loser(view: View, card: Card, best: Card) -> Reason | None:
    if winners_in(view, best):
        return holds_back(view, best)
    if _clears_a_suit(view, card) and view.board.ranking.of_suit(view.hand, TRUMPS):
        return reason("clears_a_suit", "It is your last of its suit, which you can then trump.")
    if points(card) == min(map(points, view.legal)):
        return reason("gives_least", "You cannot take the trick, and no card gives fewer points.")
    if partner_of(view.seat) in still_to_play(view):
        return reason(
            "hopes_for_partner", "You cannot take the trick, but your partner plays later."
        )
    return None


def reason_for(view: View, action: Action) -> Reason | None:
    if not is_card(action):
        return _for_a_call(view, action)
    board, count = view.board, Count(view)
    if not board.trick:
        return _for_a_lead(view, count, action)
    holder, best = board.ranking.winning(board.trick)
    if board.ranking.beats(action, best):
        return _for_a_winner(view, count, action, best)
    if holder == partner_of(view.seat):
        return _for_partners_trick(view, count, action, best)
    return _for_a_loser(view, action, best)
