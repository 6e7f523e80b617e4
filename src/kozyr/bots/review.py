"""The expert's opinion of a decision that was taken."""

from random import Random
from typing import TYPE_CHECKING, Any, TypedDict

from kozyr.bots import require_expert
from kozyr.bots.reasons import reason_for
from kozyr.rules.actions import Action
from kozyr.rules.deal import Deal
from kozyr.rules.errors import Reason
from kozyr.rules.seat_view import SeatView, read_view

if TYPE_CHECKING:
    from kozyr.bots.search.appraising import Appraiser

# In positions weighed. No one look is long, since a live table may be waiting for the worker.
FIRST_LOOK, SECOND_LOOK, HINDSIGHT = 30_000, 120_000, 6_000
_PLACES = 5


class Worth(TypedDict):
    action: Action
    chance: float
    """Of winning the match, from what the player could see."""
    uncertainty: float
    """How far its distance from the best action may be off; for the best, from the next."""
    hindsight: float
    """The same chance as the cards really lay, which the player could not know."""


class Appraisal(TypedDict):
    index: int
    seat: int
    played: Action
    actions: list[Worth]
    """Every legal action, the best first."""
    reason: Reason
    """For the best."""
    loss: float
    mistake: bool
    """The loss is more than the played action's uncertainty."""
    chance_before_deal: float
    """By the score alone."""


def _best(appraiser: "Appraiser", played: int) -> int:
    values = appraiser.values()
    return max(range(len(values)), key=lambda at: (values[at], at == played))


def _standing(appraiser: "Appraiser", played: int) -> tuple[float, float]:
    """The played action's loss, and the uncertainty of that."""
    best, values = _best(appraiser, played), appraiser.values()
    return values[best] - values[played], appraiser.uncertainties(best)[played]


def _as_seen(view: SeatView[Any], played: int, random: Random) -> "Appraiser":
    from kozyr.bots.search.appraising import Appraiser  # Only a worker pays for Numba.

    appraiser = Appraiser(view, random)
    appraiser.think(FIRST_LOOK)
    loss, uncertainty = _standing(appraiser, played)
    if loss > uncertainty / 2:
        appraiser.think(SECOND_LOOK)
    return appraiser


def _with_open_cards(view: SeatView[Any], before: Deal, random: Random) -> list[float]:
    from kozyr.bots.search.appraising import Appraiser

    appraiser = Appraiser(view, random, before)
    appraiser.think(HINDSIGHT)
    return appraiser.values()


def _worths(view: SeatView[Any], seen: "Appraiser", best: int, late: list[float]) -> list[Worth]:
    values, doubts = seen.values(), seen.uncertainties(best)
    order = sorted(range(len(values)), key=lambda at: (at != best, -values[at]))
    doubts[best] = doubts[order[1]]
    return [
        {
            "action": view.legal[at],
            "chance": round(values[at], _PLACES),
            "uncertainty": round(doubts[at], _PLACES),
            "hindsight": round(late[at], _PLACES),
        }
        for at in order
    ]


def appraise(before: Deal, action: Action) -> Appraisal:
    """All but `hindsight` comes from the player's view alone, and is the same every time."""
    view = read_view(before.view(before.to_act))
    require_expert(view)
    played, random = view.legal.index(action), Random(f"{sorted(view.hand)}|{view.moves}")
    seen = _as_seen(view, played, random)
    best, (loss, uncertainty) = _best(seen, played), _standing(seen, played)
    return {
        "index": len(before.actions),
        "seat": view.seat,
        "played": action,
        "actions": _worths(view, seen, best, _with_open_cards(view, before, random)),
        "reason": reason_for(view, view.legal[best]),
        "loss": round(loss, _PLACES),
        "mistake": round(loss, _PLACES) > round(uncertainty, _PLACES),
        "chance_before_deal": round(seen.chance_before_deal, _PLACES),
    }
