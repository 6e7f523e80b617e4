import gc
import itertools
import weakref

import pytest

from kozyr.server import collector
from kozyr.server.collector import LITTLE_GARBAGE, MOST_TURNS_OFF, Collector


class Knot:
    def __init__(self):
        self.itself = self


def garbage(count):
    return weakref.WeakSet(Knot() for _ in range(count))


@pytest.fixture
def busy(monkeypatch):
    """A collector for which every sample takes a second."""
    thresholds = gc.get_threshold()
    monkeypatch.setattr(collector.time, "thread_time", itertools.count().__next__)
    yield Collector()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_a_busy_node_collects_every_turn_once_a_sample_finds_garbage(busy):
    left = []
    for turn in range(MOST_TURNS_OFF + 4):
        made = garbage(turn and 2 * LITTLE_GARBAGE)
        busy.collect()
        left.append(bool(made))
    assert left == [False, *[True] * MOST_TURNS_OFF, False, False, False]


def test_garbage_that_was_passed_over_goes_when_memory_has_grown(busy, monkeypatch):
    busy.collect()
    made = garbage(10)
    for _ in range(MOST_TURNS_OFF + 1):
        busy.collect()
    assert len(made) == 10
    monkeypatch.setattr(collector, "GROWTH", 0.5)
    for _ in range(MOST_TURNS_OFF + 1):
        busy.collect()
    assert not made
