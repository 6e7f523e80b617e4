"""What becomes of a tournament's tables when people stop, or never come."""

from functools import partial

import pytest

from kozyr.club.refusal import Refusal
from kozyr.club.tournaments.calendar import read_calendar
from kozyr.club.tournaments.plan import Plan
from kozyr.club.tournaments.quotas import AN_HOUR
from kozyr.club.tournaments.standings import placings, standings
from tests.fair_play.tournaments import enter, entered, next_tables, run, state_of

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("cards_before", [0, 3])
async def test_of_two_finalists_who_stop_the_later_wins(driven, first, cards_before):
    _, id, people = await entered(driven, "knockout", 4)
    await driven.start(id)
    for live in await next_tables(driven, id, people):
        await driven.play(live, 1_000)
    (final,) = await next_tables(driven, id, people)
    finalists = [each for each in people if each.id in final.table.people]
    for person, steps in ((finalists[first], cards_before), (finalists[1 - first], 4)):
        await driven.play(final, steps)
        await driven.tournaments.withdraw(await state_of(driven, id), person)
    gold, silver, *_ = placings(await run(driven, id, []))
    assert (gold.person_id, silver.person_id) == (finalists[1 - first].id, finalists[first].id)


@pytest.mark.parametrize(
    ("entrants", "coming", "played"),
    [(1, 0, 0), (2, 0, 0), (8, 0, 0), (1, 1, 2), (2, 2, 2), (8, 1, 2), (8, 3, 3)],
)
async def test_a_duplicate_plays_only_the_tables_that_people_need(driven, entrants, coming, played):
    _, id, people = await entered(driven, "duplicate", entrants)
    state = await run(driven, id, people[:coming])
    results = [state.results[each.table] for each in state.rounds[0].sittings]
    assert sum(bool(each.deals) for each in results) == played
    assert len(state.rounds) == (2 if coming else 1)
    assert sum(bool(row.place) for row in standings(state)) == coming


async def test_a_table_left_with_none_to_compare_with_has_its_own_score(driven):
    _, id, people = await entered(driven, "duplicate", 4)
    await driven.start(id)
    kept, _ = await next_tables(driven, id, [])
    staying = [each for each in people if kept.table.held_for(each.id) is not None]
    for person in (each for each in people if each not in staying):
        await driven.tournaments.withdraw(await state_of(driven, id), person)
    rows = standings(await run(driven, id, staying))
    assert sorted(row.figures.by_round[0] for row in rows[:2]) == [-1, 1]


async def test_a_person_enters_only_three_tournaments_at_one_time(driven):
    host, ona = await driven.newcomer("Rūta", member=True), await driven.newcomer("Ona")
    *cups, fourth = [await driven.hold(host, "kozel", "swiss") for _ in range(4)]
    for id in cups:
        await enter(driven, id, ona)
    with pytest.raises(Refusal, match="at the same time"):
        await enter(driven, fourth, ona)
    await driven.tournaments.withdraw(await state_of(driven, cups[0]), ona)
    await enter(driven, fourth, ona)
    driven.wait(2 * AN_HOUR)
    await enter(driven, await driven.hold(host, "kozel", "swiss"), ona)


@pytest.mark.parametrize("seconds", [1, 4, 61, 600])
async def test_a_members_public_tournament_has_a_listed_tables_clock(driven, seconds):
    host, plan = await driven.newcomer("Rūta", member=True), Plan("kozel", turn_seconds=seconds)
    hold = partial(driven.tournaments.create, host, plan, driven.clock.now(), repeat=None)
    with pytest.raises(Refusal, match="5 to 60 s"):
        await hold(public=True)
    assert await hold(public=False)
    (own,) = read_calendar([{"game": "kozel", "at": "19:00", "turn_seconds": seconds}])
    assert own.plan.turn_seconds == seconds
