"""Members' programs, which play under names of their own and are labelled as bots."""

from sqlalchemy import Connection

from kozyr.club.people.guests import existing, give_name, issue_token, new_person_id
from kozyr.club.people.names import clean_name
from kozyr.club.people.open_sockets import OpenSockets
from kozyr.club.people.rights import check_may_name, check_not_banned, no_person
from kozyr.club.refusal import Refusal
from kozyr.store import accounts, people
from kozyr.store.engine.database import Database
from kozyr.store.people import Person

MOST_BOTS = 5


def _owned(db: Connection, owner: Person, bot_id: str) -> Person:
    for bot in accounts.bots_of(db, owner.id):
        if bot.id == bot_id:
            return bot
    raise no_person()


class BotAccounts:
    def __init__(self, database: Database, sockets: OpenSockets) -> None:
        self._database = database
        self._clock = database.clock
        self._sockets = sockets

    async def of(self, owner: Person) -> list[tuple[Person, bool]]:
        """Each with whether it has a token."""
        return await self._database.read(
            lambda db: [
                (bot, accounts.has_token(db, bot.id)) for bot in accounts.bots_of(db, owner.id)
            ]
        )

    async def one_of(self, owner: Person, bot_id: str) -> Person:
        return await self._database.read(lambda db: _owned(db, owner, bot_id))

    async def create(self, owner: Person, name: str) -> tuple[Person, str]:
        bot = Person(new_person_id(), clean_name(name), member=True, bot_account=True)

        def create(db: Connection) -> str:
            people.undeleted(db, [owner.id])  # For its lock, against a measure or another node.
            check_not_banned(current := existing(db, owner.id))
            check_may_name(db, current)
            if len(accounts.bots_of(db, owner.id)) >= MOST_BOTS:
                raise Refusal("too_many_bots", f"A member may have {MOST_BOTS} bot accounts.")
            people.add_person(db, bot, self._clock.now())
            give_name(db, bot.id, bot.name)
            accounts.add_bot(db, owner.id, bot.id)
            return issue_token(db, bot.id)

        return bot, await self._database.write(create, owner.id)

    async def revoke(self, owner: Person, bot_id: str) -> None:
        await self._database.write(
            lambda db: people.drop_tokens(db, _owned(db, owner, bot_id).id), bot_id
        )
        self._sockets.revoked()

    async def new_token(self, owner: Person, bot_id: str) -> str:
        """In place of the old one."""
        await self.revoke(owner, bot_id)
        return await self._database.write(lambda db: issue_token(db, bot_id), bot_id)
