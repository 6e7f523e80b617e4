"""With no clock, a player cannot hold the table for ever."""

import pytest

from kozyr.club.table.events import Hurried
from kozyr.club.table.hurrying import end_hurry
from kozyr.club.table.opening import TablePlan, open_table
from tests.fair_play.rated import PENKI, crowd

pytestmark = pytest.mark.anyio


async def test_i_am_here_ends_one_warning_in_a_turn(driven):
    company = await crowd(driven, ["Ona", "Jonas"])
    plan = TablePlan(PENKI, {}, ["me", "open"], "normal", None)
    live = await driven.club.open(open_table(plan, company[0]))
    await driven.join(company[1], live)

    async def is_let_off():
        idle, other = company[live.table.to_act], company[1 - live.table.to_act]
        await live.log.change(lambda _: [Hurried(other.id)])
        return (await live.log.change(lambda table: end_hurry(table, idle))).hurry is None

    assert [await is_let_off(), await is_let_off()] == [True, False]
    await driven.play(live, 1)
    assert await is_let_off()
