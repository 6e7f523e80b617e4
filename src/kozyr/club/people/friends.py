"""Friends: asking, blocking, seeing who is in, and calling them to a table."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection

from kozyr.club.people.guests import existing
from kozyr.club.people.news import News
from kozyr.club.people.rights import check_may_publish
from kozyr.club.quotas import Quota, Quotas
from kozyr.club.refusal import Refusal
from kozyr.club.table.state import Table
from kozyr.club.tasks import CoalescingTask
from kozyr.store import friends
from kozyr.store.blocks import blocked_by
from kozyr.store.clock import now
from kozyr.store.engine.database import Database
from kozyr.store.notices import Notice
from kozyr.store.online import online_among, report_online
from kozyr.store.people import Person

Tie: TypeAlias = Literal["none", "asked", "asking", "friend", "blocked"]
TieChange: TypeAlias = Literal["befriend", "unfriend", "block", "unblock"]
Whereabouts: TypeAlias = Literal["away", "online", "at_table"]

RECENT_PARTNERS = 12
REQUESTS = Quota("too_many_requests", "unanswered requests", friends.UNANSWERED, 50, 500)
_CHANGES = {"unfriend": friends.unfriend, "block": friends.block, "unblock": friends.unblock}


class Acquaintance(NamedTuple):
    person: Person
    tie: Tie
    whereabouts: Whereabouts | None = None
    """Only friends are told."""
    table: str | None = None


def _ties(db: Connection, me: str) -> dict[str, Tie]:
    kinds: tuple[Tie, ...] = ("friend", "asked", "asking", "blocked")
    found = zip(kinds, friends.ties_of(db, me), strict=True)
    return {other: tie for tie, others in found for other in others}


def circle_of(db: Connection, me: str) -> list[Acquaintance]:
    ties = _ties(db, me)
    close = [other for other, tie in ties.items() if tie == "friend"]
    online, seated = online_among(db, close, now(db)), friends.at_tables(db, me, close, now(db))

    def known(person: Person) -> Acquaintance:
        if ties[person.id] != "friend":
            return Acquaintance(person, ties[person.id])
        if person.id in seated:
            return Acquaintance(person, "friend", "at_table", seated[person.id])
        return Acquaintance(person, "friend", "online" if person.id in online else "away")

    recent = friends.recent_partners(db, me, ties, RECENT_PARTNERS)
    return [*map(known, friends.with_ids(db, ties)), *(Acquaintance(one, "none") for one in recent)]


class Friends:
    def __init__(self, database: Database, news: News, quotas: Quotas) -> None:
        self._quotas = quotas
        self._database = database
        self._clock = database.clock
        self._news = news
        self._process = secrets.token_hex(8)
        self._pages_open: Counter[str] = Counter()
        self.reporting = CoalescingTask(self._report_online)

    async def circle(self, me: Person) -> list[Acquaintance]:
        """Everybody with a tie to them, and then their recent partners."""
        return await self._database.read(lambda db: circle_of(db, me.id))

    async def tie(self, me: Person, other: str) -> Tie:
        return (await self._database.read(lambda db: _ties(db, me.id))).get(other, "none")

    async def change(self, me: Person, other: str, change: TieChange) -> None:
        if other == me.id:
            raise Refusal("oneself", "That is you.")

        def write(db: Connection) -> bool:
            """Whether the other's tie has changed. If not, even a notify would reveal a block."""
            before = _ties(db, existing(db, other).id).get(me.id)
            if change == "befriend":
                self._befriend(db, me, other)
            else:
                _CHANGES[change](db, me.id, other)
            return _ties(db, other).get(me.id) != before

        has_noticed = await self._database.write(write, min(me.id, other))
        self._news.notify(me.id, *([other] if has_noticed else []))

    def _befriend(self, db: Connection, me: Person, other: str) -> None:
        if other in blocked_by(db, me.id):
            raise Refusal("blocked_by_you", "You have blocked that person. Unblock them first.")
        is_an_answer = _ties(db, me.id).get(other) in ("asking", "friend")
        friends.befriend(db, me.id, other)
        if not is_an_answer:
            check_may_publish(me, self._clock.now())
            self._quotas.check(db, REQUESTS, me.id)

    async def invite(self, me: Person, friend: str, table: Table) -> None:
        """To the partner's seat, if the inviter is keeping it."""
        if me.id != table.host and me.id not in table.people:
            raise Refusal("not_seated", "You have no seat at this table.")
        if table.status != "waiting":
            raise Refusal("already_started", "The match has already started.")
        if await self.tie(me, friend) != "friend":
            raise Refusal("not_friends", "Only friends can be invited like this.")
        key = table.key_kept_by(me.id) or ""
        invitation = Notice(friend, "invited", table.id, 0, me.id, table.opened.game, key)
        await self._news.tell(invitation)

    async def requests_to(self, me: Person) -> int:
        return await self._database.look_up(lambda db: friends.requests_to(db, me.id))

    @contextmanager
    def online(self, me: Person) -> Iterator[None]:
        """While a page of theirs is open."""
        self._pages_open[me.id] += 1
        self.reporting.ask()
        try:
            yield
        finally:
            self._pages_open -= Counter([me.id])
            self.reporting.ask()

    async def _report_online(self) -> None:
        here = set(self._pages_open)
        await self._database.write(
            lambda db: report_online(db, self._process, here, self._clock.now())
        )
        await asyncio.sleep(1)  # However many come and go, this is one write a second.
