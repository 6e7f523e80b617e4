"""Beginning a try at today's deals, and ending the day."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from kozyr.club.daily import tables
from kozyr.club.daily.dates import Streak, date_at, end_of, streak_of
from kozyr.club.daily.pages import DayPage, day_page
from kozyr.club.learning.practice import check_expert
from kozyr.club.live.live_table import LiveTable
from kozyr.club.live.registry import Registry
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Event
from kozyr.club.table.opening import check_game
from kozyr.club.table.state import Table
from kozyr.store import days
from kozyr.store.days import Day, Try
from kozyr.store.engine.database import Database
from kozyr.store.people import Person

LOOK_EVERY_SECONDS = 2


class DailyDeals:
    def __init__(
        self, database: Database, registry: Registry, zone: Callable[[], str], randomness: Random
    ) -> None:
        self._database = database
        self._clock = database.clock
        self._registry = registry
        self._zone = zone
        self._randomness = randomness

    @property
    def today(self) -> str:
        return date_at(self._clock.now(), self._zone())

    async def begin(self, game: str, person: Person) -> LiveTable:
        """Their one table of the day, whether it is new, half played or over."""
        check_expert(check_game(game))
        if person.bot_account:
            raise Refusal("people_only", "Today's deals are for people.")
        day = await self._todays(game)
        for level in tables.BOTS:
            await self._open(day, level, tables.bots_opening(day, level))
        return await self._open(day, person.id, tables.persons_opening(day, person))

    async def page(self, game: str, date: str | None, viewer: str | None) -> DayPage:
        check_expert(check_game(game))
        today = self.today
        date = min(date or today, today)
        ends_at = end_of(date, self._zone())
        return await self._database.read(
            lambda db: day_page(db, game, date, viewer, today, ends_at)
        )

    async def streak_of(self, person: str) -> Streak:
        played = await self._database.read(partial(days.dates_finished_by, person=person))
        return streak_of(played, self.today)

    async def end_days(self) -> None:
        """Any node may, any number of times. No secret opens while a try at its deals goes on."""
        for day in await self._database.look_up(partial(days.ended_by, moment=self._clock.now())):
            await self._database.write(partial(days.move_on, day=day, was="open", stage="closing"))
            of_day = partial(days.tries_between, first=day.date, last=day.date, game=day.game)
            tries = await self._database.read(of_day)
            await self._change([each for each in tries if each.status == "playing"], tables.closed)
            await self._change(tries, tables.revealed)
            await self._database.write(
                partial(days.move_on, day=day, was="closing", stage="revealed")
            )

    async def _todays(self, game: str) -> Day:
        today = self.today
        if day := await self._database.look_up(partial(days.day_of, date=today, game=game)):
            return day
        secret, seed = self._randomness.randbytes(32).hex(), self._randomness.getrandbits(48)
        drawn = Day(today, game, secret, seed + 1, end_of(today, self._zone()))  # 0 means no seed.
        return await self._database.write(partial(days.first_of, drawn=drawn))

    async def _open(self, day: Day, player: str, opening: Sequence[Event]) -> LiveTable:
        table = tables.table_id(self._database.club_secret, day, player)
        return await self._registry.open(opening, table)

    async def _change(self, tries: Sequence[Try], decide: Callable[[Table], list[Event]]) -> None:
        for each in tries:
            with suppress(Refusal):  # Its log is damaged, so it cannot be played either.
                live = await self._registry.table(each.table_id)
                await live.log.catch_up()
                await live.log.change(decide)
