"""Worlds: ways in which the hidden cards may lie, given all that the rules prove."""

from collections.abc import Mapping, Sequence
from math import comb
from typing import Annotated, NamedTuple

import numpy as np

from kozyr.bots.search.compiled import Array, Real, Struct, Whole, subroutine
from kozyr.bots.search.deal import LARGEST_STOCK, MOST_SEATS, Deal
from kozyr.bots.search.intrinsics import size
from kozyr.bots.search.rng import Rng, fraction, some_of

_WAYS = np.array([[comb(cards, count) for count in range(10)] for cards in range(53)], float)
# Attempts at a world: before the first is trusted, before any will do, and before giving up.
_WARM_UP, _STRICT, _HOPELESS = 20, 200, 5000
_LONGEST_HISTORY = 80


class Limit(NamedTuple):
    """When the history began, a seat held from `least` to `most` of these cards."""

    seat: int
    cards: int
    least: int
    most: int


class Evidence(Struct):
    # The cards whose place is unknown, and by seat those that it is known to hold.
    hidden: Whole
    sure: Annotated[Array, "i8", MOST_SEATS]
    # A row for each other seat, in the order of dealing: the seat, its number of hidden cards,
    # the cards that it may hold, and those that it must take since nobody after it can.
    others: Annotated[Array, "i8", (MOST_SEATS, 4)]
    limits: Annotated[Array, "i8", (8, 4)]
    limit_count: Whole
    # The history: its actions, which of them were seen being chosen, and each seat's cards in it.
    actions: Annotated[Array, "i8", _LONGEST_HISTORY]
    chosen: Annotated[Array, "i1", _LONGEST_HISTORY]
    length: Whole
    laid: Annotated[Array, "i8", MOST_SEATS]
    # Where an action may have several cards, or hidden ones: those that were seen in each, and
    # those that cannot have been in it, since they were seen later.
    cards: Annotated[Array, "i8", _LONGEST_HISTORY]
    kept: Annotated[Array, "i8", _LONGEST_HISTORY]
    # Where there is a stock: a `Draw` for each card that has left it.
    draws: Annotated[Array, "i8", (LARGEST_STOCK, 3)]
    draw_count: Whole
    hand_size: Whole
    attempts: Whole
    most_ways: Real


def place_cards(
    evidence: Evidence, now: Deal, hidden: int, sure: Mapping[int, int], sizes: Mapping[int, int]
) -> None:
    """Record who may hold what. `sizes` has each other seat's number of cards."""
    for seat, cards in sure.items():
        evidence.sure[seat] = cards
        hidden &= ~cards
    evidence.hidden = hidden
    wants = {seat: max(0, held - sure.get(seat, 0).bit_count()) for seat, held in sizes.items()}
    may_hold = {seat: hidden & ~int(now.denied[seat]) if wants[seat] else 0 for seat in sizes}
    order = sorted(sizes, key=lambda seat: may_hold[seat].bit_count() - wants[seat])
    takeable = hidden if sum(wants.values()) < hidden.bit_count() else 0
    for row, seat in reversed(list(enumerate(order))):
        evidence.others[row] = seat, wants[seat], may_hold[seat], hidden & ~takeable
        takeable |= may_hold[seat]


def set_limits(evidence: Evidence, limits: Sequence[Limit]) -> None:
    evidence.limit_count = len(limits)
    for row, limit in enumerate(limits):
        evidence.limits[row] = limit


@subroutine
def draw_world(world: Deal, evidence: Evidence, rng: Rng) -> bool:
    """Fill the other hands, with each possible world as likely as any. False if none is found.

    Dealing seat by seat favours the worlds that left the later seats little choice. So a world is
    kept with a chance in proportion to the number of ways in which it could have been dealt.
    """
    for attempt in range(_HOPELESS):
        ways = _deal_hidden(world, evidence, rng)
        evidence.attempts += 1
        evidence.most_ways = max(evidence.most_ways, ways)
        if ways == 0 or evidence.attempts <= _WARM_UP or not _within_limits(world, evidence):
            continue
        if attempt > _STRICT or fraction(rng) * evidence.most_ways < ways:
            return True
    return False


@subroutine
def _deal_hidden(world: Deal, evidence: Evidence, rng: Rng) -> float:
    left, ways = evidence.hidden, 1.0
    for row in range(world.seats - 1):
        seat, wants = evidence.others[row, 0], evidence.others[row, 1]
        allowed, forced = left & evidence.others[row, 2], left & evidence.others[row, 3]
        free, wants = allowed & ~forced, wants - size(forced)
        if forced & ~allowed or not 0 <= wants <= size(free):
            return 0.0
        ways *= _WAYS[size(free), wants]
        cards = forced | some_of(rng, free, wants)
        world.hands[seat] = evidence.sure[seat] | cards
        left ^= cards
    return ways


@subroutine
def _within_limits(world: Deal, evidence: Evidence) -> bool:
    for row in range(evidence.limit_count):
        limit = evidence.limits[row]
        held = size((world.hands[limit[0]] | evidence.laid[limit[0]]) & limit[1])
        if not limit[2] <= held <= limit[3]:
            return False
    return True
