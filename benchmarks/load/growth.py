"""What gets slower with ten times the tables in play, and with ten times the stored matches."""

import asyncio
import os
import shutil
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from benchmarks.load import history, servers
from benchmarks.load.client import Client, meanwhile
from benchmarks.load.paced import evening
from benchmarks.load.tally import read

TIMES = 10
STARTS = 5
PAGES = {
    "lobby": ["/api/web/lobby"],
    "profile": [f"/api/web/players/{history.KEENEST}{rest}" for rest in ("", "/matches")],
    "leaderboard": ["/api/web/leaders/kozel"],
}

Costs = dict[str, float]
"""In milliseconds."""


async def _keep_timing(client: Client, seconds_by_page: dict[str, list[float]]) -> None:
    while True:
        for page, paths in PAGES.items():
            await asyncio.sleep(0.1)
            began = time.perf_counter()
            for path in paths:
                await client.fetch(path)
            seconds_by_page[page].append(time.perf_counter() - began)


def _median_ms(seconds: list[float]) -> float:
    return 1000 * statistics.median(seconds)


async def _costs_in_play(folder: Path, table_count: int, seconds: int) -> Costs:
    """With half as many people in the lobby as there are tables."""
    timings: dict[str, list[float]] = defaultdict(list)
    async with (
        servers.club(folder) as server,
        evening(server, table_count, table_count // 2) as tally,
        meanwhile(_keep_timing(server.client, timings)),
    ):
        reading = await read(server, tally, seconds)
    print(f"{table_count:,} tables in the {folder.name} club: {reading}")
    pages = {page: _median_ms(each) for page, each in timings.items()}
    return {"CPU an action": reading.cpu_ms_an_action} | pages


async def _start_ups(folders: Sequence[Path]) -> dict[Path, float]:
    """Each after a kill. The clubs take turns, so that a slow minute slows them all."""
    timings: dict[Path, list[float]] = defaultdict(list)
    for folder in [*folders] * STARTS:
        async with servers.club(folder) as server:
            timings[folder].append(server.start_up)
    return {folder: _median_ms(each) for folder, each in timings.items()}


def _report(title: str, before: Costs, after: Costs) -> None:
    print(title)
    for name, cost in before.items():
        print(f"  {name}: {cost:.2f} to {after[name]:.2f} ms, {after[name] / cost:.2f} times")


async def measure(table_count: int, matches: int, seconds: int) -> None:
    with servers.data_folder() as folder:
        quiet, busy, old = (folder / name for name in ("quiet", "busy", "old"))
        await history.fill(quiet, matches)
        shutil.copytree(quiet, busy)
        await history.fill(old, TIMES * matches)
        os.sync()  # Or the clubs' commits would queue behind gigabytes of their pasts.
        print("The clubs' pasts are ready.")
        sizes = {quiet: table_count, busy: TIMES * table_count, old: table_count}
        costs = {club: await _costs_in_play(club, size, seconds) for club, size in sizes.items()}
        for club, start_up in (await _start_ups(list(sizes))).items():
            costs[club]["start-up"] = start_up
    _report(f"From {table_count:,} to {TIMES * table_count:,} tables", costs[quiet], costs[busy])
    _report(f"From {matches:,} to {TIMES * matches:,} stored matches", costs[quiet], costs[old])
