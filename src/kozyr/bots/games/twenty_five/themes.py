"""What a Twenty-five puzzle is about."""

from kozyr.bots.games.spoil_five.themes import family_theme
from kozyr.rules.actions import Action
from kozyr.rules.errors import Reason
from kozyr.rules.games.twenty_five.board import TwentyFiveBoard
from kozyr.rules.seat_view import SeatView

_BY_REASON = {
    "saves_the_match": "spoiling",
    "takes_the_match": "counting-trumps",
    "leaves_to_partner": "discarding",
}


def theme_of(view: SeatView[TwentyFiveBoard], action: Action, because: Reason) -> str | None:
    return _BY_REASON.get(because["code"]) or family_theme(view, action, because)
