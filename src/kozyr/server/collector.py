"""Python's garbage collector, on a plan that keeps its pauses short.

Left alone it goes through every object whenever a quarter of them are new, which among thousands
of sockets stops all tables for most of a second. Sockets and tables undo their own cycles when
they end, so the old objects are worth going through only if memory has really grown. Nor does play
leave garbage, so a busy node only samples its young objects, until a sample finds some.
"""

import gc
import sys
import time

GROWTH = 1.3
LITTLE_GARBAGE = 200
"""Objects. What is passed over counts as growth."""
SECONDS_A_TURN, MOST_TURNS_OFF = 0.001, 9
"""A sample that finds little earns a turn off for each millisecond that it took."""
_BACKSTOP = 200_000
"""New objects, in case the event loop is too busy to come round."""


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(_BACKSTOP, 1, 2**30)
        self._least_blocks = sys.getallocatedblocks()
        self._turns_off = 0

    def collect(self) -> None:
        """To be called a few times a second."""
        if self._turns_off:
            self._turns_off -= 1
        else:
            self._collect_the_young()
            self._collect_all_if_grown()
        gc.freeze()  # It makes them all old, without touching any.

    def _collect_the_young(self) -> None:
        began_at = time.thread_time()
        if gc.collect(1) < LITTLE_GARBAGE:
            turns = int((time.thread_time() - began_at) / SECONDS_A_TURN)
            self._turns_off = min(turns, MOST_TURNS_OFF)

    def _collect_all_if_grown(self) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * self._least_blocks:
            gc.unfreeze()
            gc.collect()
            self._least_blocks = sys.getallocatedblocks()
        self._least_blocks = min(self._least_blocks, blocks)
