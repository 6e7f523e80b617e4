"""Why an action is a good one, in a sentence. Each says only what the seat's view proves."""

from collections.abc import Callable
from typing import Any

from kozyr.bots.kozel import reasons as kozel
from kozyr.bots.penki_kirciai import reasons as penki_kirciai
from kozyr.rules.actions import Action
from kozyr.rules.errors import Reason, reason
from kozyr.rules.seat_view import SeatView

_GAMES: dict[str, Callable[[SeatView[Any], Action], Reason | None]] = {
    "kozel": kozel.reason_for,
    "penki-kirciai": penki_kirciai.reason_for,
}


def reason_for(view: SeatView[Any], action: Action) -> Reason:
    if len(view.legal) == 1:
        return reason("forced", "The rules allow nothing else.")
    return _GAMES[view.game](view, action) or reason(
        "judgement", "No simple rule decides this. It is the expert's judgement."
    )
