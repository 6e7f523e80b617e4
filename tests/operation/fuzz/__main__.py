"""The long fuzz run: `uv run python -m tests.operation.fuzz`, against a club that it starts."""

import argparse
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from scripts.programs import POSTGRES
from tests.harness.club import ClubProcess
from tests.harness.services import PostgresServer
from tests.operation.fuzz.bystanders import Bystanders
from tests.operation.fuzz.calls import fuzz_calls
from tests.operation.fuzz.sockets import fuzz_sockets


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.operation.fuzz", description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    parser.add_argument("--cases", type=int, default=10, help="for each route")
    parser.add_argument("--seed", type=int, default=1)
    given, flags = parser.parse_args(), ["--no-rate-limits"]
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        if given.postgres:
            postgres = PostgresServer(POSTGRES.find() or sys.exit(POSTGRES.advice))
            flags += ["--database", running.enter_context(postgres).new_database()]
        club = running.enter_context(ClubProcess(folder, *flags))
        bystanders = running.enter_context(Bystanders(club))
        statuses, failures = fuzz_calls(
            club, bystanders, seed=given.seed, cases=given.cases, spoilt=6, invalid_too=True
        )
        print(*failures, sep="\n", flush=True)
        total = sum(statuses.values(), Counter())
        print(f"{total.total():,} calls to {len(statuses)} routes: {dict(sorted(total.items()))}")
        print("Never successful:", [route for route, seen in statuses.items() if min(seen) >= 300])
        answers = fuzz_sockets(club, bystanders, seed=given.seed, cases=100 * given.cases)
        print(f"{answers.total():,} socket messages: {dict(answers)}", flush=True)
    if failures:
        sys.exit(f"{len(failures)} calls got a 5xx.")
    print(f"No 5xx, and {bystanders.turns} turns were played unharmed at another table.")


main()
