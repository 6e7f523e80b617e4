"""A small network that scores actions, from facts that are each either true or absent.

A position's facts pass through two layers. An action's facts add up to a vector, and its score is
the product of the two. Only rows that are switched on are touched, which makes it cheap.
"""

from functools import cache
from pathlib import Path
from typing import Annotated

import numpy as np

from kozyr.bots.search.compiled import Array, Struct, Whole, subroutine
from kozyr.bots.search.dispatch import expert_part
from kozyr.bots.search.intrinsics import dot, sum_rows

POSITION_FACTS = 1152
ACTION_FACTS = 384
WIDE, NARROW = 192, 64
MOST_FACTS = 128
MOST_CHOICES = 10
FACTS_OF_AN_ACTION = 4
# A difference in score, times this, is the difference in payoff that the network expects.
TEMPERATURE = 0.02


class Network(Struct):
    first: Annotated[Array, "f4", (POSITION_FACTS, WIDE)]
    second: Annotated[Array, "f4", (WIDE, NARROW)]
    actions: Annotated[Array, "f4", (ACTION_FACTS, NARROW)]


class Workspace(Struct):
    """Room for weighing one position. What is left in it is what learning needs."""

    wide: Annotated[Array, "f4", WIDE]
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
    action_facts: Annotated[Array, "i8", (MOST_CHOICES, FACTS_OF_AN_ACTION)]
    scores: Annotated[Array, "f8", MOST_CHOICES]
    chances: Annotated[Array, "f8", MOST_CHOICES]
    # Positions weighed so far, which is what search budgets count.
    spent: Whole


def numbers_of(network: Network) -> Array:
    """Every weight, as one writable array."""
    return np.frombuffer(network.base, np.float32)  # type: ignore[attr-defined]


def path_of(game: str, folder: Path | None = None) -> Path:
    """Of the weights that ship with the game's expert, or of those trained into a folder."""
    if folder is None:
        return Path(expert_part(game, "adapter").__file__).with_name("weights.npy")
    return folder / f"{game}.npy"


def save(network: Network, path: Path) -> None:
    np.save(path, numbers_of(network).astype(np.float16))


@cache
def load(path: Path) -> Network:
    network = Network.new()
    numbers_of(network)[:] = np.load(path)
    return network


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
def score(network: Network, space: Workspace) -> None:
    """Score the actions in a workspace, once the facts have been noted."""
    sum_rows(space.wide, network.first, space.facts, None, space.noted)
    fired = 0
    for unit in range(WIDE):
        space.firing[fired], space.strengths[fired] = unit, space.wide[unit]
        fired += space.wide[unit] > 0
    space.fired = fired
    sum_rows(space.narrow, network.second, space.firing, space.strengths, fired)
    for unit in range(NARROW):
        space.narrow[unit] = max(space.narrow[unit], np.float32(0))
    for option in range(space.options):
        facts = space.action_facts[option]
        sum_rows(space.action, network.actions, facts, None, FACTS_OF_AN_ACTION)
        space.scores[option] = dot(space.narrow, space.action)
    space.spent += 1
