"""Seeded random numbers for kernels: the high bits of a 64-bit linear congruential generator."""

from random import Random

import numpy as np

from kozyr.bots.search.compiled import Struct, Whole, subroutine
from kozyr.bots.search.intrinsics import size

_BYTES = 0x0101010101010101
_NTH_BIT = np.array(
    [sorted(range(8), key=lambda n: not byte >> n & 1) for byte in range(256)], "i1"
)


class Rng(Struct):
    state: Whole


def rng_from(random: Random) -> Rng:
    rng = Rng.new()
    rng.state = random.getrandbits(63)
    return rng


@subroutine
def below(rng: Rng, limit: int) -> int:
    rng.state = rng.state * 6364136223846793005 + 1442695040888963407
    return ((rng.state >> 33) & 0x7FFFFFFF) * limit >> 31


@subroutine
def fraction(rng: Rng) -> float:
    return below(rng, 1 << 31) / (1 << 31)


@subroutine
def any_of(rng: Rng, bits: int) -> int:
    """One of the set bits. A loop over them would be mispredicted, so this counts by bytes."""
    skip = below(rng, size(bits))
    counts = bits - (bits >> 1 & 0x55 * _BYTES)
    counts = (counts & 0x33 * _BYTES) + (counts >> 2 & 0x33 * _BYTES)
    so_far = (counts + (counts >> 4) & 0x0F * _BYTES) * _BYTES
    shift = 8 * size((skip + 0x40) * _BYTES - so_far & 0x40 * _BYTES)
    within: int = _NTH_BIT[bits >> shift & 0xFF, skip - (so_far << 8 >> shift & 0xFF)]
    return shift + within


@subroutine
def some_of(rng: Rng, cards: int, count: int) -> int:
    """So many of these cards, which must be enough."""
    left = cards
    for _ in range(count):
        left ^= 1 << any_of(rng, left)
    return cards ^ left
