"""The tables in a node's memory, by a clock that moves only when it is told to."""

import asyncio
import gc
import weakref
from random import Random

import pytest

from kozyr.club.club import Club
from kozyr.club.live.steps import servers_step
from kozyr.club.quotas import Quotas
from kozyr.club.table.events import Abandoned
from kozyr.club.table.opening import TablePlan, open_table
from kozyr.club.table.outages import GRACE
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.playing import Act
from kozyr.store.engine.bus import Bus
from kozyr.store.engine.sqlite import SqliteFolder
from tests.harness.conditions import StillClock
from tests.harness.installing import bare_installation

pytestmark = pytest.mark.anyio


@pytest.fixture
async def node(tmp_path):
    database = SqliteFolder(tmp_path).open(StillClock())
    yield Club(
        database, Bus(), bare_installation(tmp_path), Quotas(enabled=False), Pacing(), Random(1)
    )
    await database.close()


async def new_table(node, *, is_ended):
    host, _ = await node.guests.admit("Ona")
    plan = TablePlan("kozel", {}, ["me", "open", "open", "open"], "normal", None)
    live = await node.open(open_table(plan, host))
    if is_ended:
        await live.log.change(lambda _: [Abandoned(host.id)])
    return live


async def test_a_forgotten_table_is_freed_without_the_collector(node):
    gc.disable()
    try:
        live = await new_table(node, is_ended=True)
        with live.watched_by(None):
            await live.refresh()
        parts = [weakref.ref(each) for each in (live, live.log)]
        del live
        node.clock.time += 3_600_000
        node._registry.forget_idle()
        await asyncio.sleep(0)
        assert [part() for part in parts] == [None, None]
    finally:
        gc.enable()


async def test_an_ended_table_leaves_first_a_watched_one_never_and_each_returns_whole(node):
    def kept_after(wait):
        node.clock.time = opened_at + wait
        node._registry.forget_idle()
        return node.tables_in_memory

    opened_at = node.clock.now()
    ended, waiting, watched = [await new_table(node, is_ended=each) for each in (True, False, True)]
    with watched.watched_by(None):
        assert kept_after(4_000) == [ended.table, waiting.table, watched.table]
        assert kept_after(59_000) == [waiting.table, watched.table]
        assert kept_after(3_600_000) == [watched.table]
    for left in (ended, waiting):
        returned = await node.table(left.table.id)
        assert returned is not left
        assert returned.table == left.table


async def test_a_node_that_has_been_asleep_runs_out_nobodys_clock_and_refunds_the_time(node):
    await node.node.beat()
    host, _ = await node.guests.admit("Ona")
    live = await node.open(
        open_table(TablePlan("kozel", {}, ["me"] + ["bot:easy"] * 3, "instant", 3), host)
    )
    live.close()
    while live.table.to_act != 0:
        step = await servers_step(live.table, node.bots, {host.id})
        await live.log.change(lambda _, step=step: step)
    node.clock.time += 3_500
    assert live.due_at(live.table) < node.clock.now()
    assert not await live.may_time_out()
    await node.node.beat()
    assert live.due_at(live.table) == node.clock.now() + 3_000 + GRACE


async def test_a_bot_thinks_during_its_pause_and_plays_only_when_that_ends(node, monkeypatch):
    has_chosen, really = asyncio.Event(), node.bots.choose

    async def choose(*arguments, **settings):
        choice = await really(*arguments, **settings)
        has_chosen.set()
        return choice

    monkeypatch.setattr(node.bots, "choose", choose)
    host, _ = await node.guests.admit("Ona")
    plan = TablePlan("kozel", {}, ["me"] + ["bot:easy"] * 3, "normal", None)
    live = await node.open(open_table(plan, host))
    if live.table.to_act == 0:
        await live.log.act(host.id, Act("a", live.table.version, "pass"))
    version, due_at = live.table.version, live.due_at(live.table)
    node.clock.time = due_at - 10
    live.scheduler.stand_down()
    live.scheduler.plan()
    await has_chosen.wait()
    assert not live.log.is_busy
    assert live.table.version == version
    with live.watched_by(None) as watcher:
        watcher.has_news.clear()
        node.clock.time = due_at
        await watcher.has_news.wait()
    assert (live.table.version, live.table.moved_at) == (version + 1, due_at)
    live.close()
