"""What tests hand to a club in place of the real clock, pacing and randomness."""

import os
import tempfile
from dataclasses import fields
from pathlib import Path
from random import Random

from kozyr.club.table.pacing import Pacing
from kozyr.store.clock import Clock

_WAITS_FOR_PEOPLE = ("idle", "idle_host", "warning")
NO_PAUSES = Pacing(
    **{each.name: 0 for each in fields(Pacing) if each.name not in _WAITS_FOR_PEOPLE}
)


class StillClock(Clock):
    """It moves only when it is told to."""

    def __init__(self):
        super().__init__(lambda: self.time)
        self.time = 1_800_000_000_000


def name_the_test(name):
    """For the clubs that this process has started, in it or apart."""
    Path(os.environ[_SEED_FILE]).write_text(name, encoding="utf-8")


def keep_a_seed_file():
    """To be held for as long as this process runs tests."""
    file = tempfile.NamedTemporaryFile(prefix="kozyr-seed-")  # noqa: SIM115
    os.environ[_SEED_FILE] = file.name
    return file


_SEED_FILE = "KOZYR_TESTS_SEED_FILE"


class SeededByTheTest(Random):
    """So a test's tables get the same secrets whatever has run before it at a shared club."""

    _test = None

    def randbytes(self, n):
        file = os.environ.get(_SEED_FILE)
        test = Path(file).read_text(encoding="utf-8") if file else ""
        if test != self._test:
            self._test = test
            self.seed(test)
        return super().randbytes(n)
