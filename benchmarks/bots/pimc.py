"""Perfect-information Monte Carlo for Kozel: each card is solved exactly, in sampled worlds."""

from benchmarks.bots.rollouts import HOPELESS
from benchmarks.bots.solver import Solver, outcome_of, take_up
from kozyr.bots.games.kozel.expert.kernel import WON_TWO, play
from kozyr.bots.search.compiled import Array, kernel
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.rng import Rng
from kozyr.bots.search.tally import Tally, add_world, drop_losers, leader
from kozyr.bots.search.worlds import Evidence, draw_world

SOLVER = Solver.new()
# Dealing a world takes about as long as so many positions.
_DEALING = 8


@kernel
def pimc(
    now: Deal,
    evidence: Evidence,
    stakes: Array,
    tally: Tally,
    rng: Rng,
    solver: Solver,
    budget: int,
) -> int:
    """Stops after the world that uses up its `budget` of positions."""
    world, solver.positions = copied(now), 0
    while solver.positions < budget and size(tally.running) > 1:
        if not draw_world(world, evidence, rng):
            break
        take_up(solver, world)
        solver.positions += _DEALING
        actions, outcome = tally.running, WON_TWO
        while actions:
            trial = copied(world)
            play(trial, first(actions))
            outcome = outcome_of(solver, trial, outcome)
            tally.latest[first(actions)] = stakes[outcome, now.turn]
            actions &= actions - 1
        add_world(tally, 1.0)
        if tally.weight % 128 == 0:
            drop_losers(tally, HOPELESS)
    tally.spent = solver.positions
    return leader(tally)
