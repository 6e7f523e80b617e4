"""Playing a contest's seeds on several cores."""

import multiprocessing
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from multiprocessing.connection import Connection, wait
from typing import Any, cast

from kozyr.bots.arena.duplicate import Contest, Sample, SeedRun
from kozyr.bots.arena.players import Ask, Forfeit


def _warm_up(contest: Contest, ask: Ask) -> None:
    """A deal off the clock, so that loading and compiling are not counted as thinking."""
    deal = contest.match(0).deal
    while deal.result is None:
        if len(deal.legal) > 1:
            ask(deal.view(deal.to_act), 0)
        deal = deal.play(deal.legal[0])


def _play(contest: Contest, seeds: Sequence[int]) -> Iterator[Sample]:
    with ExitStack() as stack:
        asks = [stack.enter_context(player.seated()) for player in contest.players]
        for ask in asks:
            _warm_up(contest, ask)
        for seed in seeds:
            yield SeedRun(contest, asks, seed).play()


def _work(contest: Contest, seeds: Sequence[int], results: Connection) -> None:
    # Leaving by an exception ends any outside program too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        for sample in _play(contest, seeds):
            results.send(sample)
    except Forfeit as forfeit:
        results.send(forfeit)
    except (KeyboardInterrupt, BrokenPipeError):
        pass
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # An exception while exiting is printed.


def samples(contest: Contest, seeds: Sequence[int], jobs: int) -> Iterator[Sample]:
    """Each seed's sample as it is ready. Raises `Forfeit`."""
    jobs = min(jobs, len(seeds))
    if jobs <= 1:
        yield from _play(contest, seeds)
        return
    context, pipes = multiprocessing.get_context("spawn"), list[Any]()
    with ExitStack() as stack:
        for job in range(jobs):
            pipe, results = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(contest, seeds[job::jobs], results))
            with results:
                worker.start()
            stack.callback(worker.join)
            stack.callback(worker.terminate)
            pipes.append(stack.enter_context(pipe))
        for _ in seeds:
            yield _next_sample(pipes)


def _next_sample(pipes: list[Any]) -> Sample:
    while pipes:
        pipe = cast(Connection, wait(pipes)[0])
        try:
            result: Sample | Forfeit = pipe.recv()
        except EOFError:
            pipes.remove(pipe)
            continue
        if isinstance(result, Forfeit):
            raise result
        return result
    raise RuntimeError("An arena process ended before it had played its seeds.")
