"""Rule rollouts: each action is played out by rules of thumb, in the same sampled worlds."""

from benchmarks.bots.rules_of_thumb import play_to_the_end
from kozyr.bots.expert.compiled import Array, kernel
from kozyr.bots.expert.deal import Deal
from kozyr.bots.expert.luck import Luck
from kozyr.bots.expert.machine import copied, first, size
from kozyr.bots.expert.rules import payoff, play
from kozyr.bots.expert.tally import Tally, add_world, drop_losers, leader
from kozyr.bots.expert.worlds import Evidence, draw_world

# An action this many standard errors behind gives its share of the budget to the others.
HOPELESS = 4.0


@kernel
def rollouts(
    now: Deal,
    evidence: Evidence,
    stakes: Array,
    tally: Tally,
    luck: Luck,
    budget: int,
    noise: float,
) -> int:
    """`budget` counts simulated actions."""
    world = copied(now)
    while tally.spent < budget and size(tally.running) > 1 and draw_world(world, evidence, luck):
        actions, shared_luck = tally.running, luck.state
        while actions:
            trial, luck.state = copied(world), shared_luck
            play(trial, first(actions))
            tally.spent += 1 + play_to_the_end(trial, luck, noise)
            tally.latest[first(actions)] = payoff(trial, stakes, now.turn)
            actions &= actions - 1
        add_world(tally, 1.0)
        if tally.weight % 64 == 0:
            drop_losers(tally, HOPELESS)
    return leader(tally)
