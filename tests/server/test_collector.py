import gc
import sys
import weakref

import pytest

from kozyr.server.collector import TURNS_BETWEEN_SAMPLES, WORTH_A_LOOK, Collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    usual = gc.get_threshold()
    gc.collect()
    yield Collector()
    gc.unfreeze()
    gc.set_threshold(*usual)


def test_once_a_sample_finds_garbage_every_turn_collects(collector):
    collector.collect()
    freed = []
    for _ in range(TURNS_BETWEEN_SAMPLES + 3):
        knots = [weakref.ref(Knot()) for _ in range(WORTH_A_LOOK)]
        collector.collect()
        freed.append(knots[0]() is None)
    assert freed == [False] * TURNS_BETWEEN_SAMPLES + [True] * 3


def test_garbage_that_was_passed_over_is_freed_when_memory_has_grown(collector, monkeypatch):
    collector.collect()
    knot, blocks = weakref.ref(Knot()), sys.getallocatedblocks()
    collector.collect()
    assert knot()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 2 * blocks)
    for _ in range(TURNS_BETWEEN_SAMPLES):
        collector.collect()
    assert knot() is None
