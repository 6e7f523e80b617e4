"""The themes of puzzles that any trick-taking game has, by the reason for the answer."""

from typing import Any

from kozyr.rules.actions import Action, cards_of
from kozyr.rules.errors import Reason
from kozyr.rules.seat_view import SeatView

_BY_REASON = {
    "beats": "taking",
    "beats_cheaply": "taking",
    "keeps": "holding-back",
    "draws_trumps": "counting-trumps",
    "leads_a_winner": "leading",
    "leads_the_top": "leading",
    "risks_nothing": "leading",
}


def usual_theme(view: SeatView[Any], action: Action, because: Reason) -> str | None:
    if because["code"] == "leads_a_winner" and view.board.ranking.is_trump(cards_of(action)[0]):
        return "counting-trumps"
    return _BY_REASON.get(because["code"])
