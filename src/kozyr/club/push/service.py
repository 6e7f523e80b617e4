"""Subscribing, and sending what is due. A node takes a message out before it sends it."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import msgspec
from sqlalchemy import Connection

from kozyr.club.people.credentials import hashed
from kozyr.club.people.guests import existing, signed_in_at
from kozyr.club.people.rights import check_not_banned
from kozyr.club.push import delivery
from kozyr.club.push.messages import Words, message_of
from kozyr.club.push.wishes import Wishes, quiet_ends_at
from kozyr.club.refusal import Refusal
from kozyr.club.tasks import attempt
from kozyr.store import pushes
from kozyr.store.clock import MINUTE, now
from kozyr.store.engine.database import Database
from kozyr.store.pushes import Push, Subscription

LOOK_EVERY_SECONDS = 1
SENT_AT_ONCE = 32
TRIED_AGAIN_AFTER = (MINUTE, 10 * MINUTE, 60 * MINUTE)

_sending = ThreadPoolExecutor(8, "kozyr-push")


def _wishes(subscription: Subscription) -> Wishes:
    return msgspec.json.decode(subscription.wishes, type=Wishes)


def _take(db: Connection, push: Push) -> Subscription | None:
    """Its receiver, if this node is to send it now."""
    to = pushes.subscription_of(db, push.token_hash)
    if not to or not pushes.take(db, push) or not pushes.is_still_news(db, to.person_id, push):
        return None
    wishes = _wishes(to)
    if not (wishes.turns if push.kind == pushes.TURN else wishes.notices):
        return None
    if morning := quiet_ends_at(wishes, now(db)):
        pushes.put_back(db, push._replace(due_at=morning))
    return None if morning else to


class Pushing:
    def __init__(
        self,
        database: Database,
        club_name: Callable[[], str],
        words: Words,
        services: re.Pattern[str],
    ) -> None:
        self._database = database
        self._clock = database.clock
        self._club_name = club_name
        self._words = words
        self._services = services

    async def public_key(self) -> str:
        return await asyncio.to_thread(delivery.public_half, await self._key())

    async def subscription_of(self, token: str) -> Subscription | None:
        return await self._database.look_up(
            partial(pushes.subscription_of, token_hash=hashed(token))
        )

    async def subscribe(self, token: str, new: Subscription) -> None:
        if not self._services.fullmatch(new.endpoint):
            raise Refusal(
                "unknown_push_service", "The club sends only to the browsers' own services."
            )
        if not await asyncio.to_thread(delivery.are_sound, new.p256dh, new.auth):
            raise Refusal("bad_request", "Those are not the keys of a subscription.")

        def subscribe(db: Connection) -> None:
            signed_in_at(db, token)
            check_not_banned(existing(db, new.person_id))
            pushes.subscribe(db, new)

        await self._database.write(subscribe, new.person_id)

    async def unsubscribe(self, token: str) -> None:
        await self._database.write(partial(pushes.unsubscribe, token_hash=hashed(token)))

    async def send_what_is_due(self) -> None:
        while due := await self._database.look_up(lambda db: pushes.due(db, now(db), SENT_AT_ONCE)):
            taken = await asyncio.gather(
                *(self._database.write(partial(_take, push=each)) for each in due)
            )
            sends = (
                partial(self._send, push, to) for push, to in zip(due, taken, strict=True) if to
            )
            await asyncio.gather(*map(attempt, sends))

    async def _send(self, push: Push, to: Subscription) -> None:
        message = message_of(push, self._club_name(), self._words[_wishes(to).language])
        deliver = partial(delivery.deliver, await self._key(), to, message)
        outcome = await asyncio.get_running_loop().run_in_executor(_sending, deliver)
        if outcome == "dead":
            await self._database.write(partial(pushes.unsubscribe, endpoint=to.endpoint))
        elif outcome == "later" and push.failures < len(TRIED_AGAIN_AFTER):
            due_at = self._clock.now() + TRIED_AGAIN_AFTER[push.failures]
            again = push._replace(due_at=due_at, failures=push.failures + 1)
            await self._database.write(partial(pushes.put_back, push=again))

    async def _key(self) -> str:
        if key := await self._database.look_up(pushes.push_key):
            return key
        made = await asyncio.to_thread(delivery.new_key)
        return await self._database.write(partial(pushes.first_push_key, made=made))
