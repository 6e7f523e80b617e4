"""The expert's search: play each action out with the networks, in worlds that explain the play."""

from kozyr.bots.search.compiled import Array, kernel, subroutine
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.inference import draw_past, replay
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.network import TEMPERATURE, Network, Networks, Workspace
from kozyr.bots.search.policy import favourite, play_out, weigh
from kozyr.bots.search.rng import Rng, fraction
from kozyr.bots.search.style import Style
from kozyr.bots.search.tally import Tally, add_world, drop_losers, leader, worlds_in
from kozyr.bots.search.worlds import Evidence

_MOST_WORLDS = 8000
_WORLDS_BETWEEN_CUTS = 16


@kernel
def search(
    networks: Networks,
    space: Workspace,
    start: Deal,
    now: Deal,
    evidence: Evidence,
    stakes: Array,
    tally: Tally,
    rng: Rng,
    style: Style,
) -> int:
    """The best of the actions that are running in the tally."""
    _form_opinion(networks.policy, space, now, tally)
    tally.trust, tried = style.trust, 0
    for drawn in range(_MOST_WORLDS):
        if size(tally.running) == 1 or space.spent >= style.budget:
            break
        world = copied(start)
        if not draw_past(world, evidence, rng):
            break
        # An unlikely world is mostly skipped, and counts as a usual one when it is not.
        usual = tally.weight / max(1, drawn)
        floor = usual * fraction(rng)
        likelihood = replay(networks.policy, space, world, evidence, rng, style, floor)
        if likelihood > floor:
            _try_actions(networks, space, world, stakes, tally, style.tricks_ahead)
            add_world(tally, max(likelihood, usual))
            tried += 1
            if tried % _WORLDS_BETWEEN_CUTS == 0 and worlds_in(tally) >= _WORLDS_BETWEEN_CUTS:
                drop_losers(tally, style.errors)
    tally.spent = space.spent
    return leader(tally)


@subroutine
def _form_opinion(policy: Network, space: Workspace, now: Deal, tally: Tally) -> None:
    weigh(policy, space, now, tally.running)
    best = space.scores[favourite(space)]
    for option in range(space.options):
        tally.priors[space.actions[option]] = TEMPERATURE * (space.scores[option] - best)


@subroutine
def _try_actions(
    networks: Networks, space: Workspace, world: Deal, stakes: Array, tally: Tally, tricks: int
) -> None:
    actions = tally.running
    while actions:
        play_out(networks, space, world, first(actions), stakes, tricks)
        tally.latest[first(actions)] = space.payoffs[world.turn]
        actions &= actions - 1
