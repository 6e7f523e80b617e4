"""People come, go, block, are banned and delete themselves in any order, and fair play holds."""

import random
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest
from sqlalchemy import literal, select, union_all

from kozyr.club.ratings.rating import NEWCOMER, shown
from kozyr.club.records.writing import players_at
from kozyr.club.refusal import Refusal
from kozyr.club.table import seating
from kozyr.club.tournaments.attendance import STOPPED, status_of
from kozyr.club.tournaments.standings import standings
from kozyr.store import schema
from kozyr.store.personal_data import KEPT
from tests.fair_play.driven import DrivenClub, hold_still

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

STEPS, CROWD = 200, 12
DELETED = select(schema.people.c.id).where(schema.people.c.deleted_at.is_not(None))
WEIGHTS = {
    "open_a_table": 9, "join_some": 14, "play_some": 12, "leave": 5, "come_back": 2, "block": 3,
    "ban": 2, "unban": 1, "delete": 2, "hold_a_tournament": 3, "enter": 2, "withdraw": 3,
    "strike": 1, "run_a_round": 8,
}  # fmt: skip
POINTING_AT_PEOPLE = union_all(
    *(
        select(literal(str(column)), column).where(column.in_(DELETED))
        for table in schema.metadata.sorted_tables
        for column in table.columns
        if column.references(schema.people.c.id) and column not in set(KEPT)
    )
)


class Evening(DrivenClub):
    """What people do, and the test's own account of who is who."""

    def __init__(self, folder, seed):
        super().__init__(folder, random.Random(-seed))
        luck = random.Random(seed)
        self.luck, self.seen = luck, Counter()
        self.people, self.owner, self.blocks = {}, {}, set()
        self.banned, self.deleted = set(), set()
        self.tables, self.tournament_ids = {}, []
        self.checked, self.finals = set(), {}

    async def fill_up(self):
        while len(self.people.keys() - self.gone) < CROWD:
            person = await self.newcomer(f"Player {len(self.people)}", member=True)
            self.people[person.id], self.owner[person.id] = person, person.id
            if self.luck.random() < 0.25:
                bot, _ = await self.club.people.bot_accounts.create(
                    person, f"Bot {len(self.people)}"
                )
                self.people[bot.id], self.owner[bot.id] = bot, person.id

    @property
    def gone(self):
        return self.banned | self.deleted

    def accounts(self, person):
        return {each for each, owner in self.owner.items() if owner == self.owner[person.id]}

    def anybody(self, among=None):
        """Mostly from `among`, since it is the people in the midst of things who can spoil them."""
        ids = [each for each in self.people if each not in self.gone]
        return self.people[self.luck.choice([each for each in ids if each in (among or ())] or ids)]

    def a_table(self, status, rated=False):
        found = [live for live in self.tables.values() if live.table.status == status]
        found = [live for live in found if live.table.is_rated or not rated]
        return self.luck.choice(found) if found else None

    def at_play(self):
        playing = (live.table for live in self.tables.values() if live.table.status == "playing")
        return {person for table in playing for person in table.playing_people}

    async def a_tournament(self):
        return await self.tournaments.state(self.tournament_ids[-1], fresh=True)

    async def open_a_table(self):
        game, seats = self.luck.choice([("kozel", 4), ("penki-kirciai", 2), ("penki-kirciai", 3)])
        live = await self.open_rated(self.anybody(), game, seats)
        self.tables[live.table.id] = live

    async def join_some(self):
        for _ in range(2):
            with suppress(Refusal):
                await self.join_one()

    async def join_one(self):
        if live := self.a_table("waiting", rated=True):
            company = {self.owner[each] for each in live.table.people}
            enemies = {one for pair in self.blocks if pair & company for one in pair}
            person = self.anybody(enemies if self.luck.random() < 0.3 else None)
            pairs = {frozenset((self.owner[person.id], other)) for other in company}
            is_blocked = person.id not in live.table.people and bool(pairs & self.blocks)
            self.seen["blocked joins"] += is_blocked
            await self.join(person, live)
            assert not is_blocked

    async def play_some(self):
        if live := self.a_table("playing"):
            await self.play(live, self.luck.choice([5, 5, 400]))

    async def leave(self):
        if live := self.a_table("playing") or self.a_table("waiting"):
            await live.log.change(partial(seating.leave, person=self.anybody(live.table.people)))

    async def come_back(self):
        if live := self.a_table("playing"):
            await self.join(self.anybody(live.table.absent_people), live)

    async def block(self):
        one, other = self.anybody(self.at_play()), self.anybody(self.at_play())
        before = [live.table for live in self.tables.values()]
        await self.club.people.friends.change(one, other.id, "block")
        self.blocks.add(frozenset((self.owner[one.id], self.owner[other.id])))
        assert [live.table for live in self.tables.values()] == before

    async def ban(self):
        person = self.anybody(self.at_play())
        self.seen["bans in play"] += person.id in self.at_play()
        await self.measure(self.moderator, person, "ban")
        self.banned |= self.accounts(person)

    async def unban(self):
        if ids := sorted(self.banned - self.deleted):
            await self.measure(
                self.moderator, person := self.people[self.luck.choice(ids)], "unban"
            )
            self.banned -= self.accounts(person)

    async def delete(self):
        person = self.people[self.owner[self.anybody(self.at_play()).id]]
        self.seen["deletions in play"] += person.id in self.at_play()
        await self.club.people.personal_data.delete(person)
        self.deleted |= self.accounts(person)
        self.blocks = {pair for pair in self.blocks if person.id not in pair}

    async def hold_a_tournament(self):
        if not self.tournament_ids or not (await self.a_tournament()).tournament.is_live:
            game = self.luck.choice(["kozel", "penki-kirciai"])
            format = self.luck.choice(["swiss", "knockout", "duplicate"])
            self.tournament_ids.append(await self.hold(self.moderator, game, format))
            for _ in range(14):
                with suppress(Refusal):
                    await self.enter()

    async def enter(self):
        if self.tournament_ids:
            state = await self.a_tournament()
            await self.tournaments.enter(state, seating.Arrival(self.anybody()))

    async def withdraw(self):
        if self.tournament_ids:
            state = await self.a_tournament()
            await self.tournaments.withdraw(state, self.anybody(state.entrants))

    async def strike(self):
        if self.tournament_ids:
            state = await self.tournaments.state(self.luck.choice(self.tournament_ids), fresh=True)
            await self.tournaments.remove(state, self.moderator, self.anybody(state.entrants).id)

    async def run_a_round(self):
        if self.tournament_ids and (await self.a_tournament()).tournament.status == "coming":
            await self.start(self.tournament_ids[-1])
        self.wait(20_000)
        for _ in range(2):
            await self.direct()
        state = await self.a_tournament() if self.tournament_ids else None
        for sitting in state.unfinished(state.rounds[-1]) if state and state.rounds else ():
            live = self.tables[sitting.table] = await self.club.table(sitting.table)
            for seat in live.table.seats:
                if seat.held_for and self.luck.random() < 0.9:
                    await self.join(self.people[seat.held_for], live)
            await self.play(live, self.luck.choice([3, 400, 400]))


