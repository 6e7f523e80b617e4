"""What the owner and the moderators do. An act that shows hands is logged, and never secret."""

import asyncio
import logging
import secrets
import unicodedata
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import TypedDict, TypeVar

from sqlalchemy import Connection

from kozyr.club.daily.dates import date_at
from kozyr.club.host.backups import DailyBackups
from kozyr.club.host.live_settings import LiveSettings
from kozyr.club.host.overview import ClubOverview, overview
from kozyr.club.people import ownership
from kozyr.club.people.credentials import hashed_code, new_recovery_code
from kozyr.club.people.news import News
from kozyr.club.refusal import Refusal
from kozyr.store import accounts, activity, announcements
from kozyr.store.clock import now
from kozyr.store.engine.database import Database
from kozyr.store.errors import StoreError
from kozyr.store.moderation import Measure, log_measure
from kozyr.store.notices import Notice, tell
from kozyr.store.ownership import club_owner
from kozyr.store.people import Person

log = logging.getLogger(__name__)

Outcome = TypeVar("Outcome")

LOOK_EVERY_SECONDS = 600
LONGEST_ANNOUNCEMENT, MOST_ANNOUNCEMENTS = 500, 3
_TOLD_AT_ONCE = 50


class Disk(TypedDict):
    backups: list[str]
    """Their dates, the oldest first."""
    backups_size: int
    free: int


def not_owner() -> Refusal:
    return Refusal("not_owner", "Only the club's owner can do that.")


def _announcement(typed: str) -> str:
    text = "\n".join(" ".join(line.split()) for line in typed.strip().splitlines())
    has_controls = any(unicodedata.category(one) in ("Cc", "Cs") for one in text.replace("\n", ""))
    if has_controls or not 0 < len(text) <= LONGEST_ANNOUNCEMENT:
        raise Refusal("bad_announcement", f"It needs 1 to {LONGEST_ANNOUNCEMENT} plain characters.")
    return text


def _issue_recovery_code(db: Connection, by: str, member_id: str) -> str:
    """The password goes on working until the code is used."""
    member, code = ownership.member_in_good_standing(db, member_id), new_recovery_code()
    old = accounts.hashes_of(db, member.id)
    if not old or not accounts.swap_hashes(
        db, member.id, old, old._replace(recovery_hash=hashed_code(code))
    ):
        raise Refusal("changed", "The account changed just now. Try again.")
    log_measure(db, Measure(by, member.id, "recovery", "", now(db)))
    tell(db, [Notice(member.id, "recovery_issued", number=now(db))], now(db))
    return code


class Hosting:
    def __init__(
        self, database: Database, settings: LiveSettings, backups: DailyBackups, news: News
    ) -> None:
        self._database = database
        self._clock = database.clock
        self._settings = settings
        self._backups = backups
        self._news = news

    async def is_owner(self, person: Person) -> bool:
        return person.moderator and await self._database.look_up(club_owner) == person.id

    async def claim(self, member: Person, code: str) -> None:
        await self._database.write(partial(ownership.claim_club, person_id=member.id, code=code))

    async def overview(self) -> ClubOverview:
        return await self._database.read(partial(overview, zone=self._settings.current.time_zone))

    async def disk(self) -> Disk:
        def look() -> Disk:
            kept = self._backups.kept()
            return {
                "backups": [file.stem.removeprefix("daily-") for file in kept],
                "backups_size": sum(file.stat().st_size for file in kept),
                "free": self._backups.free_space(),
            }

        return await asyncio.to_thread(look)

    async def hand_over(self, owner: Person, member: str) -> None:
        await self._as_owner(owner, lambda db: ownership.make_owner(db, member, owner.id))
        self._news.notify(member)

    async def set_moderator(self, owner: Person, member: str, *, is_moderator: bool) -> None:
        def change(db: Connection) -> None:
            ownership.set_moderator(
                db, ownership.member_in_good_standing(db, member), is_moderator, owner.id
            )

        await self._as_owner(owner, change)
        self._news.notify(member)

    async def recovery_code(self, owner: Person, member: str) -> str:
        code = await self._as_owner(
            owner, partial(_issue_recovery_code, by=owner.id, member_id=member)
        )
        self._news.notify(member)
        return code

    async def announce(self, by: Person, typed: str) -> None:
        """The same words again change nothing, and the oldest give way to new ones."""
        text, name = _announcement(typed), secrets.token_hex(8)

        def add(db: Connection) -> list[str]:
            earlier = announcements.standing(db)
            if any(each["text"] == text for each in earlier):
                return []
            for old in earlier[MOST_ANNOUNCEMENTS - 1 :]:
                announcements.remove(db, old["id"])
            announcements.add(db, {"id": name, "text": text, "at": now(db)})
            log_measure(db, Measure(by.id, by.id, "announce", text, now(db)))
            return announcements.audience(db)

        audience = await self._database.write_in_turn(add, "announcements")
        await self._tell([Notice(each, "announcement", name) for each in audience if each != by.id])

    async def withdraw(self, announcement: str) -> None:
        await self._database.write(partial(announcements.remove, announcement=announcement))

    async def latest_backup(self, owner: Person) -> Path:
        """Those whom it exposes have been told by the time that it is given."""
        await self.look_after_the_day()
        if not (kept := await asyncio.to_thread(self._backups.kept)):
            raise Refusal("no_backup", "The club has made no backup. Its log says why.")
        exposed, at = await asyncio.to_thread(DailyBackups.exposed_by, kept[-1]), self._clock.now()
        measure = Measure(owner.id, owner.id, "backup", kept[-1].name, at)
        await self._as_owner(owner, partial(log_measure, measure=measure))
        await self._tell([Notice(each, "backup_taken") for each in exposed - {owner.id}])
        return kept[-1]

    async def look_after_the_day(self) -> None:
        settings = self._settings.current
        today = date_at(self._clock.now(), settings.time_zone)
        await self._database.write(partial(activity.note_size, date=today))
        size = await self._database.read(activity.database_size)
        try:
            if settings.backups_kept:
                await asyncio.to_thread(self._backups.make, today, settings.backups_kept, size)
        except StoreError as error:
            log.warning("The daily backup has failed. %s", error)

    async def _as_owner(self, owner: Person, work: Callable[[Connection], Outcome]) -> Outcome:
        """They may have handed the club over on another device since their call was let in."""

        def checked(db: Connection) -> Outcome:
            if club_owner(db, locked=True) != owner.id:
                raise not_owner()
            return work(db)

        return await self._database.write(checked)

    async def _tell(self, notices: Collection[Notice]) -> None:
        """A few at a time, since a write holds up every table."""
        waiting = sorted(notices)
        for first in range(0, len(waiting), _TOLD_AT_ONCE):
            some = waiting[first : first + _TOLD_AT_ONCE]
            await self._database.write(partial(tell, news=some, at=self._clock.now()))
            self._news.notify(*(each.person_id for each in some))
