"""A real `kozyr serve` process."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what, patience=30):
    """The condition's first true value."""
    give_up = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return value


class ClubProcess:
    def __init__(self, folder: Path, *flags):
        self.data = folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._flags = flags
        self._log = folder / f"server-{self.port}.log"
        self._process = None

    @property
    def output(self):
        return self._log.read_text()

    def start(self):
        command = [sys.executable, "-m", "kozyr", "serve", "--port", str(self.port)]
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                [*command, "--data", self.data, *self._flags], stdout=log, stderr=log
            )
        wait_for(self._is_healthy, "the server to start", patience=60)
        return self

    def kill(self):
        """As `kill -9` does."""
        self._process.kill()
        self._process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.output, self.output

    def _is_healthy(self):
        assert self._process.poll() is None, self.output
        try:
            return httpx.get(f"{self.url}/healthz").status_code == 200
        except httpx.TransportError:
            return False
