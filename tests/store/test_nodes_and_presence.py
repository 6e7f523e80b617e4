import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import update

from kozyr.club.cluster.node import Node
from kozyr.store.errors import StoreError
from kozyr.store.heartbeat import ALONE_AFTER, LONGEST_GAP, REMEMBER_LOST, Heartbeat
from kozyr.store.presence import Presence
from kozyr.store.schema import nodes

pytestmark = pytest.mark.anyio


async def set_back(database, beat, by):
    """As if that node was last seen so long before its beat. Less than zero keeps it alive."""
    query = update(nodes).where(nodes.c.id == beat.node).values(seen_at=beat.at - by)
    await database.write(lambda db: db.execute(query).rowcount)


async def test_a_silence_of_every_node_is_an_outage(database):
    heartbeat = Heartbeat(database)
    first = await heartbeat.beat(None, since=0)
    await set_back(database, first, LONGEST_GAP + 1)
    second = await heartbeat.beat(first.node, since=0)
    assert (first.outages, second.outages) == ([], [(first.at - LONGEST_GAP - 1, second.at)])
    assert second.node != first.node


@pytest.mark.parametrize("flags", ["sqlite"], indirect=True)
async def test_a_beat_waits_for_a_tool_that_is_writing_to_the_file(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "data" / "kozyr.sqlite3")) as tool:
        tool.execute("INSERT INTO outages VALUES (1, 2)")
        beat = asyncio.create_task(Heartbeat(database).beat(None, since=0))
        await asyncio.wait([beat], timeout=0.2)
        tool.commit()
    assert (await beat).outages == [(1, 2)]


async def test_one_lost_node_is_no_outage_while_another_beats(database):
    heartbeat = Heartbeat(database)
    lost, alive = await heartbeat.beat(None, since=0), await heartbeat.beat(None, since=0)
    await set_back(database, lost, 60_000)
    await set_back(database, alive, -60_000)
    again = await heartbeat.beat(alive.node, since=0)
    assert (again.node, again.outages) == (alive.node, [])


async def test_each_node_sees_the_others_players_until_it_forgets_a_lost_one(database):
    heartbeat, presence = Heartbeat(database), Presence(database)
    one, two = await heartbeat.beat(None, since=0), await heartbeat.beat(None, since=0)
    await presence.report(one.node, {"a": ["ona", "jonas"], "b": ["rasa"]})
    await presence.report(one.node, {"a": ["ona"]})
    assert await presence.elsewhere(one.node, ["a", "b"]) == {}
    assert await presence.elsewhere(two.node, ["a"]) == {"a": [("ona", one.at)]}

    await set_back(database, one, REMEMBER_LOST + 1)
    await heartbeat.beat(None, since=0)
    assert await presence.elsewhere(two.node, ["a", "b"]) == {}


async def test_a_node_is_alone_only_when_no_other_can_have_written_lately(database):
    heartbeat = Heartbeat(database)
    node, other = Node(heartbeat, database.clock), await heartbeat.beat(None, since=0)
    await node.beat()
    assert not node.is_alone
    await set_back(database, other, ALONE_AFTER + 1)
    await node.beat()
    assert node.is_alone

    await set_back(database, other._replace(node=node.id), ALONE_AFTER + 1)  # It was lost itself.
    await node.beat()
    assert not node.is_alone


@pytest.mark.parametrize("flags", ["sqlite"], indirect=True)
async def test_a_tool_that_keeps_the_lock_fails_writes_and_holds_up_no_read(
    database, tmp_path, monkeypatch
):
    monkeypatch.setattr("kozyr.store.engine.writers.SECONDS_FOR_THE_LOCK", 0.05)
    with closing(sqlite3.connect(tmp_path / "data" / "kozyr.sqlite3")) as tool:
        tool.execute("INSERT INTO outages VALUES (1, 2)")
        beat = asyncio.create_task(Heartbeat(database).beat(None, since=0))
        assert await Presence(database).elsewhere(None, ["a", "b"]) == {}
        with pytest.raises(StoreError, match="locked"):
            await beat
    assert (await Heartbeat(database).beat(None, since=0)).outages == []
