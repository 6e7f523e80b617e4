"""No route lets one address take the node's time."""

import asyncio
import time
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from starlette.responses import Response

from kozyr.server.addresses import Addresses
from kozyr.server.limits import RateLimits
from kozyr.server.middleware import time_share
from kozyr.server.proxies import Proxies
from kozyr.store.cpu_time import meter_tasks_and_threads
from kozyr.store.engine.sqlite import SqliteFolder

COST = 0.01


def work(*_):
    until = time.thread_time() + COST
    while time.thread_time() < until:
        pass


async def on_the_loop(_database):
    await asyncio.sleep(0)
    work()


DEAR_WAYS = {
    "loop": on_the_loop,
    "task": lambda database: asyncio.create_task(on_the_loop(database)),
    "thread": lambda _: asyncio.to_thread(work),
    "database": lambda database: database.read(work),
}


def serving(route):
    """Gives a way to call it from an address, all within this process."""

    async def app(scope, receive, send):
        await route()
        await Response()(scope, receive, send)

    context = SimpleNamespace(proxies=Proxies(Addresses()), limits=RateLimits(enabled=True))
    shared = time_share.TimeShare(app, context)
    meter_tasks_and_threads(asyncio.get_running_loop())

    def call(address):
        request = httpx.Request("GET", "http://club/any")
        return httpx.ASGITransport(shared, client=(address, 1)).handle_async_request(request)

    return call


@pytest.fixture
def small_share(monkeypatch):
    monkeypatch.setattr(time_share, "SHARE_OF_A_CORE", 0.05)
    monkeypatch.setattr(time_share, "SECONDS_OF_CREDIT", 0)
    monkeypatch.setattr(time_share, "LONGEST_WAIT", 1)


@pytest.mark.parametrize("way", DEAR_WAYS)
def test_dear_calls_get_only_their_share_and_another_address_is_served(small_share, tmp_path, way):
    async def flood():
        database = SqliteFolder(tmp_path).open()
        call = serving(partial(DEAR_WAYS[way], database))
        *greedy, other = await asyncio.gather(*map(call, ["10.0.0.1"] * 40 + ["10.0.0.2"]))
        await database.close()
        return [reply.status_code for reply in greedy], other.status_code

    greedy, other = asyncio.run(flood())
    assert (set(greedy), other) == ({200, 429}, 200)
    assert greedy.count(200) <= 0.05 / COST + 2 * time_share.BEGUN_AT_ONCE


def test_a_call_that_only_waits_costs_nothing_and_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(time_share, "SECONDS_OF_CREDIT", 0)

    async def meet():
        call = serving(asyncio.Barrier(20).wait)
        async with asyncio.timeout(30):
            return await asyncio.gather(*map(call, ["10.0.0.1"] * 20))

    assert {reply.status_code for reply in asyncio.run(meet())} == {200}


def test_the_docs_state_the_share():
    page = (Path(__file__).parents[2] / "docs/limits.md").read_text(encoding="utf-8")
    assert f"{time_share.SHARE_OF_A_CORE:.0%} of one core" in page
    assert f"waited {time_share.LONGEST_WAIT} seconds" in page
