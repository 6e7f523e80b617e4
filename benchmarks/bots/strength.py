"""Every comparison of strength that the docs publish.

    python -m benchmarks.bots.strength [PATTERN ...] [--report]

Each seed's result is added to a file as soon as it is known, so a run that is stopped goes on from
there. The results are committed; the times, which belong to one machine, are not. Delete both after
any change to a bot.
"""

import argparse
import json
import shlex
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.bots.baselines import TABLES, baselines_at
from kozyr.bots import STRATEGIES
from kozyr.bots.arena.duplicate import Contest, Sample
from kozyr.bots.arena.players import InProcess, Program
from kozyr.bots.arena.report import in_words, report
from kozyr.bots.arena.running import samples
from kozyr.bots.cores import cores

# Training has its own generator of cards, and tuning keeps to seeds far below this one.
FIRST_SEED = 2_000_000
# The samples, in seeds: a match from each side, or at a table with a far target, a deal from each
# seat. Each is named for its table, the challenger, the opponent, and any other partner.
SAMPLES = {
    "kozel-32.expert.released": 400,
    "kozel-24.expert.released": 400,
    **{f"kozel-32.expert.{baseline}": 150 for baseline in ("pimc", "ismcts", "rollouts")},
    **{f"kozel-32.{expert}.normal.normal": 900 for expert in ("expert", "released")},
    "kozel-36.expert.normal": 100,
    "kozel-tula.expert.normal": 100,
    **{f"kozel-{cards}.normal.easy": 300 for cards in (32, 24)},
    "burkozel-2.expert.normal": 100,
    "burkozel-2.expert.ismcts": 100,
    "burkozel-2.ismcts.normal": 100,
    "twenty-five-4.expert.ismcts": 1500,
    "twenty-five-4.ismcts.normal": 300,
    "penki-2.expert.released": 600,
    "penki-4.expert.released": 300,
    "penki-2.normal.easy": 600,
    **{f"penki-{players}.normal.easy": 300 for players in (4, 6)},
}
# Its first answer waits for its kernels to compile.
_RELEASED = Program(shlex.join([sys.executable, "-m", "benchmarks.bots.released"]), timeout=60)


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
    for name, seeds in SAMPLES.items():
        table, *names = name.split(".")
        strategies = STRATEGIES | baselines_at(table)
        players = [
            _RELEASED if each == "released" else InProcess(each, strategies[each]) for each in names
        ]
        game, options = TABLES[table]
        contest = Contest(game, options, players, whole_matches="target" not in options)
        yield Comparison(name, contest, seeds)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the bots against each other.")
    parser.add_argument("patterns", nargs="*", default=["*"], help="such as 'kozel-32.*.pimc'")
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
