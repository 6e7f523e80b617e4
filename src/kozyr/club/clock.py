"""The club's time, in milliseconds, and the refund of downtime to players' clocks."""

import time

from kozyr.store.heartbeat import Heartbeat, Outage

LONGEST_GAP = 3_000
GRACE = 10_000
"""Added for each outage, to let the players' pages reconnect."""


def now() -> int:
    return time.time_ns() // 1_000_000


def refunded(started: int, deadline: int, outages: list[Outage]) -> int:
    """A deadline, moved on by every outage that fell while its clock was running."""
    for began_at, ended_at in outages:
        if ended_at > started and began_at < deadline:
            deadline += ended_at - max(began_at, started) + GRACE
    return deadline


class Uptime:
    def __init__(self, heartbeat: Heartbeat) -> None:
        self._heartbeat = heartbeat
        self._beaten_at = 0
        self.outages: list[Outage] = []

    async def beat(self) -> None:
        moment, since = now(), self.outages[-1].began_at if self.outages else 0
        newer = await self._heartbeat.beat(moment, LONGEST_GAP, since)
        self.outages = sorted({*self.outages, *newer})
        self._beaten_at = moment

    async def notice_outage(self) -> None:
        """A machine that wakes from sleep must learn of the gap before it times anybody out."""
        if now() - self._beaten_at > LONGEST_GAP:
            await self.beat()
