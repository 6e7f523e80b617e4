"""The real application, database and sockets, served from a thread of the test's own process."""

import asyncio
import logging
from threading import Thread

from kozyr.cli.storage import backend_of, source_of
from kozyr.server.runtime.launch import Conditions, Flags, assemble
from tests.harness.conditions import SeededByTheTest


class _Crashes(logging.Handler):
    def __init__(self, thread):
        super().__init__(logging.ERROR)
        self.found, self._thread = [], thread

    def emit(self, record):
        if record.exc_info and record.thread == self._thread.ident:
            self.found.append(self.format(record))


class ClubInProcess:
    """For tests of routes. One that stops the club, or reads its output, needs a `ClubProcess`."""

    def __init__(self, folder, *, rate_limits=False, **conditions):
        self.data = folder / "data"
        self.flags = () if rate_limits else ("--no-rate-limits",)
        storage = backend_of(self.data, None), source_of(self.data, None, None)
        flags = Flags("127.0.0.1", 0, *storage, rate_limits=rate_limits)
        self._server, listeners, *_, self.host_code = assemble(
            flags, Conditions(randomness=SeededByTheTest(), **conditions)
        )
        self.port = listeners[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._thread = Thread(target=asyncio.run, args=[self._server.serve(listeners)], daemon=True)
        self._crashes = _Crashes(self._thread)

    def __enter__(self):
        """It is listening already, so the first call just waits for it to start."""
        logging.getLogger().addHandler(self._crashes)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join(30)
        logging.getLogger().removeHandler(self._crashes)
        assert not self._thread.is_alive()
        assert self._crashes.found == []
