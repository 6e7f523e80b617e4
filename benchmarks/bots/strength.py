"""Every comparison of strength that the docs publish.

    python -m benchmarks.bots.strength [PATTERN ...] [--report]

Each seed's result is added to a file as soon as it is known, so a run that is stopped goes on from
there. The results are committed; the times, which belong to one machine, are not. Delete both after
any change to a bot.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.bots.baselines import TABLES, UNLIMITED, baselines_at
from kozyr.bots import STRATEGIES
from kozyr.bots.arena.duplicate import Contest, Sample
from kozyr.bots.arena.players import InProcess
from kozyr.bots.arena.report import in_words, report
from kozyr.bots.arena.running import samples
from kozyr.bots.cores import cores

# Training has its own generator of cards, and tuning keeps to seeds far below this one.
FIRST_SEED = 2_000_000
# The samples, in seeds. A seed is two matches of Kozel, or a deal from each seat of Penki Kirčiai.
SEEDS = {"kozel-32": 300, "kozel-24": 300, "penki-2": 600, "penki-4": 300, "penki-6": 300}
# It has no target, and a seed takes half a minute.
FEWER_SEEDS = {"kozel-32.expert.pimc100": 100}


class Comparison(NamedTuple):
    name: str
    contest: Contest
    seeds: int

    def recorded(self, folder: Path) -> list[Sample]:
        times = dict(_read(folder / f"{self.name}.times"))
        untimed: list[list[float]] = [[] for _ in self.contest.players]
        results = _read(folder / f"{self.name}.jsonl")
        return [Sample(seed, *result, times.get(seed, untimed)) for seed, *result in results]

    def complete(self, folder: Path, jobs: int) -> None:
        done = {sample.seed for sample in self.recorded(folder)}
        left = [seed for seed in range(FIRST_SEED, FIRST_SEED + self.seeds) if seed not in done]
        for sample in samples(self.contest, left, jobs) if left else ():
            _append(folder / f"{self.name}.times", [sample.seed, sample.seconds])
            _append(folder / f"{self.name}.jsonl", sample[:3])


def _read(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def _append(path: Path, value: object) -> None:
    """In one write, so that a stop cannot leave half a line."""
    with path.open("ab", buffering=0) as file:
        file.write(json.dumps(value).encode() + b"\n")


def comparisons() -> Iterator[Comparison]:
    for table, (game, options) in TABLES.items():
        strategies = STRATEGIES | baselines_at(table)
        pairings = [("normal", "easy"), ("expert", "normal")]
        pairings += [("expert", name) for name in baselines_at(table)]
        if game == "kozel":
            strategies["pimc100"] = replace(strategies["pimc"], budget=UNLIMITED, worlds=100)
            pairings += [("expert", "normal", "normal"), ("expert", "pimc100")]
        for names in pairings:
            contest = Contest(game, options, [InProcess(name, strategies[name]) for name in names])
            name = ".".join((table, *names))
            yield Comparison(name, contest, FEWER_SEEDS.get(name, SEEDS[table]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the bots against each other.")
    parser.add_argument("patterns", nargs="*", default=["*"], help="such as 'kozel-24.*.pimc'")
    parser.add_argument("--folder", type=Path, default=Path(__file__).with_name("results"))
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--report", action="store_true", help="play nothing more")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for pattern in args.patterns:
        for each in (each for each in comparisons() if fnmatch(each.name, pattern)):
            if not args.report:
                each.complete(args.folder, args.jobs)
            recorded = each.recorded(args.folder)
            print(f"{each.name}: {len(recorded)} of {each.seeds} seeds", flush=True)
            if len(recorded) > 1:
                print(in_words(report(each.contest, recorded)), flush=True)


if __name__ == "__main__":
    main()
