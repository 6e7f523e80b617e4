"""The way from a view to an action, for any search that works on the kernels' deals."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

from kozyr.bots.search.adapter import Situation
from kozyr.bots.search.compiled import kernel
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.intrinsics import first
from kozyr.bots.search.rng import Rng, rng_from
from kozyr.bots.search.rules import choices, play, stand_in
from kozyr.bots.search.tally import Tally
from kozyr.bots.search.worlds import Evidence
from kozyr.rules.actions import Action
from kozyr.rules.seat_view import SeatView

Search: TypeAlias = Callable[[Situation, Tally, Rng], int]
"""Picks one of the actions that are running in the tally."""


@kernel
def _enter(tally: Tally, now: Deal, allowed: int, habit: int, bonus: float) -> None:
    """Of cards that are as good as each other only the lowest runs, if the view allows it."""
    distinct = choices(now)
    while allowed:
        action = stand_in(now, distinct, first(allowed))
        action = action if allowed >> action & 1 else first(allowed)
        tally.running |= 1 << action
        if first(allowed) == habit:
            tally.bonuses[action] = bonus
        allowed &= allowed - 1


def entered(now: Deal, actions: set[int], habit: int, bonus: float) -> Tally:
    tally = Tally.new()
    _enter(tally, now, sum(1 << action for action in actions), habit, bonus)
    return tally


@kernel
def _make_call(now: Deal, evidence: Evidence, call: int) -> None:
    play(now, call)
    evidence.actions[evidence.length] = call
    evidence.length += 1


def decide(
    view: SeatView[Any], random: Random, search: Search, habit: Action, bonus: float
) -> Action:
    """The action that a search prefers, with a bonus for the habitual one."""
    game, rng = EXPERTS[view.game], rng_from(random)
    situation = game.situation(view)
    left = {action: game.steps(view.board, view.hand, action) for action in view.legal}
    for depth in range(2):  # A call that names a card may take two steps.
        options = {steps[depth] for steps in left.values()}
        if len(options) == 1:
            (step,) = options
        else:
            usual = left[habit][depth] if habit in left else -1
            step = search(situation, entered(situation.now, options, usual, bonus), rng)
        left = {action: steps for action, steps in left.items() if steps[depth] == step}
        if len(left) == 1:
            break
        _make_call(situation.now, situation.evidence, step)
    return next(iter(left))
