"""The club's days, as ISO dates, and runs of them."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from typing import TypedDict

from kozyr.club.tournaments.calendar import zone_named


class Streak(TypedDict):
    now: int
    best: int


def date_at(moment: int, zone: str) -> str:
    return datetime.fromtimestamp(moment // 1000, zone_named(zone)).date().isoformat()


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def end_of(day: str, zone: str) -> int:
    midnight = datetime.combine(date.fromisoformat(shifted(day, 1)), time(), zone_named(zone))
    return round(midnight.timestamp() * 1000)


def streak_of(played: Collection[str], today: str) -> Streak:
    """A run that reaches yesterday is not broken until today has ended."""
    runs: dict[str, int] = {}
    for day in sorted(played):
        runs[day] = runs.get(shifted(day, -1), 0) + 1
    now = runs.get(today) or runs.get(shifted(today, -1), 0)
    return {"now": now, "best": max(runs.values(), default=0)}
