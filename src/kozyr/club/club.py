"""The club as one node sees it: finds tables, opens new ones, and keeps them all moving."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from typing import NamedTuple

from kozyr.club.bot_pool.pool import BotPool
from kozyr.club.chat.rooms import ChatRooms, TableChat
from kozyr.club.cluster.node import Node
from kozyr.club.cluster.presence import PresenceTracker
from kozyr.club.daily import service as daily
from kozyr.club.home import Today, today_for
from kozyr.club.host import service as hosting
from kozyr.club.host.backups import DailyBackups
from kozyr.club.host.live_settings import LiveSettings
from kozyr.club.leagues import service as leagues
from kozyr.club.learning.replays import Replays
from kozyr.club.learning.reviewer import LOOK_EVERY_SECONDS, Reviewer
from kozyr.club.live import packer
from kozyr.club.live.live_table import TAKE_OVER_AFTER, LiveTable, Services
from kozyr.club.live.registry import Registry
from kozyr.club.lobby import lapsing
from kozyr.club.lobby.public_tables import Lobby
from kozyr.club.lobby.quick_match import QuickMatch
from kozyr.club.lobby.rematches import Rematches
from kozyr.club.matches.pages import MatchPages
from kozyr.club.people.services import PeopleServices
from kozyr.club.projections import projections
from kozyr.club.push import service as push
from kozyr.club.push.delivery import KNOWN_SERVICES
from kozyr.club.push.messages import Words
from kozyr.club.puzzles.service import Puzzles
from kozyr.club.quotas import Quotas
from kozyr.club.ratings.arrivals import Arrivals
from kozyr.club.settings import ClubSettings, Layers
from kozyr.club.table.events import Event
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.state import Table
from kozyr.club.tasks import Work, attempt, repeat
from kozyr.club.tournaments.scheduler import TournamentScheduler
from kozyr.club.tournaments.service import TournamentService
from kozyr.store.absences import Absences
from kozyr.store.chat import Chat
from kozyr.store.engine.bus import Bus
from kozyr.store.engine.database import Database
from kozyr.store.heartbeat import Heartbeat
from kozyr.store.logs import Logs
from kozyr.store.own_matches import OwnMatches
from kozyr.store.participants import Participants
from kozyr.store.presence import Presence
from kozyr.store.ratings import Ratings
from kozyr.store.results import Results
from kozyr.store.reviews import Reviews
from kozyr.store.seekers import Seekers
from kozyr.store.tournaments import Tournaments
from kozyr.store.uploads import Uploads

TAKEN_OVER_AT_ONCE = 32
POLLED_AT_ONCE = 250  # More would hold up the event loop.


class Installation(NamedTuple):
    """What a node has from the machine that it runs on."""

    layers: Layers
    backups: DailyBackups
    words: Words
    push_services: re.Pattern[str] = KNOWN_SERVICES


class Club:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        installation: Installation,
        quotas: Quotas,
        pacing: Pacing,
        randomness: Random,
    ) -> None:
        """The clock is the database's. `randomness` gives each table its secret."""
        self.clock = clock = database.clock
        self.pacing = pacing
        self.id, self.secret = database.club_id, database.club_secret
        self.bus = bus
        self.node = Node(Heartbeat(database), clock)
        self._database = database
        self.settings = live = LiveSettings(
            database, bus, installation.layers, self._follow_settings
        )
        self._logs = Logs(database)
        self._presence = PresenceTracker(Presence(database), self.node, bus, clock)
        self.bots = BotPool()
        self.rematches = Rematches(database, self.table, self.open)
        shared = (clock, pacing, self._logs, bus, self.node, self._presence, self.bots, quotas)
        hooks = (partial(projections, quotas), self.rematches.after_closing)
        self._registry = Registry(Services(*shared, *hooks), randomness)
        self.results = Results(database)
        self.ratings = Ratings(database)
        self.arrivals = Arrivals(self.ratings, Absences(database), clock)
        self.lobby = Lobby(database)
        self._lapsing = lapsing.Lapsing(Participants(database), self.table, clock)
        self.quick = QuickMatch(Seekers(database), self.lobby, quotas, self.open, clock)
        self.chat = TableChat(ChatRooms(Chat(database), clock), bus)
        self.tournament_chat = ChatRooms(Chat(database, of_tournaments=True), clock)
        self.tournaments = TournamentService(
            database, self._registry, self.id, lambda: live.current.calendar, quotas
        )
        self.people = PeopleServices(database, bus, self._registry, quotas, self._leave_contests)
        self.guests = self.people.guests
        self.replays = Replays(Uploads(database), quotas, self.table, clock)
        self.matches = MatchPages(OwnMatches(database), self.replays, self.table)
        self.reviewer = Reviewer(Reviews(database), self.replays, self.bots, quotas, clock)
        self.daily = daily.DailyDeals(
            database, self._registry, lambda: live.current.time_zone, randomness
        )
        self.puzzles = Puzzles(database)
        self.leagues = leagues.Leagues(database, self._registry, self.people.news, quotas)
        self.hosting = hosting.Hosting(database, live, installation.backups, self.people.news)
        self.push = push.Pushing(
            database, lambda: live.current.name, installation.words, installation.push_services
        )
        self._scheduler = TournamentScheduler(
            Tournaments(database), self._registry, self.node, clock
        )

    @property
    def tables_in_memory(self) -> list[Table]:
        return [live.table for live in self._registry]

    @property
    def bot_workers(self) -> int:
        return len(self.bots.ready)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await attempt(self._beat)
        await attempt(self.tournaments.fill_calendar)
        # Each on its own, so that a long sweep cannot pass for an outage.
        loops = [repeat(work, seconds) for work, seconds in self._periodic_work()]
        work = (*loops, self.bus.run(), self.people.run(), self.settings.run())
        tasks = [asyncio.create_task(loop) for loop in work]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            for live in self._registry:
                live.close()
            self._presence.reporting.close()
            self.reviewer.working.close()
            await asyncio.wait(tasks)
            await self.bots.close()
            await self._database.close()

    async def table(self, table_id: str) -> LiveTable:
        """With everything that any node had acknowledged before this call."""
        live = await self._registry.table(table_id)
        await live.refresh()
        live.take_over_if_late()
        return live

    async def open(self, events: Sequence[Event], table_id: str | None = None) -> LiveTable:
        return await self._registry.open(events, table_id)

    async def today(self, person: str | None) -> Today:
        return await self._database.read(partial(today_for, person=person, today=self.daily.today))

    def _periodic_work(self) -> list[tuple[Work, float]]:
        """Each with the seconds between its runs."""
        return [
            (self._beat, 1),
            (self._poll, 1),
            (self._sweep, 0.5),
            (self._scheduler.step, 0.5),
            (self.tournaments.fill_calendar, 20),
            (self._lapsing.look, lapsing.LOOK_EVERY_SECONDS),
            (self.reviewer.look_for_work, LOOK_EVERY_SECONDS),
            (partial(packer.pack_logs, self._database), packer.LOOK_EVERY_SECONDS),
            (self.daily.end_days, daily.LOOK_EVERY_SECONDS),
            (self.leagues.remind, leagues.LOOK_EVERY_SECONDS),
            (self.push.send_what_is_due, push.LOOK_EVERY_SECONDS),
            (self.hosting.look_after_the_day, hosting.LOOK_EVERY_SECONDS),
        ]

    async def _leave_contests(self, person: str) -> None:
        await self.tournaments.remove_person(person)
        await self.leagues.remove_person(person)

    async def _follow_settings(self, before: ClubSettings) -> None:
        if self.settings.current.entry_code not in ("", before.entry_code):
            self.people.sockets.end_all()
        await attempt(self.tournaments.fill_calendar)

    async def _beat(self) -> None:
        outages = len(self.node.outages)
        await self.node.beat()
        self._presence.reporting.ask()  # After a failure, or under a new id.
        if len(self.node.outages) > outages:
            for live in self._registry:
                live.tell_watchers()  # Their clocks have been refunded.

    async def _poll(self) -> None:
        """Makes the bus a matter of speed alone: a lost notification costs a second."""
        self._registry.forget_idle()
        for live in self._registry:
            live.act_on_arrival()  # In case the database was away when somebody came.
        watched = [live for live in self._registry if live.is_watched and self._may_be_behind(live)]
        for first in range(0, len(watched), POLLED_AT_ONCE):
            some = {live.table.id: live for live in watched[first : first + POLLED_AT_ONCE]}
            elsewhere = await self._presence.elsewhere(list(some))
            for table_id, version in (await self._logs.versions(list(some))).items():
                some[table_id].compare(version, elsewhere[table_id])

    def _may_be_behind(self, live: LiveTable) -> bool:
        return not self.node.is_alone or live.log.is_in_doubt

    async def _sweep(self) -> None:
        """Tables go on when their node is lost, and after a restart with nobody watching."""
        late = await self._logs.due_by(self.clock.now() - TAKE_OVER_AFTER)
        for first in range(0, len(late), TAKEN_OVER_AT_ONCE):
            some = late[first : first + TAKEN_OVER_AT_ONCE]
            await asyncio.gather(*(attempt(partial(self._take_over, *each)) for each in some))

    async def _take_over(self, table_id: str, version: int) -> None:
        live = await self._registry.table(table_id)
        if live.table.version < version:
            await live.log.catch_up()
        if live.table.version == version and not live.log.damaged:
            live.scheduler.plan()
