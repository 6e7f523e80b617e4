"""The club's people, as one node serves them."""

import asyncio
from collections.abc import Awaitable, Callable

from kozyr.club.live.registry import Registry
from kozyr.club.people import open_sockets
from kozyr.club.people.accounts import Accounts
from kozyr.club.people.bot_accounts import BotAccounts
from kozyr.club.people.claims import Claims
from kozyr.club.people.follow_ups import FollowUps
from kozyr.club.people.friends import Friends
from kozyr.club.people.guests import Guests
from kozyr.club.people.moderation import Moderation
from kozyr.club.people.news import News
from kozyr.club.people.personal_data import PersonalData
from kozyr.club.people.private_links import PrivateLinks
from kozyr.club.quotas import Quotas
from kozyr.club.tasks import CoalescingTask
from kozyr.store.engine.bus import Bus
from kozyr.store.engine.database import Database

SECONDS_BETWEEN_ROUNDS = 5


class PeopleServices:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        registry: Registry,
        quotas: Quotas,
        leave_contests: Callable[[str], Awaitable[None]],
    ) -> None:
        self.guests = Guests(database)
        self.sockets = open_sockets.OpenSockets(database, bus)
        self.accounts = Accounts(database, self.sockets)
        self.bot_accounts = BotAccounts(database, self.sockets)
        self.follow_ups = FollowUps(database, self.sockets, registry, leave_contests)
        self.personal_data = PersonalData(database, self.follow_ups)
        self.private_links = PrivateLinks(database, self.follow_ups)
        self.news = News(database, bus)
        self.claims = Claims(self.guests, self.news)
        self.friends = Friends(database, self.news, quotas)
        self.moderation = Moderation(database, self.follow_ups, quotas)
        self._bus = bus

    async def run(self) -> None:
        """Until cancelled. Polls make up for lost notifications. The command line sends none."""
        checking = CoalescingTask(self._check)
        try:
            with self._bus.listening(open_sockets.CHANNEL, lambda _: checking.ask()):
                while True:
                    await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)
                    checking.ask()
                    self.friends.reporting.ask()
        finally:
            checking.close()
            self.friends.reporting.close()

    async def _check(self) -> None:
        await self.sockets.check()
        await self.follow_ups.work()
