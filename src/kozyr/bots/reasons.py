"""Why an action is a good one, in a sentence. Each says only what the seat's view proves."""

from typing import Any

from kozyr.bots.parts import part_of
from kozyr.rules.actions import Action
from kozyr.rules.errors import Reason, reason
from kozyr.rules.seat_view import SeatView


def reason_for(view: SeatView[Any], action: Action) -> Reason:
    if len(view.legal) == 1:
        return reason("forced", "The rules allow nothing else.")
    own: Reason | None = part_of(view.game, "reasons").reason_for(view, action)
    return own or reason("judgement", "No simple rule decides this. It is the expert's judgement.")
