"""The club's time, in milliseconds, and the refund of downtime to players' clocks."""

from collections.abc import Iterable

from kozyr.store.heartbeat import Outage, machine_time

MINUTE = 60_000
GRACE = 10_000
"""Added for each outage, to let the players' pages reconnect."""

_ahead_by = 0


def now() -> int:
    """By the database's clock, so that nodes agree whatever their own clocks say."""
    return machine_time() + _ahead_by


def set_clock(least_ahead: int, most_ahead: int) -> None:
    """By as little as fits a reading, so that a slow answer cannot disturb a good clock."""
    global _ahead_by
    _ahead_by = min(max(_ahead_by, least_ahead), most_ahead)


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
