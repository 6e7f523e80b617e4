"""Reviews in the background. Each deal is stored as it is done, so a restart loses little."""

from functools import partial
from typing import TypedDict

import msgspec

from kozyr.bots.review import Appraisal
from kozyr.club.bot_pool.pool import BotPool
from kozyr.club.learning.mistakes import mistakes_in
from kozyr.club.learning.practice import check_expert
from kozyr.club.learning.replays import MOST_DEALS, Replays
from kozyr.club.quotas import Quota, Quotas
from kozyr.club.refusal import Refusal
from kozyr.club.tasks import CoalescingTask
from kozyr.rules.deal import Deal
from kozyr.rules.stepping import decisions_in
from kozyr.store.clock import Clock
from kozyr.store.mistakes import keep_mistakes
from kozyr.store.reviews import QUEUED, Reviews

REVIEWS = Quota("too_many_reviews", "reviews waiting", QUEUED, 10, 40, 200)
LOOK_EVERY_SECONDS = 5
# If a node is lost, another takes its deal over after this. Doing a deal twice does no harm.
_LEASE = 30_000


class Review(TypedDict):
    queued: bool
    deals: list[list[Appraisal]]
    """Those done so far, from the one asked for."""


class Reviewer:
    def __init__(
        self, reviews: Reviews, replays: Replays, bots: BotPool, quotas: Quotas, clock: Clock
    ) -> None:
        self._clock = clock
        self._quotas = quotas
        self._reviews = reviews
        self._replays = replays
        self._bots = bots
        self.working = CoalescingTask(self._work)

    async def ask(self, match: str, person: str) -> None:
        replay = await self._replays.replay(match, person)
        check_expert(replay["game"])
        deals = replay["deals"]
        if deals > MOST_DEALS:
            raise Refusal("too_long_to_review", f"The club reviews up to {MOST_DEALS} deals.")
        if await self._reviews.is_queued(match) or await self._reviews.deals_done(match) == deals:
            return
        check = partial(self._quotas.check, quota=REVIEWS, person_id=person)
        await self._reviews.enqueue(match, person, self._clock.now(), check)
        self.working.ask()

    async def review(self, match: str, person: str | None, after: int) -> Review:
        await self._replays.check_open(match, person)
        # In this order, or a review that ends between the two would seem to have stopped short.
        queued = await self._reviews.is_queued(match)
        deals = await self._reviews.deals(match, after)
        return {"queued": queued, "deals": [msgspec.json.decode(deal) for deal in deals]}

    async def look_for_work(self) -> None:
        self.working.ask()

    async def _work(self) -> None:
        while taken := await self._reviews.take(self._clock.now(), self._clock.now() + _LEASE):
            if not await self._next_deal(*taken):
                await self._reviews.drop(taken[0])

    async def _next_deal(self, match: str, asker: str) -> bool:
        """False when there is none. So too if the worker is lost, lest one deal kill them all."""
        number = await self._reviews.deals_done(match) + 1
        try:
            (deal,) = await self._replays.deals(match, asker, number)
            chooser = await self._replays.choosers(match, number)
        except Refusal:
            return False
        if (appraisals := await self._appraise(deal)) is None:
            return False
        text, at = msgspec.json.encode(appraisals).decode(), self._clock.now()
        found = mistakes_in(match, deal, appraisals, chooser)
        await self._reviews.add_deal(
            match, number, text, at, partial(keep_mistakes, found=found, at=at)
        )
        return True

    async def _appraise(self, deal: Deal) -> list[Appraisal] | None:
        appraisals = []
        for before, action in decisions_in(deal):
            appraisal = await self._bots.appraise(before.position(), action)
            if appraisal is None:
                return None
            appraisals.append(appraisal)
        return appraisals
