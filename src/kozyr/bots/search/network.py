"""A small network that scores options, from facts that are each either true or absent.

A position's facts pass through two layers. An option's facts add up to a vector, and its score is
the product of the two. Only rows that are switched on are touched, which makes it cheap.
"""

from typing import Annotated, NamedTuple

import numpy as np

from kozyr.bots.search.compiled import Array, Struct, Whole, subroutine
from kozyr.bots.search.deal import MOST_SEATS
from kozyr.bots.search.intrinsics import dot, first, positive, sum_rows

POSITION_FACTS = 1664
ACTION_FACTS = 576
WIDE, NARROW = 192, 64
MOST_FACTS = 160
MOST_CHOICES = 16
MOST_FACTS_OF_AN_ACTION = 12
# The first layer is in whole numbers of this step, so that it fits the processor's cache.
STEP = 1 / 512
# A difference in score, times this, is the difference in payoff that the network expects.
TEMPERATURE = 0.02


class Network(Struct):
    first: Annotated[Array, "i2", (POSITION_FACTS, WIDE)]
    second: Annotated[Array, "f4", (WIDE, NARROW)]
    actions: Annotated[Array, "f4", (ACTION_FACTS, NARROW)]


class Networks(NamedTuple):
    policy: Network
    """Scores a player's actions, from what that player knows."""
    value: Network
    """Gives each seat's payoff between tricks, from every hand of an imagined world."""


class Workspace(Struct):
    """Room for weighing one position. What is left in it is what learning needs."""

    wide: Annotated[Array, "i2", WIDE]
    narrow: Annotated[Array, "f4", NARROW]
    action: Annotated[Array, "f4", NARROW]
    # The units of the wide layer that fire, and how strongly.
    strengths: Annotated[Array, "f4", WIDE]
    firing: Annotated[Array, "i8", WIDE]
    fired: Whole
    facts: Annotated[Array, "i8", MOST_FACTS]
    noted: Whole
    # Where the present group of facts starts.
    group: Whole
    # Each suit's place when the plain ones are sorted, so that like positions look alike.
    places: Annotated[Array, "i8", 4]
    options: Whole
    actions: Annotated[Array, "i8", MOST_CHOICES]
    action_facts: Annotated[Array, "i8", (MOST_CHOICES, MOST_FACTS_OF_AN_ACTION)]
    action_noted: Annotated[Array, "i8", MOST_CHOICES]
    scores: Annotated[Array, "f8", MOST_CHOICES]
    chances: Annotated[Array, "f8", MOST_CHOICES]
    # By seat, after a play-out.
    payoffs: Annotated[Array, "f8", MOST_SEATS]
    # Positions weighed so far, which is what search budgets count.
    spent: Whole


@subroutine
def clear(space: Workspace) -> None:
    space.noted = space.group = space.options = 0


@subroutine
def note(space: Workspace, fact: int) -> None:
    """Switch on one fact of the present group."""
    space.facts[space.noted] = space.group + fact
    space.noted += 1


@subroutine
def end_group(space: Workspace, facts: int) -> None:
    space.group += facts


@subroutine
def note_one_of(space: Workspace, fact: int, facts: int) -> None:
    """A whole group in which just one fact is true. A number past either end counts as that end."""
    note(space, max(0, min(fact, facts - 1)))
    end_group(space, facts)


@subroutine
def add_option(space: Workspace, action: int) -> None:
    space.actions[space.options], space.action_noted[space.options] = action, 0
    space.options += 1


@subroutine
def note_of_option(space: Workspace, fact: int) -> None:
    """Of the one that was added last."""
    option = space.options - 1
    space.action_facts[option, space.action_noted[option]] = fact
    space.action_noted[option] += 1


@subroutine
def score(network: Network, space: Workspace) -> None:
    """Score the options in a workspace, once the facts have been noted."""
    sum_rows(space.wide, network.first, space.facts, None, space.noted)
    _find_firing(space)
    sum_rows(space.narrow, network.second, space.firing, space.strengths, space.fired)
    for unit in range(NARROW):
        space.narrow[unit] = max(space.narrow[unit], np.float32(0))
    for option in range(space.options):
        facts = space.action_facts[option]
        sum_rows(space.action, network.actions, facts, None, space.action_noted[option])
        space.scores[option] = dot(space.narrow, space.action)
    space.spent += 1


@subroutine
def _find_firing(space: Workspace) -> None:
    fired = 0
    for word in range(WIDE // 64):
        units = positive(space.wide, word)
        while units:
            unit = 64 * word + first(units)
            space.firing[fired] = unit
            space.strengths[fired] = np.float32(space.wide[unit]) * np.float32(STEP)
            fired += 1
            units &= units - 1
    space.fired = fired
