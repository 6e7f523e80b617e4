"""A disk that can be filled, for one node, without touching the machine's own. Linux only."""

import errno
import resource
import shutil
import subprocess
from contextlib import contextmanager
from functools import cache
from pathlib import Path

_OWN_MOUNTS = ("unshare", "--user", "--map-root-user", "--mount")
_MOUNT_AND_RUN = 'mount -t tmpfs -o size=64m kozyr "$0" && exec "$@"'


@cache
def _can_mount(folder):
    command = [*_OWN_MOUNTS, "sh", "-c", _MOUNT_AND_RUN, folder, "true"]
    return shutil.which("unshare") and not subprocess.run(command, capture_output=True).returncode


def on_small_disk(folder, command):
    """The command, with a small file system of its own at the folder where that may be."""
    folder.mkdir()
    own_disk = (*_OWN_MOUNTS, "sh", "-c", _MOUNT_AND_RUN, folder)
    return (*own_disk, *command) if _can_mount(folder) else command


def disk_full(node):
    return _filled(node) if _can_mount(node.data) else _no_file_may_grow(node)


@contextmanager
def _filled(node):
    filler = Path(f"/proc/{node.pid}/root{node.data}/filler")
    try:
        filler.write_bytes(bytes(65 * 2**20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
    yield
    filler.unlink()


@contextmanager
def _no_file_may_grow(node):
    """Past the size of its output, that is, which is far smaller than its database."""
    usual = resource.prlimit(node.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(node.pid, resource.RLIMIT_FSIZE, (len(node.output) + 2_000, usual[1]))
    yield
    resource.prlimit(node.pid, resource.RLIMIT_FSIZE, usual)
