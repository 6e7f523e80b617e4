"""Entries, links, quotas and bans, against the real office and database."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import pytest
from sqlalchemy import insert, select

from kozyr.club.quotas import Quotas
from kozyr.club.refusal import Refusal
from kozyr.club.table.seating import Arrival
from kozyr.club.tournaments.plan import Plan, stored_text
from kozyr.club.tournaments.rounds import next_round
from kozyr.club.tournaments.service import TournamentService
from kozyr.club.tournaments.standings import final_of, placings, standings
from kozyr.club.tournaments.state import plan_of
from kozyr.store import schema
from kozyr.store.accounts import add_bot
from kozyr.store.clock import Clock
from kozyr.store.engine.postgres import Postgres
from kozyr.store.engine.sqlite import SqliteFolder
from kozyr.store.people import Person, add_person, change_person
from kozyr.store.personal_data import delete_person
from kozyr.store.tournaments import Tournaments, record_result
from tests.tournaments.paper import result


class NoTables:
    async def table(self, id):
        raise Refusal("no_table", "None is opened here.")


class Desk:
    """An office whose draws and results are made by hand. People are named by their ids."""

    def __init__(self, database):
        self.write, self.store = database.write, Tournaments(database)
        self.tournaments = TournamentService(
            database, NoTables(), "club", list, Quotas(enabled=True)
        )

    async def state(self, id):
        return await self.tournaments.state(id, fresh=True)

    async def hold(self, by="host", repeat=None, **plan):
        plan = Plan(**{"game": "kozel", "name": "Cup"} | plan)
        return await self.tournaments.create(
            Person(by, by), plan, Clock().now(), public=True, repeat=repeat
        )

    async def enter(self, id, *people, key=None):
        for person in people:
            await self.tournaments.enter(
                await self.state(id), Arrival(Person(person, person), key=key)
            )

    async def key(self, id, person):
        return (await self.state(id)).entrants[person].pair_key

    async def withdraw(self, id, person):
        await self.tournaments.withdraw(await self.state(id), Person(person, person))

    async def remove(self, id, person, by="host"):
        await self.tournaments.remove(
            await self.state(id), Person(by, by, moderator=by == "mod"), person
        )

    async def change(self, person, **changes):
        await self.write(lambda db: change_person(db, person, **changes))

    async def draw(self, id):
        state, ids = await self.state(id), (f"{id}{at}" for at in range(99))
        await self.store.begin_round(
            state.tournament, stored_text(next_round(state, 0, ids.__next__))
        )

    async def play(self, id):
        state = await self.state(id)
        for each in state.rounds[-1].sittings:
            row = {"id": each.table, "version": 1, "status": "finished", "updated_at": 0}
            await self.write(lambda db, row=row: db.execute(insert(schema.tables), row).rowcount)
            text = stored_text(result(state, each, [4, 0]))
            await self.write(partial(record_result, tournament=id, table=each.table, result=text))
        return await self.state(id)

    async def finish(self, state):
        await self.store.finish(state.tournament, stored_text(final_of(state)), placings(state))


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def at_a_desk(request, tmp_path):
    is_sqlite = request.param == "sqlite"
    place = (
        SqliteFolder(tmp_path)
        if is_sqlite
        else Postgres(request.getfixturevalue("postgres").new_database())
    )

    @asynccontextmanager
    async def opened():
        database = place.open()
        try:
            for name in ("host", "mod", "bot", *"abcde"):
                await database.write(partial(add_person, person=Person(name, name), at=0))
            await database.write(partial(add_bot, owner_id="a", bot_id="bot"))
            yield Desk(database)
        finally:
            await database.close()

    async def run(scene):
        async with opened() as desk:
            await scene(desk)

    return lambda scene: asyncio.run(run(scene))


async def refused(call):
    with pytest.raises(Refusal) as caught:
        await call
    return caught.value.code


def test_a_link_that_no_longer_holds_is_refused(at_a_desk):
    async def then_withdraws(desk, id, key):
        await desk.enter(id, "b", key=key)
        await desk.withdraw(id, "a")

    async def then_changes_partner(desk, id, key):
        await desk.enter(id, "b", key=key)
        await desk.enter(id, "d")
        await desk.enter(id, "a", key=await desk.key(id, "d"))

    block = insert(schema.blocks).values(person_id="a", blocked_id="c")

    @at_a_desk
    async def _(desk):
        for spoil in (
            then_withdraws,
            then_changes_partner,
            lambda desk, id, _: desk.remove(id, "a"),
            lambda desk, id, _: desk.draw(id),
            lambda desk, *_: desk.write(lambda db: db.execute(block).rowcount),
        ):
            await desk.enter(id := await desk.hold(), "a")
            await spoil(desk, id, key := await desk.key(id, "a"))
            assert await refused(desk.enter(id, "c", key=key)) == "no_such_pair"


def test_an_entry_is_one_persons_and_meets_the_draw_as_it_is(at_a_desk):
    @at_a_desk
    async def _(desk):
        await desk.enter(id := await desk.hold(size=2), "a", "b")
        assert await refused(desk.enter(id, "bot")) == "already_entered"
        await desk.draw(id)
        await desk.remove(id, "a")
        assert await refused(desk.enter(id, "c")) == "tournament_full"
        assert await refused(desk.enter(id, "host")) == "out_of_tournament"

        await desk.enter(id := await desk.hold(format="knockout"), "a", "b")
        before = await desk.state(id)
        await desk.store.begin_drawing(before.tournament)
        late = asyncio.create_task(desk.tournaments.enter(before, Arrival(Person("c", "c"))))
        leaving = asyncio.create_task(desk.tournaments.withdraw(before, Person("b", "b")))
        await desk.draw(id)
        assert await refused(late) == "entries_closed"
        await leaving
        await desk.change("a", name="Ace of clubs")
        entrants = (await desk.state(id)).entrants.values()
        assert [(each.name, each.out) for each in entrants] == [("a", None), ("b", "withdrawn")]


def test_ten_tournaments_are_the_most_however_fast_they_are_asked_for(at_a_desk):
    @at_a_desk
    async def _(desk):
        asked = (desk.hold(repeat=("UTC", False) if at % 2 else None) for at in range(25))
        made = await asyncio.gather(*asked, return_exceptions=True)
        assert [each.code for each in made if not isinstance(each, str)] == [
            "too_many_tournaments"
        ] * 15


def test_members_tournaments_crowd_nobodys_own_out_of_the_list(at_a_desk, monkeypatch):
    monkeypatch.setattr("kozyr.store.tournament_lists.MOST_LISTED", 2)

    @at_a_desk
    async def _(desk):
        *_, entered = [await desk.hold() for _ in range(4)]
        await desk.enter(entered, "a")
        own, model = await desk.hold("a"), (await desk.state(entered)).tournament
        await desk.store.match_calendar([model._replace(id="clubs", organiser=None)], 0)
        listed = {each.id for each, _ in await desk.tournaments.lists.live(Clock().now(), "a")}
        assert (len(listed), listed >= {entered, own, "clubs"}) == (5, True)


def test_one_link_brings_two_partners_where_three_make_a_side(at_a_desk):
    @at_a_desk
    async def _(desk):
        id = await desk.hold(game="twenty-five", players=6, options={"sides": 2})
        await desk.enter(id, "a")
        await desk.enter(id, "b", "c", key=(key := await desk.key(id, "a")))
        with pytest.raises(Refusal) as refused:
            await desk.enter(id, "d", key=key)
        assert refused.value.code == "no_such_pair"
        await desk.withdraw(id, "a")
        assert await desk.key(id, "b") == await desk.key(id, "c") != key


def test_a_ban_reaches_entries_partners_series_and_names(at_a_desk):
    @at_a_desk
    async def _(desk):
        own, id = await desk.hold("a", repeat=("UTC", False)), await desk.hold()
        await desk.enter(id, "a")
        await desk.enter(id, "b", key=(key := await desk.key(id, "a")))
        await desk.change("a", muted_until=Clock().now() + 60_000)
        assert sorted(
            plan_of(each).name for each, _ in await desk.tournaments.lists.live(Clock().now())
        ) == [
            "",
            "Cup",
        ]
        await desk.change("a", muted_until=0, banned=True)
        for _ in range(2):
            await desk.tournaments.remove_person("a")
        await desk.change("a", banned=False)
        await desk.tournaments.fill_calendar()
        assert (await desk.state(own)).tournament.status == "cancelled"
        assert [
            (each.id, count) for each, count in await desk.tournaments.lists.live(Clock().now())
        ] == [(id, 1)]
        assert await desk.key(id, "b") != key


def test_only_a_moderators_strike_changes_a_finished_result(at_a_desk):
    @at_a_desk
    async def _(desk):
        id = await desk.hold(game="penki-kirciai", players=2, rounds=1, repeat=("UTC", False))
        await desk.enter(id, *"abcde", "host")
        await desk.draw(id)
        await desk.play(id)
        await desk.remove(id, "c", by="mod")
        await desk.write(partial(delete_person, person_id="c", at=1))
        played = await desk.state(id)
        await desk.write(
            partial(delete_person, person_id="b", at=1)
        )  # As the finish is worked out.
        await desk.finish(played)

        async def told():
            state, lists = await desk.state(id), desk.tournaments.lists
            season = await lists.season(state.tournament.series, 0, 2 * Clock().now(), 9)
            won = {one: place for one in "abcde" for _, place in await lists.trophies(0, one, 9)}
            order = [row.people[0] for row in standings(state) if row.place]
            return order, won, {row.id: row.points for row in season}

        order = ["a", "b", "d", "e", "host"]
        assert await told() == (order, {"a": 1, "d": 3}, {"a": 5, "d": 3, "e": 2, "host": 1})
        await desk.change("a", banned=True)
        assert await told() == (order, {"d": 3}, {"d": 3, "e": 2, "host": 1})
        assert await refused(desk.remove(id, "d")) == "not_moderator"
        await asyncio.gather(*(desk.remove(id, one, by="mod") for one in "aae"))
        assert await told() == (["b", "d", "host"], {"d": 2}, {"d": 2, "host": 1})
        logged = select(schema.measures.c.about_id).filter_by(kind="strike", detail=id)
        assert await desk.write(lambda db: sorted(db.scalars(logged))) == ["a", "c", "e"]


def test_a_mute_and_a_probation_reach_tournaments(at_a_desk):
    @at_a_desk
    async def _(desk):
        muted, plan = Person("a", "a", muted_until=2 * Clock().now()), Plan("kozel", name="Cup")
        naming = desk.tournaments.create(muted, plan, Clock().now(), public=False, repeat=None)
        assert await refused(naming) == "muted"
        newcomer = Arrival(Person("b", "b", probation_until=2 * Clock().now()))
        entering = desk.tournaments.enter(await desk.state(await desk.hold()), newcomer)
        assert await refused(entering) == "on_probation"
