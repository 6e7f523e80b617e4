"""Members: becoming one, signing in and out, passwords, and the settings that follow them."""

import hmac

from sqlalchemy import Connection

from kozyr.club.people.credentials import (
    hash_password,
    hashed,
    hashed_code,
    is_password,
    new_recovery_code,
)
from kozyr.club.people.guests import choose_name, issue_token, signed_in_at
from kozyr.club.people.names import clean_name
from kozyr.club.people.open_sockets import OpenSockets
from kozyr.club.people.rights import check_not_banned, no_person
from kozyr.club.refusal import Refusal
from kozyr.store import accounts, people, sign_outs
from kozyr.store.accounts import Hashes, Settings
from kozyr.store.engine.database import Database
from kozyr.store.people import Person

MOST_SETTINGS = 200


def wrong_password() -> Refusal:
    return Refusal("wrong_password", "That is not the password.")


def wrong_recovery() -> Refusal:
    return Refusal("wrong_recovery", "That is not the recovery code, or it has been used.")


def _swap(db: Connection, member: Person, old: Hashes, new: Hashes, otherwise: Refusal) -> None:
    if not accounts.swap_hashes(db, member.id, old, new):
        raise otherwise


class Accounts:
    def __init__(self, database: Database, sockets: OpenSockets) -> None:
        self._database = database
        self._clock = database.clock
        self._sockets = sockets

    async def register(self, guest: Person, typed_name: str, password: str, token: str) -> str:
        """The guest keeps their id, and so their history. Returns the recovery code."""
        name, code = clean_name(typed_name), new_recovery_code()
        hashes = Hashes(await hash_password(password), hashed_code(code))

        def register(db: Connection) -> None:
            if not people.change_person(db, guest.id, member=True):
                raise no_person()
            signed_in_at(db, token)  # A move may have been undone while the password was hashed.
            if guest.member or not accounts.add_account(db, guest.id, hashes):
                raise Refusal("already_member", "You have an account already.")
            choose_name(db, guest.id, name)

        await self._database.write(register, guest.id)
        return code

    async def sign_in(self, member: Person, password: str) -> str:
        """A token for one more device."""
        hashes = await self.check_password(member, password)
        check_not_banned(member)

        def sign_in(db: Connection) -> str:
            _swap(db, member, hashes, hashes, wrong_password())
            return issue_token(db, member.id)

        return await self._database.write(sign_in, member.id)

    async def sign_out(self, token: str) -> None:
        await self._database.write(lambda db: people.drop_token(db, hashed(token)))
        self._sockets.revoked()

    async def why_signed_out(self, token: str) -> sign_outs.Reason | None:
        """It is told once."""
        reason = await self._database.look_up(lambda db: sign_outs.reason_for(db, hashed(token)))
        if reason:
            await self._database.write(lambda db: sign_outs.forget(db, hashed(token)))
        return reason

    async def change_password(self, member: Person, old: str, new: str, token: str) -> None:
        """Every device but the one with this token is signed out."""
        hashes = await self.check_password(member, old)
        changed = hashes._replace(password_hash=await hash_password(new))

        def change(db: Connection) -> None:
            _swap(db, member, hashes, changed, wrong_password())
            sign_outs.sign_out(db, member.id, "password", self._clock.now(), but=hashed(token))

        await self._database.write(change, member.id)
        self._sockets.revoked()

    async def renew_recovery_code(self, member: Person, password: str) -> str:
        hashes, code = await self.check_password(member, password), new_recovery_code()
        renewed = hashes._replace(recovery_hash=hashed_code(code))
        await self._database.write(
            lambda db: _swap(db, member, hashes, renewed, wrong_password()), member.id
        )
        return code

    async def recover(self, member: Person, code: str, password: str) -> tuple[str, str]:
        """Spend the code on a new password. Returns the only token left, and the next code."""
        hashes, next_code = await self._hashes(member), new_recovery_code()
        if not hmac.compare_digest(hashes.recovery_hash, hashed_code(code)):
            raise wrong_recovery()
        check_not_banned(member)
        renewed = Hashes(await hash_password(password), hashed_code(next_code))

        def recover(db: Connection) -> str:
            _swap(db, member, hashes, renewed, wrong_recovery())
            sign_outs.sign_out(db, member.id, "recovery", self._clock.now())
            return issue_token(db, member.id)

        token = await self._database.write(recover, member.id)
        self._sockets.revoked()
        return token, next_code

    async def check_password(self, member: Person, password: str) -> Hashes:
        hashes = await self._hashes(member)
        if not await is_password(password, hashes.password_hash):
            raise wrong_password()
        return hashes

    async def settings(self, member: Person) -> Settings:
        return await self._database.read(lambda db: accounts.settings_of(db, member.id))

    async def change_settings(self, member: Person, changes: Settings) -> None:
        """Only these, so that two devices do not undo each other's changes."""

        def change(db: Connection) -> None:
            settings = accounts.settings_of(db, member.id, to_change=True) | changes
            if len(settings) > MOST_SETTINGS:
                raise Refusal("too_large", f"An account keeps {MOST_SETTINGS} settings at most.")
            accounts.keep_settings(db, member.id, settings)

        await self._database.write(change, member.id)

    async def _hashes(self, member: Person) -> Hashes:
        """A bot account has none, and nothing matches the empty ones."""
        found = await self._database.read(lambda db: accounts.hashes_of(db, member.id))
        return found or Hashes("", "")
