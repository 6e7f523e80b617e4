"""What one browser wants pushed, and when."""

from datetime import datetime, time, timedelta
from typing import Literal

from msgspec import Struct

from kozyr.club.tournaments.calendar import zone_named


class Wishes(Struct, frozen=True):
    """A stored format."""

    language: Literal["en", "ru", "lt"]
    time_zone: str
    turns: bool
    notices: bool
    quiet_from: int
    quiet_until: int
    """Hours of the day. If they are the same, none is quiet."""


def quiet_ends_at(wishes: Wishes, moment: int) -> int | None:
    """None if that moment is not in the quiet hours."""
    zone = zone_named(wishes.time_zone)
    local = datetime.fromtimestamp(moment // 1000, zone)
    if (local.hour - wishes.quiet_from) % 24 >= (wishes.quiet_until - wishes.quiet_from) % 24:
        return None
    day = local.date() + timedelta(days=local.hour >= wishes.quiet_until)
    return round(datetime.combine(day, time(wishes.quiet_until), zone).timestamp() * 1000)
