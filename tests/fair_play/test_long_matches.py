"""A long match is read back without holding up the other tables."""

import asyncio
import json
from itertools import pairwise

import pytest

from kozyr.club.live import registry, table_log
from kozyr.club.table.events import Abandoned
from kozyr.club.table.opening import TablePlan, open_table

pytestmark = pytest.mark.anyio


async def test_the_event_loop_turns_between_every_hundred_entries(driven, monkeypatch):
    ona = await driven.newcomer("Ona")
    plan = TablePlan("penki-kirciai", {"target": 999}, ["me", "bot:easy"], "instant", None)
    live = await driven.club.open(open_table(plan, ona))
    await driven.play(live, 550)
    await live.log.change(lambda _: [Abandoned(ona.id)])
    driven.wait(registry.KEEP_IDLE)
    driven.club._registry.forget_idle()

    read, seen = [], [0]
    really = table_log.read_event
    monkeypatch.setattr(table_log, "read_event", lambda text: read.append(text) or really(text))
    fetching = asyncio.create_task(driven.club.replays.record(live.table.id))
    while not fetching.done():
        await asyncio.sleep(0)
        seen.append(len(read))
    assert len(json.loads(fetching.result())["deals"]) == len(live.table.deals)
    assert seen[-1] > 550
    assert max(later - earlier for earlier, later in pairwise(seen)) <= registry.REPLAYED_AT_ONCE
