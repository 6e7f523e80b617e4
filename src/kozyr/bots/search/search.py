"""The expert's search: play each action out with the network, in worlds that explain the play."""

from typing import NamedTuple

from kozyr.bots.search.compiled import Array, kernel, subroutine
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.network import TEMPERATURE, Network, Workspace
from kozyr.bots.search.policy import favourite, find_chances, play_out, weigh
from kozyr.bots.search.rng import Rng, fraction
from kozyr.bots.search.rules import choices, legal, play, stand_in
from kozyr.bots.search.tally import Tally, add_world, drop_losers, leader, worlds_in
from kozyr.bots.search.worlds import Evidence, draw_world


class Style(NamedTuple):
    budget: int = 12_000
    """Positions that the network may weigh for one decision."""
    trust: float = 300.0
    """One over the variance of the network's error, when it compares two actions."""
    habit: float = 0.01
    """The bonus for what a club player would do, which settles near ties."""
    sharpness: float = 0.5
    """How closely the others are taken to follow the network, where 1 is as in training."""
    randomness: float = 0.15
    """The share of their actions that is taken to be random."""
    horizon: float = 0.3
    """An action that the network puts further behind than this is not tried, unless habitual."""
    errors: float = 2.5
    """An action is given up once it trails by so many standard errors."""


_MOST_WORLDS = 4000
_WORLDS_BETWEEN_CUTS = 16


@kernel
def search(
    network: Network,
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
    _form_opinion(network, space, now, tally, style.horizon)
    tally.trust = style.trust
    world, tried = copied(now), 0
    for drawn in range(_MOST_WORLDS):
        if size(tally.running) == 1 or space.spent >= style.budget:
            break
        if not draw_world(world, evidence, rng):
            break
        # An unlikely world is mostly skipped, and counts as a usual one when it is not.
        usual = tally.weight / max(1, drawn)
        floor = usual * fraction(rng)
        likelihood = likelihood_of(network, space, start, world, evidence, style, floor)
        if likelihood > floor:
            _try_actions(network, space, world, stakes, tally)
            add_world(tally, max(likelihood, usual))
            tried += 1
            if tried % _WORLDS_BETWEEN_CUTS == 0 and worlds_in(tally) >= _WORLDS_BETWEEN_CUTS:
                drop_losers(tally, style.errors)
    tally.spent = space.spent
    return leader(tally)


@subroutine
def _form_opinion(
    network: Network, space: Workspace, now: Deal, tally: Tally, horizon: float
) -> None:
    weigh(network, space, now, tally.running)
    best = space.scores[favourite(space)]
    for option in range(space.options):
        action = space.actions[option]
        tally.priors[action] = TEMPERATURE * (space.scores[option] - best)
        if tally.priors[action] < -horizon and not tally.bonuses[action]:
            tally.running ^= 1 << action


@subroutine
def _try_actions(
    network: Network, space: Workspace, world: Deal, stakes: Array, tally: Tally
) -> None:
    actions = tally.running
    while actions:
        tally.latest[first(actions)] = play_out(network, space, world, first(actions), stakes)
        actions &= actions - 1


@subroutine
def likelihood_of(
    network: Network,
    space: Workspace,
    start: Deal,
    world: Deal,
    evidence: Evidence,
    style: Style,
    floor: float,
) -> float:
    """The chance that the others would have played as they did, or 0 once it is under `floor`."""
    past, likelihood = copied(start), 1.0
    for seat in range(past.seats):
        past.hands[seat] = world.hands[seat] | evidence.laid[seat]
    for index in range(evidence.length):
        action = evidence.actions[index]
        if evidence.chosen[index]:
            if not legal(past) >> action & 1:
                return 0.0
            likelihood *= _chance_of(network, space, past, action, style)
            if likelihood <= floor:
                return 0.0
        play(past, action)
    return likelihood


@subroutine
def _chance_of(network: Network, space: Workspace, past: Deal, action: int, style: Style) -> float:
    actions = choices(past)
    if size(actions) == 1:
        return 1.0
    weigh(network, space, past, actions)
    find_chances(space, style.sharpness)
    chance: float = space.chances[size(actions & ((1 << stand_in(actions, action)) - 1))]
    return (1 - style.randomness) * chance + style.randomness / space.options
