"""Which tables stay in a node's memory."""

import pytest

from kozyr.club.club import Club
from kozyr.club.cluster.clock import now
from kozyr.club.live import registry
from kozyr.club.quotas import Quotas
from kozyr.club.table.events import Abandoned
from kozyr.club.table.opening import TablePlan, open_table
from kozyr.store.engine.bus import Bus
from kozyr.store.engine.sqlite import SqliteFolder

pytestmark = pytest.mark.anyio


@pytest.fixture
async def node(tmp_path):
    database = SqliteFolder(tmp_path).open()
    yield Club(database, Bus(), [], Quotas(enabled=False))
    await database.close()


async def new_table(node, *, is_ended):
    host, _ = await node.guests.admit("Ona")
    plan = TablePlan("kozel", {}, ["me", "open", "open", "open"], "normal", None)
    live = await node.open(open_table(plan, host))
    if is_ended:
        await live.log.change(lambda _: [Abandoned(host.id)])
    return live


async def test_an_ended_table_leaves_first_a_watched_one_never_and_each_returns_whole(
    node, monkeypatch
):
    def kept_after(wait):
        monkeypatch.setattr(registry, "now", lambda: opened_at + wait)
        node._registry.forget_idle()
        return node.tables_in_memory

    opened_at = now()
    ended, waiting, watched = [await new_table(node, is_ended=each) for each in (True, False, True)]
    with watched.watched_by(None):
        assert kept_after(4_000) == [ended.table, waiting.table, watched.table]
        assert kept_after(59_000) == [waiting.table, watched.table]
        assert kept_after(3_600_000) == [watched.table]
    for left in (ended, waiting):
        returned = await node.table(left.table.id)
        assert returned is not left
        assert returned.table == left.table
