"""A person's notices, and the line on which their open pages hear that there may be more."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from kozyr.store import notices
from kozyr.store.engine.bus import Bus
from kozyr.store.engine.database import Database
from kozyr.store.notices import Notice, Told


def _channel_of(person_id: str) -> str:
    return f"person:{person_id}"


class News:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus

    async def of(self, person: str, *, unread_only: bool) -> list[Told]:
        read = self._database.look_up if unread_only else self._database.read
        return await read(partial(notices.told_to, me=person, unread_only=unread_only))

    async def mark_read(self, person: str, which: Sequence[tuple[str, str, int]]) -> None:
        await self._database.write(partial(notices.mark_read, me=person, which=which), person)
        self.notify(person)

    async def tell(self, notice: Notice) -> None:
        at = self._database.clock.now()
        await self._database.write(partial(notices.tell, news=[notice], at=at), notice.person_id)
        self.notify(notice.person_id)

    def notify(self, *people: str) -> None:
        """Only for speed. An open page asks every few seconds anyway."""
        for person in people:
            self._bus.publish(_channel_of(person), b"")

    @contextmanager
    def listening(self, person: str) -> Iterator[asyncio.Event]:
        has_news = asyncio.Event()
        with self._bus.listening(_channel_of(person), lambda _: has_news.set()):
            yield has_news
