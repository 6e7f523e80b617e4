"""Rule rollouts: each action is played out by rules of thumb, in the same sampled worlds."""

from benchmarks.bots.imagining import imagine
from benchmarks.bots.rules_of_thumb import play_to_the_end
from kozyr.bots.search.compiled import Array, kernel
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.rng import Rng
from kozyr.bots.search.rules import payoff, play
from kozyr.bots.search.tally import Tally, add_world, drop_losers, leader
from kozyr.bots.search.worlds import Evidence

# An action this many standard errors behind gives its share of the budget to the others.
HOPELESS = 4.0


@kernel
def rollouts(
    origin: Deal,
    evidence: Evidence,
    stakes: Array,
    tally: Tally,
    rng: Rng,
    budget: int,
    noise: float,
) -> int:
    """`budget` counts simulated actions."""
    while tally.spent < budget and size(tally.running) > 1:
        world = copied(origin)
        if not imagine(world, evidence, rng):
            break
        actions, shared_state = tally.running, rng.state
        while actions:
            trial, rng.state = copied(world), shared_state
            play(trial, first(actions))
            tally.spent += 1 + play_to_the_end(trial, rng, noise)
            tally.latest[first(actions)] = payoff(trial, stakes, world.turn)
            actions &= actions - 1
        add_world(tally, 1.0)
        if tally.weight % 64 == 0:
            drop_losers(tally, HOPELESS)
    return leader(tally)
