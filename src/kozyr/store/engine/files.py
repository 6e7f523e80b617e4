"""Writing a file so that a power cut leaves all of it or none."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def _flush(handle: int) -> None:
    if sys.platform == "darwin":  # There `fsync` leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Network drives lack it.
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def flush_folder(folder: Path) -> None:
    """Puts the names in it on disk. Windows and some network drives have no way to ask for it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush(handle)
        finally:
            os.close(handle)


@contextmanager
def written_whole(file: Path) -> Iterator[Path]:
    """An empty draft that only its owner can read. It gets the file's name once it is on disk."""
    handle, name = tempfile.mkstemp(".part", f"{file.name}.", file.parent)
    try:
        try:
            yield Path(name)
            _flush(handle)
        finally:
            os.close(handle)
        Path(name).replace(file)
        flush_folder(file.parent)
    finally:
        Path(name).unlink(missing_ok=True)


def make_private_folder(folder: Path) -> None:
    """A club holds every hand, so other users of the machine may not read it."""
    if not folder.is_dir():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        flush_folder(folder.parent)
