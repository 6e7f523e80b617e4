"""Which way each weight should move, and moving it, by Adam with weight decay."""

from typing import Annotated

import numpy as np

from kozyr.bots.search.compiled import Array, Struct, kernel, subroutine
from kozyr.bots.search.intrinsics import dot
from kozyr.bots.search.network import (
    ACTION_FACTS,
    MOST_CHOICES,
    NARROW,
    POSITION_FACTS,
    STEP,
    WIDE,
    Network,
    Workspace,
)

_MEAN_KEPT, _SQUARE_KEPT = 0.9, 0.998
_DECAY = 0.03
_NEGLIGIBLE = 1e-20


class Weights(Struct):
    """A float for each weight of a network."""

    first: Annotated[Array, "f4", (POSITION_FACTS, WIDE)]
    second: Annotated[Array, "f4", (WIDE, NARROW)]
    actions: Annotated[Array, "f4", (ACTION_FACTS, NARROW)]


class Lesson(Struct):
    # The slope of each unit.
    wide: Annotated[Array, "f4", WIDE]
    narrow: Annotated[Array, "f4", NARROW]
    # By option: how much higher its score should be, and how much that counts.
    errors: Annotated[Array, "f8", MOST_CHOICES]
    shares: Annotated[Array, "f8", MOST_CHOICES]


def numbers_of(weights: Weights) -> Array:
    """As one writable array."""
    return np.frombuffer(weights.base, np.float32)  # type: ignore[attr-defined]


@subroutine
def add_slopes(network: Network, slopes: Weights, space: Workspace, lesson: Lesson) -> None:
    """For the position that has just been scored in the workspace."""
    for unit in range(NARROW):
        lesson.narrow[unit] = 0
    for option in range(space.options):
        slope = np.float32(lesson.shares[option] * lesson.errors[option])
        for index in range(space.action_noted[option] if slope else 0):
            fact = space.action_facts[option, index]
            _add(slopes.actions[fact], slope, space.narrow)
            _add(lesson.narrow, slope, network.actions[fact])
    _pass_back(network, slopes, space, lesson)


@subroutine
def _pass_back(network: Network, slopes: Weights, space: Workspace, lesson: Lesson) -> None:
    for unit in range(NARROW):
        lesson.narrow[unit] *= space.narrow[unit] > 0
    for unit in range(WIDE):
        lesson.wide[unit] = 0
    for index in range(space.fired):
        unit = space.firing[index]
        _add(slopes.second[unit], space.strengths[index], lesson.narrow)
        lesson.wide[unit] = dot(lesson.narrow, network.second[unit])
    for index in range(space.noted):
        _add(slopes.first[space.facts[index]], np.float32(1), lesson.wide)


@subroutine
def _add(total: Array, scale: np.float32, numbers: Array) -> None:
    for index in range(len(total)):
        total[index] += scale * numbers[index]


@kernel
def climb(
    step: int, rate: float, weights: Array, mean: Array, square: Array, one: Array, other: Array
) -> None:
    """By the sum of two threads' slopes, which it then clears. Steps count from 1."""
    kept = np.float32(1 - rate * _DECAY)
    pace = np.float32(rate * (1 - _SQUARE_KEPT**step) ** 0.5 / (1 - _MEAN_KEPT**step))
    for at in range(len(weights)):
        slope = one[at] + other[at]
        one[at] = other[at] = 0
        average = mean[at] + np.float32(1 - _MEAN_KEPT) * (slope - mean[at])
        power = square[at] + np.float32(1 - _SQUARE_KEPT) * (slope * slope - square[at])
        # Left to fade, they would become subnormal numbers, which are slow.
        mean[at] = average if abs(average) > np.float32(_NEGLIGIBLE) else np.float32(0)
        square[at] = power if power > np.float32(_NEGLIGIBLE) else np.float32(0)
        weights[at] = weights[at] * kept + pace * average / (np.sqrt(power) + np.float32(1e-3))


@kernel
def round_into(network: Network, weights: Weights) -> None:
    for fact in range(POSITION_FACTS):
        for unit in range(WIDE):
            network.first[fact, unit] = np.rint(weights.first[fact, unit] * np.float32(1 / STEP))
    for unit in range(WIDE):
        _copy(network.second[unit], weights.second[unit])
    for fact in range(ACTION_FACTS):
        _copy(network.actions[fact], weights.actions[fact])


@subroutine
def _copy(target: Array, numbers: Array) -> None:
    for index in range(len(target)):
        target[index] = numbers[index]
