"""Python's garbage collector, on a plan that keeps its pauses short.

Left alone it goes through every object whenever a quarter of them are new, which among thousands
of sockets stops all tables for most of a second. Sockets and tables undo their own cycles when
they end. So the old objects are worth going through only if memory has really grown, and the
young ones only while a sample shows garbage among them.
"""

import gc
import sys

GROWTH = 1.3
WORTH_A_LOOK = 200
"""Objects freed by one look at the young."""
TURNS_BETWEEN_SAMPLES = 15
_BACKSTOP = 200_000
"""New objects, in case the event loop is too busy to come round."""


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(_BACKSTOP, 1, 2**30)
        self._least_blocks = sys.getallocatedblocks()
        self._turns_to_skip = 0

    def collect(self) -> None:
        """To be called a few times a second."""
        if self._turns_to_skip:
            self._turns_to_skip -= 1
        else:
            self._turns_to_skip = 0 if gc.collect(1) >= WORTH_A_LOOK else TURNS_BETWEEN_SAMPLES
            self._collect_all_if_grown()
        gc.freeze()  # The young become old, unseen.

    def _collect_all_if_grown(self) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * self._least_blocks:
            gc.unfreeze()
            gc.collect()
            self._least_blocks = sys.getallocatedblocks()
        self._least_blocks = min(self._least_blocks, blocks)
