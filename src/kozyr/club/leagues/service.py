"""Leagues, as one node serves them."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from kozyr.club.leagues import changes, tables
from kozyr.club.leagues.page import LeagueSummary, summary_of
from kozyr.club.leagues.plan import LeaguePlan, checked
from kozyr.club.leagues.state import LeagueState, plan_of
from kozyr.club.live.live_table import LiveTable
from kozyr.club.live.registry import Registry
from kozyr.club.people.news import News
from kozyr.club.people.rights import check_may_publish
from kozyr.club.quotas import Quota, Quotas
from kozyr.club.refusal import Refusal
from kozyr.club.table.opening import new_table_id
from kozyr.club.tournaments.plan import stored_text
from kozyr.store import leagues
from kozyr.store.blocks import blocked_by
from kozyr.store.engine.database import Database
from kozyr.store.leagues import League
from kozyr.store.notices import Notice
from kozyr.store.people import Person

LOOK_EVERY_SECONDS = 30
LISTED = 30


def _summaries(db: Connection, person: str) -> list[LeagueSummary]:
    """Without the invitations of those whom they have blocked."""
    blocked = blocked_by(db, person)
    found = [LeagueState.read(db, each.id) for each in leagues.leagues_of(db, person, LISTED)]
    told = ((summary_of(state, person), state.league.organiser) for state in found)
    return [each for each, organiser in told if not (each["is_invited"] and organiser in blocked)]


class Leagues:
    def __init__(self, database: Database, registry: Registry, news: News, quotas: Quotas) -> None:
        self._database = database
        self._clock = database.clock
        self._registry = registry
        self._news = news
        self._quotas = quotas

    async def create(self, organiser: Person, plan: LeaguePlan) -> str:
        moment = self._clock.now()
        check_may_publish(organiser, moment)
        text = stored_text(checked(plan, moment))
        league = League(new_table_id(), organiser.id, text, "inviting", plan.ends_at)
        quota = Quota("too_many_leagues", "leagues in season", leagues.ending_after(moment), 5, 20)

        def add(db: Connection) -> None:
            leagues.add_league(db, league)
            self._quotas.check(db, quota, organiser.id)

        await self._database.write(add)
        return league.id

    async def state(self, id: str) -> LeagueState:
        return await self._database.read(partial(LeagueState.read, id=id))

    async def of(self, person: str) -> list[LeagueSummary]:
        return await self._database.read(partial(_summaries, person=person))

    async def names(self, ids: Collection[str]) -> dict[str, str]:
        found = await self._database.look_up(partial(leagues.with_ids, ids=ids))
        return {each.id: plan_of(each).name for each in found}

    async def change(self, id: str, change: Callable[[Connection, LeagueState], None]) -> None:
        """By one of the functions in `changes`."""
        before = await self.state(id)
        await self._database.write(lambda db: change(db, LeagueState.read(db, id, locked=True)), id)
        after = await self.state(id)
        self._news.notify(*{each.person_id for each in (*before.players, *after.players)})
        await self._close_tables(after)

    async def table_for(self, id: str, number: int, person: Person) -> LiveTable:
        """The fixture's one table. Its other players are told when it is opened."""
        state = await self.state(id)
        fixture = changes.own_fixture(state, person, number)
        if fixture.table_id:
            live = await self._registry.table(fixture.table_id)
            await live.log.catch_up()
            if not live.table.is_over:
                return live
        table = tables.next_table_id(self._database.club_secret, fixture)
        live = await self._registry.open(tables.opening(state, fixture), table)
        for other in set(state.people_of(fixture.home, fixture.away)) - {person.id}:
            await self._news.tell(
                Notice(other, "fixture_table", table, 0, person.id, state.plan.game)
            )
        return live

    async def remove_person(self, person: str) -> None:
        """After a ban or a deletion. Calling it again changes nothing."""
        for league in await self._database.read(partial(leagues.leagues_of, person=person)):
            await self.change(league.id, partial(changes.go_on_without, person=person))

    async def remind(self) -> None:
        for id in await self._database.look_up(
            lambda db: leagues.with_reminders_due(db, self._clock.now())
        ):
            await self.change(id, changes.remind)

    async def _close_tables(self, state: LeagueState) -> None:
        """Those that still wait for a fixture that can be played no more."""
        shut = (each for each in state.fixtures if not state.may_be_played(each))
        ids = [each.table_id for each in shut if each.table_id]
        for table in await self._database.read(partial(leagues.waiting_among, table_ids=ids)):
            with suppress(Refusal):  # Its log is damaged.
                live = await self._registry.table(table)
                await live.log.catch_up()
                await live.log.change(tables.closed_if_waiting)
