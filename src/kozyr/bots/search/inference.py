"""Imagining a world, and how well it explains the play so far."""

from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.dispatch import per_game
from kozyr.bots.search.intrinsics import first, size
from kozyr.bots.search.network import Network, Workspace
from kozyr.bots.search.policy import find_chances, weigh
from kozyr.bots.search.rng import Rng, fraction
from kozyr.bots.search.rules import choices, legal, play, stand_in
from kozyr.bots.search.stock import deal_with_stock
from kozyr.bots.search.style import Style
from kozyr.bots.search.worlds import Evidence, draw_world


@per_game("kernel")
def fitting(deal: Deal, evidence: Evidence, index: int) -> int:
    """The actions that would have looked like this one of the history."""
    action: int = 1 << evidence.actions[index]
    return legal(deal) & action if evidence.chosen[index] else action


@subroutine
def draw_past(past: Deal, evidence: Evidence, rng: Rng) -> bool:
    """Fill in a copy of the deal as the history began. False if no way to do so is found."""
    if past.stock_size:
        return deal_with_stock(past, evidence, rng)
    if not draw_world(past, evidence, rng):
        return False
    for seat in range(past.seats):
        past.hands[seat] |= evidence.laid[seat]
    return True


@subroutine
def replay(
    policy: Network,
    space: Workspace,
    past: Deal,
    evidence: Evidence,
    rng: Rng,
    style: Style,
    floor: float,
) -> float:
    """Bring it up to now, and give the chance that the others would have played as they did.

    It gives up, with 0, once that is under `floor`. The policy chooses the cards that were hidden.
    """
    likelihood = 1.0
    for index in range(evidence.length):
        fits = fitting(past, evidence, index)
        if not fits:
            return 0.0
        action, chance = first(fits), 1.0
        if evidence.chosen[index] or size(fits) > 1:
            action, chance = _explain(policy, space, past, fits, rng, style)
        if evidence.chosen[index]:
            likelihood *= chance
            if likelihood <= floor:
                return 0.0
        play(past, action)
    return likelihood


@subroutine
def _explain(
    policy: Network, space: Workspace, past: Deal, fits: int, rng: Rng, style: Style
) -> tuple[int, float]:
    """One of the fitting actions, drawn by its chance; and their mean chance."""
    actions, count = choices(past), size(fits)
    if size(actions) > 1:
        weigh(policy, space, past, actions)
        find_chances(space, style.sharpness)
    else:
        space.chances[0] = 1.0
    taken, total = first(fits), 0.0
    while fits:
        chance = _chance_of(space, past, actions, first(fits), style)
        total += chance
        if count > 1 and fraction(rng) * total < chance:
            taken = first(fits)
        fits &= fits - 1
    return taken, total / count


@subroutine
def _chance_of(space: Workspace, past: Deal, actions: int, action: int, style: Style) -> float:
    lowest = stand_in(past, actions, action)
    chance: float = space.chances[size(actions & ((1 << lowest) - 1))]
    chance = (1 - style.randomness) * chance + style.randomness / size(actions)
    return chance if action == lowest else chance * style.higher_of_equals
