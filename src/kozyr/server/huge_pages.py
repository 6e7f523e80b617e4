"""Keeping a busy node's memory in Linux's huge pages.

An action touches a few hundred small objects that lie all over the heap, and on a virtual machine
finding their pages is up to a twelfth of its cost. Python cannot be told to ask for huge pages
once it has started, so they are asked for afterwards, and only where the memory is in use anyway.
"""

import asyncio
import ctypes
import mmap
import time
from collections.abc import Iterator
from pathlib import Path

HUGE = 2 * 2**20
FULL_ENOUGH = 0.9
"""The rest of a huge page is memory that the node would not otherwise hold."""
CPU_SECONDS_BETWEEN_PASSES = 5

_MADV_COLLAPSE = 25  # From Linux 6.1. An older kernel refuses it, and no harm is done.
_POLICY = Path("/sys/kernel/mm/transparent_hugepage/enabled")


def are_allowed() -> bool:
    """`MADV_COLLAPSE` itself pays no heed to an operator's "never"."""
    try:
        return "[never]" not in _POLICY.read_text() and mmap.PAGESIZE == 4096
    except OSError:
        return False


def _stretches() -> Iterator[int]:
    """Where a huge page would fit in the process's own memory, which is no file's."""
    for line in Path("/proc/self/maps").read_bytes().splitlines():
        span, access, _, _, _, *name = line.split()
        if access == b"rw-p" and name in ([], [b"[heap]"]):
            start, end = (int(address, 16) for address in span.split(b"-"))
            yield from range(start + -start % HUGE, end - HUGE + 1, HUGE)


def full_stretches() -> Iterator[int]:
    libc, in_use = ctypes.CDLL(None), (ctypes.c_ubyte * (HUGE // mmap.PAGESIZE))()
    for start in _stretches():
        is_known = libc.mincore(ctypes.c_void_p(start), ctypes.c_size_t(HUGE), in_use) == 0
        if is_known and bytes(in_use).count(1) >= FULL_ENOUGH * len(in_use):
            yield start


def gather() -> None:
    """It never changes what memory holds, so a stretch that has since been freed does no harm."""
    libc = ctypes.CDLL(None)
    for start in full_stretches():
        libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(HUGE), _MADV_COLLAPSE)


class HugePages:
    def __init__(self) -> None:
        self._due_at = time.process_time() + CPU_SECONDS_BETWEEN_PASSES

    async def gather_if_busy(self) -> None:
        """On a thread, since each new huge page is a copy of 2 MB."""
        if time.process_time() >= self._due_at:
            self._due_at = time.process_time() + CPU_SECONDS_BETWEEN_PASSES
            if are_allowed():
                await asyncio.to_thread(gather)
