"""Messages between the parts of a club, on named channels.

Delivery is at most once, so whatever matters must be in the database, and a message only says
"look now". This bus reaches one process. `RedisBus` reaches every node.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)

Hear = Callable[[bytes | None], None]
"""Given a message, or None when some may have been missed. It must not block."""


class Bus:
    def __init__(self) -> None:
        self._listeners: dict[str, list[Hear]] = {}

    async def run(self) -> None:
        """Carry messages to and from other nodes until cancelled, if there can be any."""

    def publish(self, channel: str, message: bytes) -> None:
        """To every listener, those in this process too. It never waits and never fails."""
        self._deliver(channel, message)
        self.publish_to_others(channel, message)

    def publish_to_others(self, channel: str, message: bytes) -> None:
        """For what this process knows already."""

    @contextmanager
    def listening(self, channel: str, hear: Hear) -> Iterator[None]:
        self._listeners.setdefault(channel, []).append(hear)
        self._listeners_changed(channel)
        try:
            yield
        finally:
            self._listeners[channel].remove(hear)
            if not self._listeners[channel]:
                del self._listeners[channel]
            self._listeners_changed(channel)

    def _listeners_changed(self, channel: str) -> None:
        """For a bus that must tell a server what it wants to hear."""

    def _deliver(self, channel: str, message: bytes | None) -> None:
        for hear in list(self._listeners.get(channel, ())):
            try:
                hear(message)
            except Exception:
                log.exception("A listener failed")
