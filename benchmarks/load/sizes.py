"""The bytes that reach a seat for an action, and those that a finished match keeps on disk."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.load import servers, tables
from benchmarks.load.tally import Tally, until
from kozyr.store.engine.sqlite import FILE_NAME

_PAGES_IN_USE = (
    "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)


def _figure(folder: Path, query: str) -> int:
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return int(db.execute(query).fetchone()[0])


async def all_packed(folder: Path) -> None:
    await until(lambda: not _figure(folder, "SELECT count(*) FROM tables WHERE packed_at IS NULL"))


async def measure(matches: int, at_once: int) -> None:
    tally = Tally()

    async def play(tokens: list[str]) -> None:
        for _ in range(matches // at_once):
            await tables.match_of_programs(server.client, tokens, tables.Pace(tally))

    with servers.data_folder() as folder:
        async with servers.club(folder) as server:
            companies = [await tables.guests(server.client) for _ in range(at_once)]
            before = _figure(folder, _PAGES_IN_USE)
            await asyncio.gather(*map(play, companies))
            await all_packed(folder)
            stored = _figure(folder, _PAGES_IN_USE) - before
    actions = len(tally.waits)
    print(
        f"{tally.matches} matches of {actions / tally.matches:.0f} actions: "
        f"{tally.bytes_received / actions / tables.SEATS:.0f} bytes to a seat for an action; "
        f"{stored / tally.matches / 1000:.1f} KB on disk for a match."
    )
