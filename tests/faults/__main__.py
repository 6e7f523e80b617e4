"""The long fault run: `uv run python -m tests.faults`. It prints a Markdown table."""

import argparse
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from scripts.programs import POSTGRES, REDIS
from tests.faults import faults
from tests.harness.services import PostgresServer, RedisServer

LOST_NODE_PAUSE = 5.0


@contextmanager
def three_nodes(folder):
    initdb, redis_server = (each.find() or sys.exit(each.advice) for each in (POSTGRES, REDIS))
    with (
        PostgresServer(initdb, fsync="on") as postgres,
        RedisServer(redis_server) as redis,
        faults.three_nodes(folder, postgres, redis) as rig,
    ):
        yield rig


# What it strikes, how many times, and the longest pause that any table may suffer.
RUNS = {
    faults.only_node_killed: (faults.one_node, 100, None),
    faults.node_killed: (three_nodes, 20, LOST_NODE_PAUSE),
    faults.node_frozen: (three_nodes, 20, LOST_NODE_PAUSE),
    faults.node_killed_before_publishing: (three_nodes, 20, LOST_NODE_PAUSE),
    faults.postgres_restarted: (three_nodes, 10, None),
    faults.bus_restarted: (three_nodes, 10, None),
    faults.disk_filled: (faults.one_node_on_a_small_disk, 10, None),
    faults.client_stops_reading: (faults.one_node, 10, None),
}


def run(fault, tables, seed):
    """Whether the tables went on in time. Anything worse raises."""
    set_up, times, allowed = RUNS[fault]
    with tempfile.TemporaryDirectory() as folder, set_up(Path(folder)) as rig:
        traffic = faults.suffer(rig, fault, times=times, tables=tables, seed=seed)
    counts = [f"{traffic.counts[what]:,}" for what in ("matches", "acknowledged", "repeated")]
    cells = [f"`{fault.__name__}`", str(times), *counts, f"{traffic.longest_pause:.1f} s"]
    print(f"| {' | '.join(cells)} |", flush=True)
    return allowed is None or traffic.longest_pause <= allowed


def main():
    named = {fault.__name__: fault for fault in RUNS}
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=named, default=list(named))
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print("| Fault | Times | Matches | Actions acknowledged | Sent again | Longest pause |")
    print("|---|--:|--:|--:|--:|--:|")
    late = [name for name in given.only if not run(named[name], given.tables, given.seed)]
    if late:
        sys.exit(f"Tables paused for over {LOST_NODE_PAUSE} s in: {', '.join(late)}.")
    print("No action was lost or doubled, no table stuck, and every record replays.")


main()
