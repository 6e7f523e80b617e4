"""What the host's page shows of the club's people, activity and disk."""

from typing import TypedDict

from sqlalchemy import Connection

from kozyr.club.daily.dates import date_at, end_of, shifted
from kozyr.store import activity, announcements
from kozyr.store.announcements import Announcement
from kozyr.store.clock import now
from kozyr.store.ownership import club_owner

DAYS_CHARTED = 30


class ClubPerson(TypedDict):
    id: str
    name: str
    avatar: str
    member: bool
    moderator: bool
    owner: bool
    banned: bool
    is_here: bool


class DayFigures(TypedDict):
    date: str
    matches: int
    players: int
    size: int | None
    """Of the database, in bytes. None if the club was not running."""


class ClubOverview(TypedDict):
    people: list[ClubPerson]
    """Every member, and the guests who are here."""
    announcements: list[Announcement]
    days: list[DayFigures]
    is_new: bool


def _people(db: Connection) -> list[ClubPerson]:
    here, owner = {one.id: one for one in activity.people_here(db, now(db))}, club_owner(db)
    everybody = here | {one.id: one for one in activity.members(db)}
    return [
        {
            "id": one.id,
            "name": one.name,
            "avatar": one.avatar,
            "member": one.member,
            "moderator": one.moderator,
            "owner": one.id == owner,
            "banned": one.banned,
            "is_here": one.id in here,
        }
        for one in everybody.values()
    ]


def _days(db: Connection, zone: str) -> list[DayFigures]:
    today = date_at(now(db), zone)
    dates = [shifted(today, ago) for ago in range(1 - DAYS_CHARTED, 1)]
    played = activity.played_by_day(db, {date: end_of(shifted(date, -1), zone) for date in dates})
    sizes = activity.sizes_since(db, dates[0]) | {today: activity.database_size(db)}
    counted = ((date, *played.get(date, (0, 0))) for date in dates)
    return [
        {"date": date, "matches": matches, "players": players, "size": sizes.get(date)}
        for date, matches, players in counted
    ]


def overview(db: Connection, zone: str) -> ClubOverview:
    return {
        "people": _people(db),
        "announcements": announcements.standing(db),
        "days": _days(db, zone),
        "is_new": not activity.has_tables(db),
    }
