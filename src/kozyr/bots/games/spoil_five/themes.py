"""The themes of puzzles that Penki Kirčiai and Twenty-five share."""

from kozyr.bots.trick_themes import usual_theme
from kozyr.rules.actions import Action
from kozyr.rules.errors import Reason
from kozyr.rules.games.spoil_five.board import SpoilFiveBoard
from kozyr.rules.seat_view import SeatView

_BY_REASON = {
    "robs": "robbing",
    "takes": "counting-trumps",
    "throws": "discarding",
    "saves_trumps": "leading",
    "leads_the_best": "leading",
}


def _reneges(view: SeatView[SpoilFiveBoard], card: Action) -> bool:
    is_trump, trick = view.board.ranking.is_trump, view.board.trick
    is_trump_led = bool(trick) and is_trump(trick[0].card)
    return is_trump_led and any(map(is_trump, view.hand)) and not is_trump(card)


def family_theme(view: SeatView[SpoilFiveBoard], action: Action, because: Reason) -> str | None:
    if because["code"] in ("keeps", "throws") and _reneges(view, action):
        return "reneging"
    return _BY_REASON.get(because["code"]) or usual_theme(view, action, because)
