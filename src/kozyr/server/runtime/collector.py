"""Python's garbage collector, on a plan that keeps its pauses short.

Left alone it goes through every object whenever a quarter of them are new, which among thousands
of sockets stops all tables for most of a second. Sockets and tables undo their own cycles when
they end, so the old objects are worth going through only if memory has grown by more than the
newcomers explain. Play leaves little garbage, so a node with no time to spare only samples its
young objects.
"""

import gc
import sys
import time
from itertools import cycle

GROWTH = 1.3
BLOCKS_A_CONNECTION = 400
"""With its quarter of a table in mid-match, as the busy evening's benchmark has them."""
SATURATED = 0.75
"""Of a core. Below it nothing is passed over, since that would stay until memory had grown."""
LITTLE_GARBAGE, TURNS_OFF = 200, 9
TURNS_BETWEEN_WEIGHINGS = 10
"""Counting the blocks in use walks through the whole heap."""
_BACKSTOP = 200_000
"""New objects, in case the event loop is too busy to come round."""


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(_BACKSTOP, 1, 2**30)
        self._blocks_at_start = sys.getallocatedblocks()
        self._own_blocks = self._blocks_at_start
        """The fewest that the connections have left unexplained, since the last full pass."""
        self._turns_off = 0
        self._turns_to_weighing = cycle(reversed(range(TURNS_BETWEEN_WEIGHINGS)))
        self._looked_at, self._worked = time.monotonic(), time.thread_time()

    def collect(self, connections: int) -> None:
        """To be called a few times a second."""
        if self._share_of_a_core() > SATURATED and self._turns_off:
            self._turns_off -= 1
        else:
            # The old are frozen, so a full collection costs no more, and it empties the free lists.
            self._turns_off = TURNS_OFF if gc.collect() < LITTLE_GARBAGE else 0
        if next(self._turns_to_weighing) == 0:
            self._collect_all_if_grown(connections * BLOCKS_A_CONNECTION)
        gc.freeze()  # It makes them all old, without touching any.

    def _share_of_a_core(self) -> float:
        """Since the last turn."""
        looked_at, worked = self._looked_at, self._worked
        self._looked_at, self._worked = time.monotonic(), time.thread_time()
        return (self._worked - worked) / max(self._looked_at - looked_at, 0.001)

    def _collect_all_if_grown(self, explained: int) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * (self._own_blocks + explained):
            gc.unfreeze()
            gc.collect()
            self._own_blocks = blocks = sys.getallocatedblocks()
        self._own_blocks = max(self._blocks_at_start, min(self._own_blocks, blocks - explained))
