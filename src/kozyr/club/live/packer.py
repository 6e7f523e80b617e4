"""Packing the logs of tables that are over, in the background. Any node may do it."""

from functools import partial

from kozyr.store import packing
from kozyr.store.engine.database import Database

LOOK_EVERY_SECONDS = 5
PACKED_AT_A_LOOK = 200
"""An older club's matches are packed at this pace, one to a commit, beside the play."""


async def pack_logs(database: Database) -> None:
    search = partial(packing.ready_to_pack, most=PACKED_AT_A_LOOK)
    for table in await database.read(search):
        await database.write(
            partial(packing.pack, table=table, at=database.clock.now()), order=table
        )
