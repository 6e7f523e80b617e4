"""The refund of downtime to players' clocks."""

from collections.abc import Iterable

from kozyr.store.heartbeat import Outage

GRACE = 10_000
"""Added for each outage, to let the players' pages reconnect."""


def merged(outages: Iterable[Outage]) -> list[Outage]:
    """In order, with those that overlap made one, so that no time is refunded twice."""
    apart: list[Outage] = []
    for outage in sorted(outages):
        if apart and outage.began_at <= apart[-1].ended_at:
            apart[-1] = Outage(apart[-1].began_at, max(apart[-1].ended_at, outage.ended_at))
        else:
            apart.append(outage)
    return apart


def refunded(started: int, deadline: int, outages: list[Outage]) -> int:
    """A deadline, moved on by every outage that fell while its clock was running."""
    for began_at, ended_at in outages:
        if ended_at > started and began_at < deadline:
            deadline += ended_at - max(began_at, started) + GRACE
    return deadline
