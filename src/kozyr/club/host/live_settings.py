"""The club's settings as they are now. A change on the host's page reaches every node at once."""

import asyncio
from collections.abc import Awaitable, Callable

from sqlalchemy import Connection

from kozyr.club.refusal import Refusal
from kozyr.club.settings import BadSettings, ClubSettings, Layers, Written, decoded, encoded
from kozyr.club.tasks import CoalescingTask, repeat
from kozyr.store.engine.bus import Bus
from kozyr.store.engine.database import Database
from kozyr.store.settings import page_settings, store_page_settings

_CHANNEL = "settings"
LOOK_EVERY_SECONDS = 2


class LiveSettings:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        layers: Layers,
        on_change: Callable[[ClubSettings], Awaitable[None]],
    ) -> None:
        """`on_change` is given the settings as they were."""
        self.layers, self.current = layers, layers.settings
        self._database = database
        self._bus = bus
        self._on_change = on_change
        self._reading = asyncio.Lock()

    async def run(self) -> None:
        """Until cancelled. The poll makes up for a lost notification."""
        refreshing = CoalescingTask(self._refresh)
        try:
            with self._bus.listening(_CHANNEL, lambda _: refreshing.ask()):
                await repeat(self._refresh, LOOK_EVERY_SECONDS)
        finally:
            refreshing.close()

    async def change(self, changes: Written) -> None:
        if locked := sorted(changes.keys() & self.layers.fixed.keys()):
            raise Refusal(
                "setting_locked", f"{locked[0]} is set by the settings file or a variable."
            )
        try:
            _ = Layers({}, changes, {}).settings
        except BadSettings as error:
            raise Refusal("bad_setting", str(error)) from None

        def store(db: Connection) -> None:
            store_page_settings(db, encoded(decoded(page_settings(db)) | changes))

        await self._database.write_in_turn(store, _CHANNEL)
        await self._refresh()
        self._bus.publish_to_others(_CHANNEL, b"")

    async def _refresh(self) -> None:
        async with self._reading:  # Or an older answer could replace a newer one.
            stored = await self._database.look_up(page_settings)
            page = decoded(stored) if stored else None
            if page == self.layers.page:
                return
            before, self.layers = self.current, self.layers._replace(page=page)
            self.current = self.layers.settings
            await self._on_change(before)
