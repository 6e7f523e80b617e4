"""What gets slower with ten times the tables in play, and with ten times the stored matches."""

import asyncio
import os
import random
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
CLUBS = ("quiet", "busy", "young", "old")
PAGES = {
    "lobby": ["/api/web/lobby"],
    "profile": [f"/api/web/players/{history.KEENEST}{rest}" for rest in ("", "/matches")],
    "leaderboard": ["/api/web/leaders/kozel"],
}

Costs = dict[str, float]
"""In milliseconds."""


async def _open_the_lobby(client: Client, path: str) -> None:
    async with client.socket(path) as socket:
        await socket.receive()


async def _keep_timing(client: Client, seconds_by_page: dict[str, list[float]]) -> None:
    while True:
        for page, paths in PAGES.items():
            await asyncio.sleep(random.uniform(0.05, 0.15))  # Two clubs must not fall into step.
            began = time.perf_counter()
            for path in paths:
                await (_open_the_lobby if page == "lobby" else Client.fetch)(client, path)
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


async def _start_ups(folders: Sequence[Path]) -> list[float]:
    """Each after a kill. The clubs take turns, so that a slow minute slows them all."""
    timings: dict[Path, list[float]] = defaultdict(list)
    for folder in [*folders] * STARTS:
        async with servers.club(folder) as server:
            timings[folder].append(server.start_up)
    return [_median_ms(timings[folder]) for folder in folders]


def _report(title: str, before: Costs, after: Costs) -> None:
    print(title)
    for name, cost in before.items():
        print(f"  {name}: {cost:.2f} to {after[name]:.2f} ms, {after[name] / cost:.2f} times")


async def measure(table_count: int, matches: int, seconds: int) -> None:
    with servers.data_folder() as folder:
        clubs = quiet, busy, young, old = [folder / name for name in CLUBS]
        await history.fill(young, matches)
        await history.fill(old, TIMES * matches)
        for copy in (quiet, busy):
            shutil.copytree(young, copy)
        os.sync()  # Or the clubs' commits would queue behind gigabytes of their pasts.
        print("The clubs' pasts are ready.")
        costs = [
            # One after the other, since the busy club would slow the quiet one.
            await _costs_in_play(quiet, table_count, seconds),
            await _costs_in_play(busy, TIMES * table_count, seconds),
            # At once, so that a change in the machine's speed meets both.
            *await asyncio.gather(*(_costs_in_play(c, table_count, seconds) for c in (young, old))),
        ]
        for each, start_up in zip(costs, await _start_ups(clubs), strict=True):
            each["start-up"] = start_up
    _report(f"From {table_count:,} to {TIMES * table_count:,} tables", *costs[:2])
    _report(f"From {matches:,} to {TIMES * matches:,} stored matches", *costs[2:])
