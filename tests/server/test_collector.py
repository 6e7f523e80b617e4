import gc
import itertools
import sys
import weakref
from types import SimpleNamespace

import pytest

from kozyr.server.runtime import collector
from kozyr.server.runtime.collector import BLOCKS_A_CONNECTION, LITTLE_GARBAGE, TURNS_OFF, Collector


class Knot:
    def __init__(self):
        self.itself = self


def garbage(count):
    return weakref.WeakSet(Knot() for _ in range(count))


@pytest.fixture
def collector_at(monkeypatch):
    """Of a node that uses such a share of a core."""

    def start(share):
        wall, work = itertools.count(), itertools.count(step=share)
        clocks = SimpleNamespace(monotonic=wall.__next__, thread_time=work.__next__)
        monkeypatch.setattr(collector, "time", clocks)
        return Collector()

    thresholds = gc.get_threshold()
    yield start
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_a_node_with_time_to_spare_passes_no_garbage_over(collector_at):
    at_ease = collector_at(0.5)
    for _ in range(3):
        made = garbage(10)
        at_ease.collect(0)
        assert not made


def test_freed_tuples_do_not_pile_up_in_pythons_free_lists(collector_at):
    at_ease = collector_at(0.5)
    at_ease.collect(0)
    blocks = sys.getallocatedblocks()
    hands = [(None,) * size for size in range(1, 9) for _ in range(2000)]
    del hands
    at_ease.collect(0)
    assert sys.getallocatedblocks() < blocks + 1000


def test_a_busy_node_collects_every_turn_once_a_sample_finds_garbage(collector_at):
    busy, left = collector_at(1), []
    for turn in range(TURNS_OFF + 4):
        made = garbage(turn and 2 * LITTLE_GARBAGE)
        busy.collect(0)
        left.append(bool(made))
    assert left == [False, *[True] * TURNS_OFF, False, False, False]


def test_garbage_that_was_passed_over_goes_when_memory_has_grown(collector_at, monkeypatch):
    busy = collector_at(1)
    busy.collect(0)
    made = garbage(10)
    for _ in range(TURNS_OFF + 1):
        busy.collect(0)
    assert len(made) == 10
    monkeypatch.setattr(collector, "GROWTH", 0.5)
    for _ in range(TURNS_OFF + 1):
        busy.collect(0)
    assert not made


def test_memory_that_newcomers_explain_stops_no_table_for_a_full_pass(collector_at):
    def weigh(connections):
        for _ in range(collector.TURNS_BETWEEN_WEIGHINGS):
            node.collect(connections)

    old = Knot()
    made, node = weakref.ref(old), collector_at(0.5)
    del old
    theirs = [object() for _ in range(sys.getallocatedblocks())]
    weigh(len(theirs) // BLOCKS_A_CONNECTION)
    assert made()
    weigh(0)  # They have gone, and the memory has not.
    assert not made()
