"""The bus between nodes, on Valkey's or Redis's publish and subscribe."""

import asyncio
import logging
import secrets
from collections import deque

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.client import PubSub

from kozyr.store.engine.bus import Bus
from kozyr.store.errors import StoreError

log = logging.getLogger(__name__)

MOST_UNSENT = 10_000
# In seconds.
BETWEEN_PINGS = 2
PATIENCE = 5
BEFORE_RECONNECTING = 0.5


def _client(url: str) -> Redis:
    # We time its calls ourselves: on Python 3.11 its own timeout can swallow a cancellation.
    pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None)
    pool.connection_class(**pool.connection_kwargs)  # Finds an unknown option, without connecting.
    return Redis.from_pool(pool)


class RedisBus(Bus):
    def __init__(self, url: str, club_id: str) -> None:
        super().__init__()
        try:
            _client(url)
        except (ValueError, TypeError):
            raise StoreError("--bus must look like redis://host:6379, for Valkey too.") from None
        self._url = url
        # Channels belong to the whole server, which several clubs may share.
        self._prefix = f"kozyr:{club_id}:"
        self._signature = secrets.token_bytes(8)
        self._unsent: deque[tuple[str, bytes]] = deque(maxlen=MOST_UNSENT)
        self._unsettled: set[str] = set()
        self._work = asyncio.Event()
        self._failing = False

    async def run(self) -> None:
        while True:
            try:
                await self._stay_connected()
            except* Exception as errors:  # Whatever it was, a new connection may mend it.
                if not self._failing:
                    log.warning("The bus is away, so tables are polled: %r", errors.exceptions[0])
                self._failing = True
            await asyncio.sleep(BEFORE_RECONNECTING)

    def publish_to_others(self, channel: str, message: bytes) -> None:
        self._unsent.append((channel, message))
        self._work.set()

    def _listeners_changed(self, channel: str) -> None:
        self._unsettled.add(channel)
        self._work.set()

    async def _stay_connected(self) -> None:
        async with _client(self._url) as client, client.pubsub() as pubsub:
            async with asyncio.timeout(PATIENCE):
                await pubsub.subscribe(self._prefix)  # With no channel, it would not be listening.
            self._unsettled = set(self._listeners)
            async with asyncio.TaskGroup() as group:
                group.create_task(self._send(client, pubsub))
                group.create_task(self._receive(pubsub))
                while True:
                    await asyncio.sleep(BETWEEN_PINGS)
                    await pubsub.ping()

    async def _send(self, client: Redis, pubsub: PubSub) -> None:
        while True:
            self._work.clear()
            async with asyncio.timeout(PATIENCE):
                await self._settle_channels(pubsub)
                await self._publish_unsent(client)
            await self._work.wait()

    async def _publish_unsent(self, client: Redis) -> None:
        batch = client.pipeline(transaction=False)
        while self._unsent:
            channel, message = self._unsent.popleft()
            batch.publish(self._prefix + channel, self._signature + message)
        await batch.execute()

    async def _settle_channels(self, pubsub: PubSub) -> None:
        unsettled, self._unsettled = self._unsettled, set()
        wanted = {channel for channel in unsettled if channel in self._listeners}
        if wanted:
            await pubsub.subscribe(*(self._prefix + channel for channel in wanted))
        if unwanted := unsettled - wanted:
            await pubsub.unsubscribe(*(self._prefix + channel for channel in unwanted))

    async def _receive(self, pubsub: PubSub) -> None:
        while heard := await pubsub.get_message(timeout=PATIENCE):
            if self._failing:
                log.warning("The bus is back")
                self._failing = False
            channel = (heard["channel"] or b"").decode().removeprefix(self._prefix)
            if heard["type"] == "subscribe":
                self._deliver(channel, None)
            elif heard["type"] == "message" and not heard["data"].startswith(self._signature):
                self._deliver(channel, heard["data"][len(self._signature) :])
        raise TimeoutError("It has stopped answering.")
