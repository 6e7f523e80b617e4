import asyncio
import signal
from contextlib import asynccontextmanager, contextmanager

import pytest

from kozyr.store.engine import redis_bus
from kozyr.store.engine.bus import Bus
from kozyr.store.engine.redis_bus import RedisBus

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def running(*buses):
    tasks = [asyncio.create_task(bus.run()) for bus in buses]
    try:
        yield buses
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


@pytest.fixture(params=["in-process", pytest.param("redis", marks=pytest.mark.slow)])
def url(request):
    return request.getfixturevalue("redis").url if request.param == "redis" else None


@pytest.fixture
async def buses(url):
    """A sender and a receiver."""
    pair = [RedisBus(url, "club"), RedisBus(url, "club")] if url else [Bus()] * 2
    async with running(*pair):
        yield pair


class Ear:
    def __init__(self):
        self._heard = asyncio.Queue()
        self.hear = self._heard.put_nowait

    async def next(self):
        return await asyncio.wait_for(self._heard.get(), 30)

    async def message(self):
        while (message := await self.next()) is None:
            pass
        return message


@asynccontextmanager
async def ear_on(bus, channel):
    ear = Ear()
    with bus.listening(channel, ear.hear):
        if isinstance(bus, RedisBus):
            assert await ear.next() is None  # From now on it misses nothing.
        yield ear


async def test_each_listener_hears_its_own_channel_once_and_in_order(buses):
    sender, receiver = buses
    sent = [b"", b"\xff\x00", *(b"%d" % number for number in range(200))]
    async with ear_on(receiver, "chat:ą") as far, ear_on(sender, "chat:ą") as near:
        for message in sent:
            sender.publish("lobby", b"not for them")
            sender.publish("chat:ą", message)
        assert [await far.message() for _ in sent] == sent
        receiver.publish("chat:ą", b"last")
        assert [await near.message() for _ in range(len(sent) + 1)] == [*sent, b"last"]


async def test_a_message_for_others_is_heard_only_on_other_nodes(buses):
    sender, receiver = buses
    async with ear_on(receiver, "table:a") as far, ear_on(sender, "table:a") as near:
        sender.publish_to_others("table:a", b"18")
        sender.publish("table:a", b"for all")
        assert await near.message() == b"for all"
        assert await far.message() == (b"for all" if sender is receiver else b"18")


async def test_a_listener_that_has_left_or_that_fails_disturbs_no_other(buses):
    sender, receiver = buses
    heard_by_leaver = []
    with receiver.listening("lobby", lambda _: 1 / 0):
        async with ear_on(receiver, "lobby") as ear:
            with receiver.listening("lobby", heard_by_leaver.append):
                pass
            sender.publish("lobby", b"hello")
            assert await ear.message() == b"hello"
    assert heard_by_leaver == []


@pytest.mark.slow
async def test_two_clubs_on_one_server_do_not_hear_each_other(redis):
    a1, a2, b1, b2 = (RedisBus(redis.url, club) for club in "aabb")
    async with running(a1, a2, b1, b2), ear_on(a2, "lobby") as in_a, ear_on(b2, "lobby") as in_b:
        b1.publish("lobby", b"b")
        assert await in_b.message() == b"b"
        a1.publish("lobby", b"a")
        assert await in_a.message() == b"a"


@contextmanager
def crashed(server):
    server.crash()
    try:
        yield
    finally:
        server.start()


@contextmanager
def frozen(server):
    server.signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.signal(signal.SIGCONT)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [crashed, frozen])
async def test_listeners_are_told_when_the_server_has_been_away(redis, fault, monkeypatch):
    monkeypatch.setattr(redis_bus, "PATIENCE", 1)
    monkeypatch.setattr(redis_bus, "BETWEEN_PINGS", 0.1)
    async with running(RedisBus(redis.url, "club")) as [bus], ear_on(bus, "lobby") as ear:
        with fault(redis):
            bus.publish("lobby", b"meanwhile")
            assert await ear.message() == b"meanwhile"
            while not bus._failing:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        assert await ear.next() is None
        async with running(RedisBus(redis.url, "club")) as [sender]:
            sender.publish("lobby", b"again")
            assert await ear.message() == b"again"
