"""The club's time, in milliseconds since 1970."""

import time
from collections.abc import Callable

from sqlalchemy import Connection

MINUTE = 60_000


def _system_time() -> int:
    return time.time_ns() // 1_000_000


class Clock:
    def __init__(self, machine_time: Callable[[], int] = _system_time) -> None:
        self.machine_time = machine_time
        self._ahead_by = 0

    def now(self) -> int:
        """By the database's clock, so that nodes agree whatever their own clocks say."""
        return self.machine_time() + self._ahead_by

    def correct(self, least_ahead: int, most_ahead: int) -> None:
        """By as little as fits a reading, so that a slow answer cannot disturb a good clock."""
        self._ahead_by = min(max(self._ahead_by, least_ahead), most_ahead)


def clock_of(db: Connection) -> Clock:
    """The one that the database was opened with. An operator's command has the machine's."""
    return db.get_execution_options().get("clock") or Clock()


def now(db: Connection) -> int:
    return clock_of(db).now()
