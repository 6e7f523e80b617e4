import ctypes
import mmap
import sys

import pytest

from kozyr.server import huge_pages
from kozyr.server.huge_pages import HUGE, are_allowed, full_stretches, gather

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is asked for them.")
needs_them = pytest.mark.skipif(not are_allowed(), reason="This machine has no huge pages.")


def stretches_in(memory):
    start = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    return [each for each in full_stretches() if start <= each <= start + len(memory) - HUGE]


@needs_them
def test_only_memory_that_is_in_use_is_gathered():
    with mmap.mmap(-1, 4 * HUGE, mmap.MAP_PRIVATE) as memory:
        memory.madvise(mmap.MADV_NOHUGEPAGE)  # Or a first touch might fill a whole one.
        for place in range(0, len(memory), 2 * mmap.PAGESIZE):
            memory[place] = 1
        assert stretches_in(memory) == []
        memory.write(b"Q" * len(memory))
        assert len(stretches_in(memory)) in (3, 4)


@needs_them
def test_a_mapped_file_is_left_alone(tmp_path):
    (tmp_path / "file").write_bytes(bytes(4 * HUGE))
    with (
        (tmp_path / "file").open("r+b") as file,
        mmap.mmap(file.fileno(), 0, mmap.MAP_PRIVATE) as memory,
    ):
        memory.write(b"Q" * len(memory))
        assert stretches_in(memory) == []


@needs_them
def test_gathered_memory_holds_what_it_held():
    pattern = bytes(range(256)) * (4 * HUGE // 256)
    with mmap.mmap(-1, len(pattern), mmap.MAP_PRIVATE) as memory:
        memory.write(pattern)
        gather()
        assert memory[:] == pattern


@pytest.mark.parametrize(
    ("policy", "allowed"),
    [("always [madvise] never", True), ("always madvise [never]", False), (None, False)],
)
def test_the_machines_own_setting_is_obeyed(tmp_path, monkeypatch, policy, allowed):
    monkeypatch.setattr(huge_pages, "_POLICY", tmp_path / "enabled")
    monkeypatch.setattr(mmap, "PAGESIZE", 4096)
    if policy:
        (tmp_path / "enabled").write_text(policy)
    assert are_allowed() == allowed
