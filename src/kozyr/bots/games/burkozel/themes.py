"""What a Burkozel puzzle is about."""

from kozyr.bots.trick_themes import usual_theme
from kozyr.rules.actions import Action
from kozyr.rules.errors import Reason
from kozyr.rules.games.burkozel.board import BurkozelBoard
from kozyr.rules.seat_view import SeatView

_BY_REASON = {
    "leads_winners": "leading-several",
    "leads_several": "leading-several",
    "seizes": "leading-several",
    "beats_last": "taking",
    "beats_for_now": "taking",
    "throws_to_partner": "feeding",
    "throws_least": "discarding",
    "throws_to_keep": "discarding",
}


def theme_of(view: SeatView[BurkozelBoard], action: Action, because: Reason) -> str | None:
    return _BY_REASON.get(because["code"]) or usual_theme(view, action, because)
