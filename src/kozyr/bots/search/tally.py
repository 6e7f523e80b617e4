"""The payoffs of rival actions in the same worlds, and which actions are still in the running."""

from math import sqrt
from typing import Annotated

from kozyr.bots.search.compiled import Array, Real, Struct, Whole, subroutine
from kozyr.bots.search.deal import ACTIONS
from kozyr.bots.search.intrinsics import first


class Tally(Struct):
    running: Whole
    # By action: its worth before any world is tried, and a bonus that no number of worlds dilutes.
    priors: Annotated[Array, "f8", ACTIONS]
    bonuses: Annotated[Array, "f8", ACTIONS]
    # One over the variance of a difference between two priors.
    trust: Real
    latest: Annotated[Array, "f8", ACTIONS]
    sums: Annotated[Array, "f8", ACTIONS]
    products: Annotated[Array, "f8", (ACTIONS, ACTIONS)]
    weight: Real
    squared_weight: Real
    # The work done, in the units of the search's budget.
    spent: Whole


@subroutine
def add_world(tally: Tally, weight: float) -> None:
    """Count the `latest` payoffs."""
    tally.weight += weight
    tally.squared_weight += weight * weight
    actions = tally.running
    while actions:
        action, others = first(actions), actions
        tally.sums[action] += weight * tally.latest[action]
        while others:
            other = first(others)
            tally.products[action, other] += weight * tally.latest[action] * tally.latest[other]
            others &= others - 1
        actions &= actions - 1


@subroutine
def worlds_in(tally: Tally) -> float:
    """How many worlds of equal weight would tell as much."""
    return tally.weight**2 / tally.squared_weight if tally.weight else 0.0


@subroutine
def _lead(tally: Tally, action: int, other: int) -> tuple[float, float]:
    """By how much an action is better than another, and the standard error of the worlds' part."""
    bonus = tally.bonuses[action] - tally.bonuses[other]
    prior, worlds = tally.priors[action] - tally.priors[other], worlds_in(tally)
    if not worlds:
        return prior + bonus, 0.0
    together = tally.products[min(action, other), max(action, other)]
    square = tally.products[action, action] - 2 * together + tally.products[other, other]
    gap = (tally.sums[action] - tally.sums[other]) / tally.weight
    # One world's worth of variance is added, for a surprise that has not turned up yet.
    noise = (max(0.0, square / tally.weight - gap * gap) + 1 / worlds) / worlds
    return gap + (prior - gap) * noise * tally.trust / (1 + noise * tally.trust) + bonus, sqrt(
        noise
    )


@subroutine
def leader(tally: Tally) -> int:
    """The best action so far; of equals, the last, which within a suit is the lowest card."""
    best, actions = first(tally.running), tally.running
    while actions:
        if _lead(tally, first(actions), best)[0] >= 0:
            best = first(actions)
        actions &= actions - 1
    return best


@subroutine
def drop_losers(tally: Tally, errors: float) -> None:
    """Give up the actions that trail the leader by so many standard errors."""
    best, actions = leader(tally), tally.running
    while actions:
        lead, error = _lead(tally, best, first(actions))
        if lead > errors * error:
            tally.running ^= 1 << first(actions)
        actions &= actions - 1
