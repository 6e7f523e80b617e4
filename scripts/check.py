"""Everything that ./check runs."""

import argparse
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.programs import PROGRAMS, in_ci, install

ROOT = Path(__file__).parent.parent
WEB = ROOT / "web"
NPM = (sys.executable, str(ROOT / "scripts" / "npm.py"), "--silent", "--prefix", str(WEB))

WARM_UP = "from kozyr.club.bot_pool.process import warm_up; warm_up()"

STATIC_CHECKS = {
    "ruff": ("ruff", "check"),
    "ruff format": ("ruff", "format", "--check"),
    "mypy": ("mypy",),
    "import-linter": ("lint-imports", "--no-cache"),
    "Biome": (*NPM, "run", "lint"),
    "tsc": (*NPM, "run", "types"),
    "Vitest": (*NPM, "test"),
}


def passes(name: str, *command: str) -> bool:
    print(f"\n== {name}", flush=True)
    return subprocess.call(command, cwd=ROOT) == 0


def install_client_tools() -> bool:
    installed = WEB / "node_modules" / ".package-lock.json"
    lock = WEB / "package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= lock.stat().st_mtime:
        return True
    return passes("npm ci", *NPM, "ci", "--ignore-scripts", "--loglevel=error")


def prepare_slow_tests() -> None:
    """Compiled here, the kernels are not compiled by each process of the tests at once."""
    with subprocess.Popen((sys.executable, "-c", WARM_UP), cwd=ROOT):
        install([program for program in PROGRAMS if not program.find()])


def main() -> int:
    parser = argparse.ArgumentParser(prog="./check", description="Run Kozyr's checks and tests.")
    parser.add_argument("--quick", action="store_true", help="leave out the slow tests")
    quick, started = parser.parse_args().quick, time.monotonic()
    if not install_client_tools():
        return 1
    # The slow tests mostly wait on other processes, so they have more workers than CI has cores.
    selection = ("-n", "2", "-m", "not slow") if quick else ("-n", "4")
    with ThreadPoolExecutor() as beside:
        preparing = None if quick else beside.submit(prepare_slow_tests)
        failed = [name for name, command in STATIC_CHECKS.items() if not passes(name, *command)]
    if preparing:
        preparing.result()
    missing = [] if quick else [program for program in PROGRAMS if not program.find()]
    if not passes("pytest", "pytest", "-q", "--dist", "worksteal", "--durations=10", *selection):
        failed.append("pytest")
    for program in missing:
        print(program.advice)
        failed += [program.name] if in_ci() else []
    verdict = f"FAILED: {', '.join(failed)}" if failed else "All checks passed"
    print(f"{verdict} ({time.monotonic() - started:.0f} s).")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
