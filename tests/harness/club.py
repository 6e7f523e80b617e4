"""A real `kozyr serve` process."""

import itertools
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from http.cookiejar import CookieJar, DefaultCookiePolicy
from pathlib import Path

import httpx
import psutil

from tests.harness import alterations
from tests.harness.forking import Forked

# Making a client loads the system's certificates, which takes longer than most calls do.
# These connections are not kept, so a server that is killed leaves none broken, and no cookie is.
http = httpx.Client(
    headers={"Connection": "close"},
    cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
    timeout=30,
    trust_env=False,
)
KOZYR = (sys.executable, "-m", "kozyr")
# Tests start the club dozens of times, and compiling it anew would be most of each start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# No test may reach a contributor's own club.
for _setting in (
    *("DATABASE", "BUS", "SETTINGS", "NAME", "ENTRY_CODE"),
    *("PUBLIC_URL", "TRUSTED_PROXIES", "METRICS", "JSON_LOGS"),
):
    os.environ.pop(f"KOZYR_{_setting}", None)

# Each test process has its own stretch of ports, so that none takes one that another's killed
# server is about to use again.
_first_port = 10_000 + os.getpid() % 110 * 200
_ports = itertools.cycle(range(_first_port, _first_port + 200))


def free_port():
    """Below those that systems give to outgoing connections, so a restart finds it free."""
    while True:
        port = next(_ports)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def wait_for(condition, what, patience=30, every=0.06):
    """The condition's first true value."""
    give_up = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}."
        time.sleep(every)
    return value


def run_kozyr(*arguments, **settings):
    """A command that ends by itself."""
    command = [*KOZYR, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **settings)


def altered(*changes):
    """The `kozyr` command, after these functions of `tests.harness.alterations` have run."""
    return (sys.executable, alterations.__file__, ",".join(changes))


SEEDED = altered()
"""Changed only in that each test's tables always get the same secrets."""
HURRIED_BUT_PATIENT = altered("in_a_hurry", "waits_for_those_present")


class ClubProcess:
    def __init__(self, folder: Path, *flags, command=SEEDED):
        self.command = command
        self.data = folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.flags = flags
        self._log = folder / f"server-{self.port}.log"
        self._process = None

    @property
    def output(self):
        return self._log.read_text()

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        return self.launch().wait_until_healthy()

    def launch(self):
        command = [
            *self.command,
            "serve",
            "--port",
            str(self.port),
            "--data",
            self.data,
            *self.flags,
        ]
        with self._log.open("a") as log:
            if command[1] == alterations.__file__:
                self._process = Forked(command[2:], self._log)
            else:
                self._process = subprocess.Popen(command, stdout=log, stderr=log)
        return self

    def wait_until_healthy(self):
        wait_for(self._is_healthy, "the server to start", patience=60)
        return self

    def kill(self):
        """As `kill -9` does."""
        self._process.kill()
        self._process.wait()

    def stop(self):
        """As Ctrl+C does. Returns the exit status."""
        self.signal(signal.SIGINT)
        return self.wait_until_ended()

    def wait_until_ended(self):
        return self._process.wait(30)

    def freeze(self):
        """Returns once every thread has stopped, which on a busy machine takes a while."""
        self.signal(signal.SIGSTOP)
        threads = [psutil.Process(thread.id) for thread in psutil.Process(self.pid).threads()]
        wait_for(
            lambda: all(each.status() == psutil.STATUS_STOPPED for each in threads), "a freeze"
        )

    def signal(self, number):
        self._process.send_signal(number)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.output, self.output

    def _is_healthy(self):
        assert self._process.poll() is None, self.output
        try:
            return http.get(f"{self.url}/healthz").status_code == 200
        except httpx.TransportError:
            return False
