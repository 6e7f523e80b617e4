"""How much of the machine there is to think with."""

import os
import sys


def cores() -> int:
    """The cores that this process may use, which in a container are not all that it can see."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
