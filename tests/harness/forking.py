"""Starting `kozyr` in a process of its own without importing it anew, which takes a second."""

import multiprocessing
import os
import signal
import sys

from tests.harness import alterations

_context = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
_context.set_forkserver_preload(
    ["__main__", "kozyr.cli", "kozyr.server.runtime.launch", "kozyr.store.engine.postgres"]
)


def _run(arguments, log, environment):
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    alterations.run(*arguments)


class Forked:
    """As much of `subprocess.Popen` as `ClubProcess` uses."""

    def __init__(self, arguments, log):
        arguments = list(map(str, arguments))
        self._process = _context.Process(target=_run, args=(arguments, log, dict(os.environ)))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, "The server did not end."
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)
