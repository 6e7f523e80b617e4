"""`python -m benchmarks.load MEASURE`. Each starts its own servers, on loopback."""

import gc
import resource
import sys
from typing import Annotated

import typer
import uvloop

from benchmarks.load import experts, growth, paced, resting, saturated, sizes, soak

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)


@app.callback()
def prepare() -> None:
    """Load the club with real matches. The defaults are those of docs/capacity.md."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    # The generator's own pauses would be counted as the server's.
    gc.freeze()
    gc.set_threshold(1_000_000)
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]


@app.command("saturated")
def run_saturated(tables: int = 200, seconds: int = 15, rounds: int = 3) -> None:
    """Actions for each second of server CPU, beside boardgame.io."""
    uvloop.run(saturated.compare(tables, seconds, rounds))


@app.command("paced")
def run_paced(tables: int = 1000, lobby: int = 500, seconds: int = 60) -> None:
    """The wait from an action to all four seats, and memory, at people's pace."""
    uvloop.run(paced.measure(tables, lobby, seconds))


@app.command("sizes")
def run_sizes(matches: int = 200, at_once: int = 20) -> None:
    """Bytes sent for an action, and bytes kept for a finished match."""
    uvloop.run(sizes.measure(matches, at_once))


@app.command("growth")
def run_growth(tables: int = 100, matches: int = 10_000, seconds: int = 30) -> None:
    """Costs with ten times these tables, and with ten times these stored matches."""
    uvloop.run(growth.measure(tables, matches, seconds))


@app.command("soak")
def run_soak(tables: int = 100, minutes: Annotated[int, typer.Option(min=2)] = 20) -> None:
    """Memory, while people come and go."""
    uvloop.run(soak.measure(tables, minutes))


@app.command("resting")
def run_resting(tables: int = 10_000, seconds: int = 60) -> None:
    """Memory and CPU, while slow tables wait for their players."""
    uvloop.run(resting.measure(tables, seconds))


@app.command("experts")
def run_experts(tables: int = 50, seconds: int = 20) -> None:
    """The wait at one table of people, alone and beside tables of experts."""
    uvloop.run(experts.measure(tables, seconds))


app()
