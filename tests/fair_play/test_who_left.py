"""When both sides go, the leaver is whoever stopped first and never came back."""

import pytest
from msgspec.structs import replace
from sqlalchemy import select, update

from kozyr.club.table.opening import TablePlan, open_table
from kozyr.club.table.playing import on_arrival
from kozyr.store import schema
from tests.fair_play.rated import (
    PENKI,
    TO_THE_END,
    begun,
    crowd,
    leave,
    outcomes,
    rating,
    step_unattended,
)

pytestmark = pytest.mark.anyio


async def under_way(driven):
    """With the first player to act."""
    company = await crowd(driven, ["Ona", "Jonas"])
    live = await begun(driven, company, target=6)
    await driven.play(live, 6)
    while live.table.to_act != 0:
        await driven.play(live, 1)
    return live, *company


async def end_unattended(driven, live):
    while live.table.status == "playing":
        await step_unattended(driven, live)


async def marked(driven):
    """Those who have a leaving counted against them."""
    return [person for (person,) in await driven.rows(select(schema.absences.c.person_id))]


async def test_a_closed_page_is_the_first_leaving_though_its_clock_runs_out_later(driven):
    live, vanished, honest = await under_way(driven)
    await leave(live, honest, unconnected=[vanished])
    await end_unattended(driven, live)
    assert await outcomes(driven, live) == ["left", "won"]
    assert await rating(driven, vanished) < await rating(driven, honest) == 1500
    assert await marked(driven) == [vanished.id]


async def test_closing_the_page_after_the_opponent_has_left_costs_nothing(driven):
    live, honest, leaver = await under_way(driven)
    await leave(live, leaver)
    await end_unattended(driven, live)
    assert await outcomes(driven, live) == ["won", "left"]
    assert (await rating(driven, honest), await marked(driven)) == (1500, [leaver.id])


async def test_one_more_card_shows_that_a_lost_connection_was_no_leaving(driven):
    live, honest, leaver = await under_way(driven)
    await leave(live, leaver, unconnected=[honest])
    await driven.play(live, 1)
    await end_unattended(driven, live)
    assert await outcomes(driven, live) == ["won", "left"]


async def test_whoever_returns_and_finishes_beats_one_who_left_meanwhile(driven):
    live, returner, leaver = await under_way(driven)
    await step_unattended(driven, live)
    await leave(live, leaver, unconnected=[returner])
    await driven.join(returner, live)
    await driven.play(live, TO_THE_END)
    assert await outcomes(driven, live) == ["won", "left"]
    assert await rating(driven, leaver) < 1500 < await rating(driven, returner)
    assert await marked(driven) == [leaver.id]


@pytest.mark.parametrize("old_terms", [{"turn_seconds": 3600}, {"turn_seconds": None}, {}])
async def test_a_waiting_table_stays_rated_only_on_terms_that_are_rated_now(driven, old_terms):
    ona, jonas = await crowd(driven, ["Ona", "Jonas"])
    opened, *rest = open_table(TablePlan(PENKI, {}, ["me", "open"], "normal", 20, rated=True), ona)
    live = await driven.club.open([replace(opened, **old_terms), *rest])
    await driven.join(jonas, live)
    await live.log.change(lambda table: on_arrival(table, table.people))
    assert (live.table.status, live.table.is_rated) == ("playing", not old_terms)


async def test_ones_matches_show_the_outcome_that_was_recorded_under_earlier_rules(driven):
    live, first, second = await under_way(driven)
    for person in (first, second):
        await leave(live, person)
    await end_unattended(driven, live)
    as_in_0_1_0 = update(schema.results).values(outcome="left")
    await driven.database.write(lambda db: db.execute(as_in_0_1_0).rowcount)
    (line,) = (await driven.club.matches.page(second.id, "over")).matches
    assert line.outcome == "left"
