"""Python's garbage collector, on a plan that keeps its pauses short.

Left alone it goes through every object whenever a quarter of them are new, which among thousands
of sockets stops all tables for most of a second. Sockets and tables undo their own cycles when
they end, so the old objects are worth going through only if memory has really grown.
"""

import gc
import sys

GROWTH = 1.3
_BACKSTOP = 200_000
"""New objects, in case the event loop is too busy to come round."""


class Collector:
    def __init__(self) -> None:
        gc.freeze()  # What start-up has made will never be garbage.
        gc.set_threshold(_BACKSTOP, 1, 2**30)
        self._least_blocks = sys.getallocatedblocks()

    def collect(self) -> None:
        """To be called a few times a second."""
        gc.collect(1)
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * self._least_blocks:
            gc.collect()
            self._least_blocks = sys.getallocatedblocks()
        self._least_blocks = min(self._least_blocks, blocks)
