"""What a Kozel puzzle is about."""

from kozyr.bots.games.kozel.counting import Count
from kozyr.bots.trick_themes import usual_theme
from kozyr.rules.actions import Action
from kozyr.rules.errors import Reason
from kozyr.rules.games.kozel.board import KozelBoard
from kozyr.rules.games.kozel.pack import CLUB_QUEEN
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import TRUMPS

_BY_REASON = {
    "catches": "catch",
    "saves_the_queen": "catch",
    "feeds_partner": "feeding",
    "backs_partner": "feeding",
    "hopes_for_partner": "feeding",
    "takes_points": "taking",
    "partner_may_trump": "leading",
    "leaves_to_partner": "discarding",
    "clears_a_suit": "discarding",
    "gives_least": "discarding",
}


def _keeps_a_card_of_the_catch(view: SeatView[KozelBoard], because: Reason) -> bool:
    """The queen from the shamok, or the shamok for the queen."""
    pair = {CLUB_QUEEN, view.board.options.shamok}
    kept = because["args"]["kept"] if because["code"] == "keeps" else ()
    return view.board.options.catch and not (
        pair.isdisjoint(kept) or pair.isdisjoint(Count(view).out[TRUMPS])
    )


def theme_of(view: SeatView[KozelBoard], action: Action, because: Reason) -> str | None:
    if _keeps_a_card_of_the_catch(view, because):
        return "catch"
    return _BY_REASON.get(because["code"]) or usual_theme(view, action, because)
