"""A guest moves to another browser by a private link, and the browser that made it may undo that.

Every write here first locks the person, so on any number of nodes they happen one at a time.
"""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from kozyr.club.people.credentials import hashed, new_token
from kozyr.club.people.follow_ups import FollowUps
from kozyr.club.people.guests import existing, signed_in_at
from kozyr.club.people.rights import check_may_name
from kozyr.club.refusal import Refusal
from kozyr.store import accounts, people, personal_data, private_links, sign_outs
from kozyr.store.clock import MINUTE, now
from kozyr.store.engine.database import Database
from kozyr.store.people import Person
from kozyr.store.private_links import Link

WORKS_FOR = 10 * MINUTE
UNDO_WITHIN = 7 * 24 * 60 * MINUTE


class Move(NamedTuple):
    """A use of a link, which the browser that made it has yet to confirm or undo."""

    name: str
    at: int
    can_undo: bool


class Outstanding(NamedTuple):
    move: Move | None = None
    """The oldest, since undoing it undoes the rest."""
    link_until: int | None = None
    """When the link that can still be used expires."""


def _can_undo(used_at: int, at: int) -> bool:
    return at < used_at + UNDO_WITHIN


def _usable(db: Connection, code: str, here: Person | None) -> tuple[Link, Person]:
    link = private_links.with_code(db, hashed(code))
    if link and here and link.person_id == here.id:
        raise Refusal("already_here", "This browser is that player already.")
    if link and link.used_at:
        raise Refusal("private_link_used", "This link has been used. Make another.")
    guest = people.find_person(db, link.person_id) if link else None
    if not link or not guest or guest.banned or now(db) >= link.made_at + WORKS_FOR:
        raise Refusal("private_link_expired", "This link has expired. Make another.")
    if guest.member:
        raise Refusal("private_link_of_member", "That player has an account now. Sign in.")
    return link, guest


def _outstanding(db: Connection, token: str) -> Outstanding:
    links = private_links.unanswered_by(db, hashed(token))
    moves = (
        Move(link.name, link.used_at, _can_undo(link.used_at, now(db)))
        for link in links
        if link.used_at
    )
    ends = (link.made_at + WORKS_FOR for link in links if not link.used_at)
    return Outstanding(next(moves, None), next((end for end in ends if end > now(db)), None))


def _used_at(db: Connection, token: str, moment: int) -> Link:
    for link in private_links.unanswered_by(db, hashed(token)):
        if link.used_at == moment:
            return link
    raise Refusal("no_move", "That move has been confirmed or undone already.")


def _make_a_guest_again(db: Connection, person_id: str) -> None:
    """Only a guest's link can be used, so all of this has come since."""
    accounts.drop_account(db, person_id)
    for bot in accounts.bots_of(db, person_id):
        personal_data.delete_person(db, bot.id, now(db))
    people.reserve_name(db, person_id, ())
    people.change_person(db, person_id, member=False, moderator=False)


def _undo(db: Connection, link: Link, used_at: int) -> None:
    _make_a_guest_again(db, link.person_id)  # First, to wait for a sign-in on another node.
    sign_outs.sign_out(db, link.person_id, "undo", now(db), since=used_at)
    private_links.end_since(db, link.person_id, used_at)
    with suppress(Refusal):  # The rest is undone anyway, or a thief could prevent it by playing.
        check_may_name(db, existing(db, link.person_id))
        people.change_person(db, link.person_id, name=link.name)
    if people.token_made_at(db, link.token_hash) is None:
        people.add_token(db, link.person_id, link.token_hash, link.token_made_at)
        sign_outs.forget(db, link.token_hash)


class PrivateLinks:
    def __init__(self, database: Database, follow_ups: FollowUps) -> None:
        self._database = database
        self._clock = database.clock
        self._follow_ups = follow_ups

    async def make(self, guest: Person, token: str) -> tuple[str, int]:
        """The link's code, and when it expires. It ends the guest's earlier link."""
        code = new_token()

        def make(db: Connection) -> int:
            people.undeleted(db, [guest.id])
            if existing(db, guest.id).member:
                raise Refusal("already_member", "You have an account. Sign in with it.")
            came_at = signed_in_at(db, token)
            link = Link(
                hashed(code), guest.id, guest.name, hashed(token), came_at, self._clock.now()
            )
            private_links.add(db, link)
            return link.made_at + WORKS_FOR

        return code, await self._database.write(make, guest.id)

    async def whose(self, code: str, here: Person | None) -> Person:
        """Whom the link would make of a browser that is now `here`. Asking does not use it."""
        return (await self._database.read(partial(_usable, code=code, here=here)))[1]

    async def use(self, code: str, here: Person | None, replacing: str | None) -> str:
        """A token for the new browser, which must name the person that it gives up."""
        guest, token = await self.whose(code, here), new_token()
        if here and here.id != replacing:
            raise Refusal("someone_here", "This browser is another player. Name them to go on.")

        def use(db: Connection) -> None:
            people.undeleted(db, [guest.id])
            link, _ = _usable(db, code, here)
            # An undo goes by these times, so a node's clock must not put them out of order.
            moment = max(self._clock.now(), link.token_made_at + 1)
            private_links.mark_used(db, link, moment)
            people.add_token(db, guest.id, hashed(token), moment)

        await self._database.write(use, guest.id)
        return token

    async def outstanding(self, token: str) -> Outstanding:
        """Of the links that this token made, even if it has been signed out since."""
        return await self._database.look_up(partial(_outstanding, token=token))

    async def answer(self, token: str, used_at: int, *, undo: bool) -> None:
        """The token may have been signed out, since that is the first thing that a thief does."""
        find = partial(_used_at, token=token, moment=used_at)
        person_id = (await self._database.read(find)).person_id

        def answer(db: Connection) -> None:
            people.undeleted(db, [person_id])
            link = find(db)
            if not undo:
                private_links.mark_answered(db, link)
            elif _can_undo(used_at, self._clock.now()):
                _undo(db, link, used_at)
            else:
                raise Refusal("too_late_to_undo", "A move can be undone for a week only.")

        await self._database.write(answer, person_id)
        if undo:
            await self._follow_ups.after_a_measure()

    async def check_may_delete(self, person: Person, token: str) -> None:
        """No undo could bring the person back, so a browser that one would sign out must wait."""

        def check(db: Connection) -> None:
            uses = [link.used_at for link in private_links.unanswered_of(db, person.id)]
            came_at = signed_in_at(db, token)
            if any(at and at <= came_at and _can_undo(at, self._clock.now()) for at in uses):
                raise Refusal("move_unconfirmed", "First confirm the move in the first browser.")

        await self._database.read(check)
