"""What a Penki Kirčiai puzzle is about."""

from kozyr.bots.games.spoil_five.themes import family_theme
from kozyr.rules.actions import Action
from kozyr.rules.errors import Reason
from kozyr.rules.games.penki_kirciai.board import PenkiBoard
from kozyr.rules.seat_view import SeatView

_BY_REASON = {
    "spoils": "spoiling",
    "stops": "jinking",
    "jinks": "jinking",
    "jinks_safely": "jinking",
    "takes_the_third": "counting-trumps",
}


def theme_of(view: SeatView[PenkiBoard], action: Action, because: Reason) -> str | None:
    return _BY_REASON.get(because["code"]) or family_theme(view, action, because)
