"""This process as one of the club's nodes: its heartbeat, and the outages that it knows of."""

from bisect import bisect_right

from kozyr.store.clock import Clock
from kozyr.store.heartbeat import ALONE_AFTER, LONGEST_GAP, Heartbeat, Outage


class Node:
    def __init__(self, heartbeat: Heartbeat, clock: Clock) -> None:
        self._clock = clock
        self.id: str | None = None
        """None before the first beat. It changes when the node comes back from being lost."""
        self.outages: list[Outage] = []
        self.is_alone = False
        """No other node has written lately, nor can have while this one was lost."""
        self._heartbeat = heartbeat
        self._beaten_at = self._back_at = 0

    @property
    def is_up(self) -> bool:
        """If not, there may have been an outage that it has yet to learn of."""
        return self._clock.now() - self._beaten_at <= LONGEST_GAP

    async def beat(self) -> None:
        since = self.outages[-1].began_at if self.outages else 0
        beat = await self._heartbeat.beat(self.id, since)
        if self.id not in (None, beat.node):
            self._back_at = beat.at
        self.id, self._beaten_at = beat.node, beat.at
        self.is_alone = beat.is_alone and beat.at - self._back_at > ALONE_AFTER
        self.outages += beat.outages
        self._clock.correct(*beat.ahead_by)

    def outages_since(self, moment: int) -> list[Outage]:
        if not self.outages or self.outages[-1].ended_at <= moment:
            return []
        return self.outages[bisect_right(self.outages, moment, key=lambda each: each.ended_at) :]
