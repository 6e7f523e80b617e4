"""Seeded random numbers for kernels: the high bits of a 64-bit linear congruential generator."""

from random import Random

import numpy as np

from kozyr.bots.expert.compiled import Struct, Whole, piece
from kozyr.bots.expert.machine import size

_BYTES = 0x0101010101010101
_NTH_BIT = np.array(
    [sorted(range(8), key=lambda n: not byte >> n & 1) for byte in range(256)], "i1"
)


class Luck(Struct):
    state: Whole


def luck_from(whim: Random) -> Luck:
    luck = Luck.new()
    luck.state = whim.getrandbits(63)
    return luck


@piece
def below(luck: Luck, limit: int) -> int:
    luck.state = luck.state * 6364136223846793005 + 1442695040888963407
    return ((luck.state >> 33) & 0x7FFFFFFF) * limit >> 31


@piece
def fraction(luck: Luck) -> float:
    return below(luck, 1 << 31) / (1 << 31)


@piece
def any_of(luck: Luck, bits: int) -> int:
    """One of the set bits. A loop over them would be mispredicted, so this counts by bytes."""
    skip = below(luck, size(bits))
    counts = bits - (bits >> 1 & 0x55 * _BYTES)
    counts = (counts & 0x33 * _BYTES) + (counts >> 2 & 0x33 * _BYTES)
    so_far = (counts + (counts >> 4) & 0x0F * _BYTES) * _BYTES
    shift = 8 * size((skip + 0x40) * _BYTES - so_far & 0x40 * _BYTES)
    within: int = _NTH_BIT[bits >> shift & 0xFF, skip - (so_far << 8 >> shift & 0xFF)]
    return shift + within


@piece
def some_of(luck: Luck, cards: int, count: int) -> int:
    """So many of these cards, which must be enough."""
    left = cards
    for _ in range(count):
        left ^= 1 << any_of(luck, left)
    return cards ^ left
