"""The reasons for a card that hold in any trick-taking game."""

from typing import Any

from kozyr.rules.cards import Card, show_card
from kozyr.rules.errors import Reason, reason
from kozyr.rules.seat_view import SeatView


def still_to_play(view: SeatView[Any]) -> list[int]:
    seats = view.board.seats
    return [(view.seat + step) % seats for step in range(1, seats - len(view.board.trick))]


def winners_in(view: SeatView[Any], best: Card) -> list[Card]:
    """The legal cards that beat this one, the lowest last."""
    ranking = view.board.ranking
    winners = [card for card in view.hand if card in view.legal and ranking.beats(card, best)]
    return sorted(winners, key=lambda card: (not ranking.is_trump(card), ranking.place(card)))


def overtakes(view: SeatView[Any], card: Card, best: Card) -> Reason:
    winners, shown = winners_in(view, best), show_card(best)
    if card == winners[-1] and len(winners) > 1:
        return reason(
            "beats_cheaply", f"It is your lowest card that beats the {shown}.", best=[best]
        )
    return reason("beats", f"It beats the {shown}, which is winning the trick.", best=[best])


def holds_back(view: SeatView[Any], best: Card) -> Reason:
    return keeps(winners_in(view, best)[-1])


def keeps(kept: Card) -> Reason:
    return reason("keeps", f"It keeps your {show_card(kept)} for a later trick.", kept=[kept])


def leaves_to_partner() -> Reason:
    return reason("leaves_to_partner", "Your partner is winning the trick so far.")


def leads_a_winner() -> Reason:
    return reason("leads_a_winner", "No opponent can beat it.")


def leads_the_top() -> Reason:
    return reason("leads_the_top", "It is the highest left in its suit: only a trump beats it.")


def risks_nothing() -> Reason:
    return reason("risks_nothing", "The card itself gives no points away.")


def draws_trumps() -> Reason:
    return reason("draws_trumps", "A trump lead draws trumps out of the other hands.")
