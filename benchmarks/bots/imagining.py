"""The baselines' worlds: all that the rules prove, and a club player's guess at hidden throws."""

from benchmarks.bots.rules_for_sets import likely_throw
from kozyr.bots.search.adapter import Situation
from kozyr.bots.search.compiled import subroutine
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.inference import draw_past, fitting
from kozyr.bots.search.intrinsics import first, size
from kozyr.bots.search.rng import Rng
from kozyr.bots.search.rules import play
from kozyr.bots.search.worlds import Evidence, draw_world


def origin_of(situation: Situation) -> Deal:
    """What to copy for `imagine`. Only with a stock must the deal be played through again."""
    return situation.start if situation.start.stock_size else situation.now


@subroutine
def imagine(world: Deal, evidence: Evidence, rng: Rng) -> bool:
    if not world.stock_size:
        return draw_world(world, evidence, rng)
    if not draw_past(world, evidence, rng):
        return False
    for index in range(evidence.length):
        fits = fitting(world, evidence, index)
        play(world, first(fits) if size(fits) == 1 else likely_throw(world, fits, rng))
    return True
