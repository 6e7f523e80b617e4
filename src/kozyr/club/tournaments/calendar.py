"""Tournaments that come round again, by the clock on the wall of some time zone."""

import hashlib
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple, get_args
from zoneinfo import ZoneInfo, available_timezones

import msgspec
from msgspec import Struct

from kozyr.club.people.names import clean_name
from kozyr.club.refusal import Refusal
from kozyr.club.table.opening import table_id_from
from kozyr.club.tournaments.plan import Plan, checked
from kozyr.rules.games import GAMES

Every = Literal["day", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Every, ...] = get_args(Every)[1:]
DAYS_AHEAD = 7


class Fixture(Struct, frozen=True):
    """A stored format, like `Plan`."""

    plan: Plan
    every: Every
    at: time
    zone: str = "UTC"

    @property
    def key(self) -> str:
        """Survives a change of hour, so that the entries and the season's table do."""
        return self.plan.name or f"{self.plan.game}-{self.plan.format}-{self.every}"


class Occurrence(NamedTuple):
    id: str
    starts_at: int


USUAL_CALENDAR = sorted(
    (
        {"game": name, "every": every, "at": at, **plan}
        for name, game in GAMES.items()
        for every, at, plan in game.tournaments
    ),
    key=lambda tournament: tournament["every"] != "day",
)


@cache
def zone_named(name: str) -> ZoneInfo:
    """From the release's own data, so that every node agrees however old its system's is."""
    pinned = files("tzdata.zoneinfo").joinpath(*name.split("/"))
    if not pinned.is_file():
        return ZoneInfo(name)  # Such as "localtime".
    with pinned.open("rb") as data:
        return ZoneInfo.from_file(data, key=name)


_known_zones = cache(available_timezones)
"""It reads hundreds of files."""


def read_zone(name: object) -> str:
    if not isinstance(name, str) or name not in _known_zones():
        raise ValueError('It must be the name of a time zone, such as "Europe/Vilnius".')
    return name


def _read_fixture(written: dict[str, Any]) -> Fixture:
    known = ("every", "at", *Plan.__struct_fields__)
    if unknown := [key for key in written if key not in known]:
        raise ValueError(f"{unknown[0]!r} is not one of its keys, which are: {', '.join(known)}.")
    at, every = written.get("at"), written.get("every", "day")
    if every not in get_args(Every):
        raise ValueError('"every" must be "day", or a weekday such as "sunday".')
    try:
        hour = at if isinstance(at, time) else datetime.strptime(str(at), "%H:%M").time()
    except ValueError:
        raise ValueError('"at" must be a time of day, such as "19:00".') from None
    plan = msgspec.convert(written, Plan)
    return Fixture(
        checked(msgspec.structs.replace(plan, name=plan.name and clean_name(plan.name))),
        every,
        hour,
    )


def read_calendar(written: object) -> tuple[Fixture, ...]:
    if not isinstance(written, list | tuple) or not all(isinstance(each, dict) for each in written):
        raise ValueError(
            "Give each one a section headed [[tournaments]], or write tournaments = []."
        )
    fixtures: dict[str, Fixture] = {}
    for number, each in enumerate(written, 1):
        try:
            fixture = _read_fixture(each)
            if fixtures.setdefault(fixture.key, fixture) is not fixture:
                raise ValueError("It needs a name of its own, to tell it from an earlier one.")
        except (ValueError, Refusal) as error:
            raise ValueError(f"Tournament {number}: {error}") from None
    return tuple(fixtures.values())


def fixture_from(plan: Plan, starts_at: int, zone: str, *, weekly: bool) -> Fixture:
    start = datetime.fromtimestamp(starts_at // 1000, zone_named(zone))
    return Fixture(plan, WEEKDAYS[start.weekday()] if weekly else "day", start.time(), zone)


def occurrences(fixture: Fixture, series: str, after: int) -> Iterator[Occurrence]:
    """Each is named by its local date, so a change of clocks can neither double nor skip one."""
    zone = zone_named(fixture.zone)
    today = datetime.fromtimestamp(after / 1000, zone).date()
    for day in (today + timedelta(days) for days in range(DAYS_AHEAD + 1)):
        starts_at = round(datetime.combine(day, fixture.at, zone).timestamp() * 1000)
        if starts_at > after and fixture.every in ("day", WEEKDAYS[day.weekday()]):
            yield Occurrence(
                table_id_from(hashlib.sha256(f"{series}|{day}".encode()).digest()), starts_at
            )