def check_a_rated_match(evening, table, results):
    """Leaving and throwaway opponents gain nothing, and cost the others nothing."""
    left = {table.sides[table.seat_of(person)] for person in table.absent_people}
    for row in results:
        gain = (row.mu_after or 0) - (row.mu_before or NEWCOMER.mu) if row.mu_after else 0
        side, partner = table.sides[row.seat], min(table.partners_of(row.seat), default=None)
        if row.person_id in table.absent_people:
            evening.seen["leavers rated"] += gain < 0
            assert gain <= 0
        elif row.outcome != "left" and left == set(table.sides) - {side}:
            evening.seen["forfeits won"] += gain > 0
            assert (gain >= 0, row.outcome) == (True, "won")
        elif partner is not None and side in left and gain < 0 and row.outcome != "left":
            penalties = table.seats[partner].left_at_scores
            assert penalties[side] > penalties[1 - side]


async def check_ratings(evening):
    results = await evening.rows(select(schema.results).order_by(schema.results.c.at))
    for table in (live.table for live in evening.tables.values() if live.table.is_rated):
        assert len({evening.owner[each] for each in table.people}) == len(table.people)
        own = [row for row in results if row.table_id == table.id]
        assert {row.person_id for row in own} == (
            table.people - evening.deleted if table.status == "finished" else set()
        )
        if own and table.id not in evening.checked:
            evening.checked.add(table.id)
            check_a_rated_match(evening, table, own)
    latest = {(row.person_id, row.game): row.mu_after for row in results if row.mu_after}
    for row in await evening.rows(select(schema.ratings)):
        assert row.mu == latest[row.person_id, row.game]
        assert shown(row.mu) < 1600 or row.evidence > 0


async def check_a_tournament(evening, state):
    rows, id = standings(state), state.tournament.id
    entered = [evening.owner[each] for each in state.entrants.keys() - state.out.keys()]
    assert len(entered) == len(set(entered))
    if not state.final:
        return
    order = [person for row in rows if row.place for person in row.people]
    if id not in evening.finals:
        evening.finals[id] = order
        stopped = [
            all(status_of(state, each) in STOPPED for each in row.people)
            for row in rows
            if row.place
        ]
        evening.seen["podiums with a stopper"] += any(row.note for row in rows)
        if state.plan.format != "knockout":
            assert stopped == sorted(stopped)
            for figures in (row.figures for row in rows if row.figures):
                assert figures.score == pytest.approx(sum(filter(None, figures.by_round)), abs=0.02)
    assert order == [person for person in evening.finals[id] if person not in state.strikes]
    places = {each: row.place for row in rows if row.place for each in row.people}
    stored = await evening.rows(select(schema.placings).filter_by(tournament_id=id))
    assert {row.person_id: row.place for row in stored} == {
        person: place for person, place in places.items() if person not in evening.deleted
    }


async def check_the_gone(evening, stories):
    for table in (live.table for live in evening.tables.values()):
        names = {each["name"] for each in players_at(table)}
        assert names.isdisjoint({"", *(evening.people[each].name for each in evening.deleted)})
        if not table.is_over:
            assert evening.gone.isdisjoint(table.participants - table.absent_people)
    for state in stories:
        if state.tournament.is_live:
            assert evening.gone.isdisjoint(state.entrants.keys() - state.out.keys())
    assert await evening.rows(POINTING_AT_PEOPLE) == []


async def spend(evening):
    luck = evening.luck
    evening.moderator = await evening.newcomer("Rūta", member=True, moderator=True)
    for step in luck.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
        evening.wait(100)
        await evening.fill_up()
        with suppress(Refusal):
            await getattr(evening, step)()
        stories = [
            await evening.tournaments.state(each, fresh=True) for each in evening.tournament_ids
        ]
        await check_ratings(evening)
        for state in stories:
            await check_a_tournament(evening, state)
        await check_the_gone(evening, stories)
    return evening.seen


async def test_ratings_tournaments_and_measures_hold_in_any_order(tmp_path, monkeypatch):
    seen = Counter()
    for seed in (1, 2):
        hold_still(monkeypatch, random.Random(-seed))
        evening = Evening(tmp_path / str(seed), seed)
        try:
            seen += await spend(evening)
        finally:
            await evening.database.close()
    assert len(seen) == 6, seen  # Or the evenings have been too quiet to show anything.
