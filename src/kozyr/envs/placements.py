"""Dealing cards into places that each take only some of them, with every way as likely as any.

Dealing at random until it fits can take thousands of tries at a large table. So the ways are
counted instead, which is quick since cards that fit the same places are alike.
"""

from collections.abc import Iterator, Sequence, Set
from math import comb, prod
from random import Random
from typing import NamedTuple, TypeAlias

from kozyr.rules.cards import Card

Counts: TypeAlias = tuple[int, ...]
"""So many cards of each kind."""


class Slot(NamedTuple):
    size: int
    fits: Set[Card]


class Placements:
    def __init__(self, cards: Sequence[Card], slots: Sequence[Slot]) -> None:
        kinds: dict[tuple[bool, ...], list[Card]] = {}
        for card in cards:
            kinds.setdefault(tuple(card in slot.fits for slot in slots), []).append(card)
        self._kinds, self._slots = kinds, slots
        self._counted: dict[tuple[int, Counts], dict[Counts, int]] = {}

    def draw(self, random: Random) -> list[list[Card]]:
        """Each slot's cards."""
        piles = [random.sample(cards, len(cards)) for cards in self._kinds.values()]
        filled = []
        for slot in range(len(self._slots)):
            ways = self._ways(slot, tuple(map(len, piles)))
            [taken] = random.choices(list(ways), list(ways.values()))
            filled.append([p.pop() for p, n in zip(piles, taken, strict=True) for _ in range(n)])
        return filled

    def _ways(self, slot: int, left: Counts) -> dict[Counts, int]:
        """For each thing that a slot could take, the ways to fill it so and then the later ones."""
        if (slot, left) not in self._counted:
            fitting = [count * kind[slot] for kind, count in zip(self._kinds, left, strict=True)]
            self._counted[slot, left] = {
                taken: prod(map(comb, left, taken)) * self._ways_after(slot, left, taken)
                for taken in _shares(self._slots[slot].size, fitting)
            }
        return self._counted[slot, left]

    def _ways_after(self, slot: int, left: Counts, taken: Counts) -> int:
        if slot + 1 == len(self._slots):
            return 1
        rest = tuple(had - took for had, took in zip(left, taken, strict=True))
        return sum(self._ways(slot + 1, rest).values())


def _shares(total: int, most: Sequence[int]) -> Iterator[Counts]:
    """Every way to make up the total, with no share above its own limit."""
    if not most:
        yield from [()] if total == 0 else []
        return
    for first in range(max(0, total - sum(most[1:])), min(total, most[0]) + 1):
        for rest in _shares(total - first, most[1:]):
            yield (first, *rest)
