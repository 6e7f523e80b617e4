"""How much a client may send, and how fast. A whole family or office can share one address."""

import logging
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from kozyr.club.refusal import Refusal
from kozyr.server.errors import RateLimited

log = logging.getLogger(__name__)

LARGEST_MESSAGE = 64 * 1024
LARGEST_HEAD = 32 * 1024
SECONDS_FOR_A_REQUEST = 30
SECONDS_BETWEEN_WARNINGS = 60


class Rate(NamedTuple):
    most: int
    seconds: int


RATES = {
    "calls": Rate(5_000, 10),
    "guests": Rate(600, 600),
    "tables": Rate(200, 600),
    "tables from an address": Rate(2_000, 600),
    "seats": Rate(300, 60),
    "messages": Rate(1_000, 10),
    "passwords": Rate(60, 600),
    "passwords through a proxy": Rate(20, 10),
    "guesses": Rate(10, 600),
    "guesses from everywhere": Rate(100, 600),
    "account": Rate(300, 60),
    "approaches": Rate(60, 600),
    "reports": Rate(10, 3600),
    "exports": Rate(10, 3600),
    "private links": Rate(20, 600),
    "deletions": Rate(20, 3600),
    "chat": Rate(15, 30),
    "hints": Rate(60, 60),
    "puzzles": Rate(60, 60),
    "uploads": Rate(60, 3600),
    "reviews": Rate(600, 3600),
    "writes": Rate(100_000, 86_400),
    "writes from an address": Rate(300_000, 86_400),
}
WRITES_FOR_A_TABLE = 25
MOST_SOCKETS = {"address": 2_000, "token": 200}


@dataclass(slots=True)
class _Window:
    ends_at: float
    used: int = 0


class RateLimits:
    """Not the `limits` library's, whose store walks every client a hundred times a second."""

    def __init__(self, enabled: bool) -> None:
        self.refused: Counter[str] = Counter()
        self.enabled = enabled
        # One rate's windows are equally long, so they end in the order in which they began.
        self._windows: dict[str, OrderedDict[str, _Window]] = {
            what: OrderedDict() for what in RATES
        }
        self._sockets: Counter[tuple[str, str]] = Counter()
        self._quiet_until: dict[str, float] = {}

    def count(self, what: str, client: str, amount: int = 1) -> None:
        """`what` names one of the rates above."""
        if self.enabled:
            self._window_with_room(what, client).used += amount

    def forgive(self, what: str, client: str) -> None:
        self._windows[what].pop(client, None)

    @contextmanager
    def holding_a_socket(self, kind: str, client: str) -> Iterator[None]:
        key, most = (kind, client), MOST_SOCKETS[kind]
        if self.enabled and self._sockets[key] >= most:
            self.note_refusal("sockets")
            raise Refusal("too_many_sockets", f"One {kind} may have {most} sockets open at once.")
        self._sockets[key] += 1
        try:
            yield
        finally:
            self._sockets[key] -= 1
            if not self._sockets[key]:
                del self._sockets[key]

    def _window_with_room(self, what: str, client: str) -> _Window:
        rate, windows, moment = RATES[what], self._windows[what], time.monotonic()
        while windows and next(iter(windows.values())).ends_at <= moment:
            windows.popitem(last=False)
        window = windows.get(client) or windows.setdefault(client, _Window(moment + rate.seconds))
        if window.used >= rate.most:
            self.note_refusal(what)
            raise RateLimited(math.ceil(window.ends_at - moment))
        return window

    def note_refusal(self, what: str) -> None:
        self.refused[what] += 1
        if time.monotonic() >= self._quiet_until.get(what, 0):
            self._quiet_until[what] = time.monotonic() + SECONDS_BETWEEN_WARNINGS
            log.warning("A client has reached the limit on %s", what, extra={"limit": what})
