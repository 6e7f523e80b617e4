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
COUNTED = {
    "matches": "Matches",
    "rated": "Of them rated",
    "tournaments": "Tournaments",
    "acknowledged": "Actions acknowledged",
    "repeated": "Sent again",
}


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


def run(fault, tables, rated, seed):
    """Whether the tables went on in time. Anything worse raises."""
    set_up, times, allowed = RUNS[fault]
    with tempfile.TemporaryDirectory() as folder, set_up(Path(folder)) as rig:
        traffic = faults.suffer(rig, fault, times=times, tables=tables, rated=rated, seed=seed)
    counts = [f"{traffic.counts[what]:,}" for what in COUNTED]
    cells = [f"`{fault.__name__}`", str(times), *counts, f"{traffic.longest_pause:.1f} s"]
    print(f"| {' | '.join(cells)} |", flush=True)
    return allowed is None or traffic.longest_pause <= allowed


def main():
    named = {fault.__name__: fault for fault in RUNS}
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=named, default=list(named))
    parser.add_argument("--tables", type=int, default=6, help="casual ones")
    parser.add_argument("--rated", type=int, default=2, help="0 leaves out tournaments too")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print(f"| Fault | Times | {' | '.join(COUNTED.values())} | Longest pause |")
    print("|---|" + "--:|" * (len(COUNTED) + 2))
    sizes = given.tables, given.rated, given.seed
    late = [name for name in given.only if not run(named[name], *sizes)]
    if late:
        sys.exit(f"Tables paused for over {LOST_NODE_PAUSE} s in: {', '.join(late)}.")
    print("No action was lost or doubled, no table stuck, and every record replays.")
    print("Ratings and standings equal a recount from the records.")


main()
