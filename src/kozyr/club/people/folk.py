"""The club's people, as one node serves them."""

import asyncio
from collections.abc import Iterable

from kozyr.club.chores import Chore
from kozyr.club.live_table import LiveTable
from kozyr.club.people import open_sockets
from kozyr.club.people.accounts import Accounts
from kozyr.club.people.bot_accounts import BotAccounts
from kozyr.club.people.friends import Friends
from kozyr.club.people.guests import Guests
from kozyr.club.people.moderation import Moderation
from kozyr.club.people.personal_data import PersonalData
from kozyr.store.bus import Bus
from kozyr.store.database import Database

SECONDS_BETWEEN_ROUNDS = 5


class Folk:
    def __init__(self, database: Database, bus: Bus, hall: Iterable[LiveTable]) -> None:
        self.guests = Guests(database)
        self.sockets = open_sockets.OpenSockets(database, bus)
        self.accounts = Accounts(database, self.sockets)
        self.bot_accounts = BotAccounts(database, self.sockets)
        self.personal_data = PersonalData(database, self.sockets, hall)
        self.friends = Friends(database, bus)
        self.moderation = Moderation(database, self.sockets)
        self._bus = bus

    async def run(self) -> None:
        """Until cancelled. The rounds catch lost hints, and the operator's commands send none."""
        checking = Chore(self._check)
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
        await self.personal_data.forget_deleted()
