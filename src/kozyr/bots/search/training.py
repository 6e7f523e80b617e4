"""Training a game's networks from nothing, by self-play.

A seed reproduces a run, on any number of cores and however often the run is stopped.
"""

import time
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from random import Random
from zipfile import BadZipFile

import numpy as np

from kozyr.bots.search.dispatch import deal_struct
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.gradients import Lesson, Weights, climb, numbers_of, round_into
from kozyr.bots.search.network import TEMPERATURE, WIDE, Network, Networks, Workspace
from kozyr.bots.search.rng import Rng
from kozyr.bots.search.self_play import Learner, Practice, practise
from kozyr.bots.search.weights import path_of, save

DEALS_A_STEP = 256
SECONDS_BETWEEN_SAVES = 30
_THREADS = 2
_TABLES = 4000
_RATE = 4e-3
_FIRST_TEMPERATURE = 0.06
_TRICKS_AHEAD = 1


class CannotResume(Exception):
    """The folder holds a stopped run that is not this one."""


def _new_learner() -> Learner:
    slopes, spaces = (Weights.new(), Weights.new()), (Workspace.new(), Workspace.new())
    return Learner(slopes, *spaces, Lesson.new(), Lesson.new(), Rng.new())


def _noise(random: np.random.Generator) -> Weights:
    weights = Weights.new()
    # Below zero on the whole, so that few units fire, which is quicker.
    weights.first[:] = random.normal(-0.012, 0.1, weights.first.shape)
    weights.second[:] = random.normal(0, WIDE**-0.5, weights.second.shape)
    weights.actions[:] = random.normal(0, 0.02, weights.actions.shape)
    return weights


class Run:
    def __init__(self, game: str, deals: int, seed: int) -> None:
        self.deals, self.done, self._seed = deals, 0, seed
        self.networks = Networks(Network.new(), Network.new())
        # By network: its weights, and Adam's two averages of their slopes.
        noise = np.random.default_rng(seed)
        self._state = [(_noise(noise), Weights.new(), Weights.new()) for _ in self.networks]
        self._learners = [_new_learner() for _ in range(_THREADS)]
        random, known = Random(seed), EXPERTS[game]
        boards = [known.practice_board(random) for _ in range(min(deals, _TABLES))]
        self._tables = np.array([known.table(board) for board in boards], deal_struct().dtype())
        self._stakes = np.array([known.stakes(board) for board in boards])
        self._round()

    def step(self, threads: Executor) -> None:
        left, batch = 1 - self.done / self.deals, min(DEALS_A_STEP, self.deals - self.done)
        temperature = TEMPERATURE + (_FIRST_TEMPERATURE - TEMPERATURE) * left**2
        practice = Practice(self._tables, self._stakes, temperature, _TRICKS_AHEAD)

        def play(thread: int) -> None:
            learner = self._learners[thread]
            learner.rng.state = Random(f"{self._seed}|{self.done}|{thread}").getrandbits(63)
            practise(self.networks, learner, practice, (batch + thread) // _THREADS)

        def improve(network: int) -> None:
            weights, mean, square = self._state[network]
            one, other = (learner.slopes[network] for learner in self._learners)
            climb(
                self.done // DEALS_A_STEP + 1,
                _RATE * left,
                *map(numbers_of, (weights, mean, square, one, other)),
            )
            round_into(self.networks[network], weights)

        # Threads are enough, since kernels release the interpreter's lock.
        list(threads.map(play, range(_THREADS)))
        list(threads.map(improve, range(len(self.networks))))
        self.done += batch

    def forget_unused_facts(self) -> None:
        """Their weights are still noise, which would only fill the file."""
        for weights, _, square in self._state:
            weights.first[~square.first.any(axis=1)] = 0
            weights.actions[~square.actions.any(axis=1)] = 0
        self._round()

    def keep_in(self, path: Path) -> None:
        state = [[numbers_of(each) for each in network] for network in self._state]
        partial = path.with_suffix(".part.npz")
        np.savez(partial, state=state, run=np.array([self.deals, self._seed, self.done], str))
        partial.replace(path)

    def resume_from(self, path: Path) -> None:
        try:
            with np.load(path) as kept:
                deals, seed, self.done = map(int, kept["run"])
                for network, saved in zip(self._state, kept["state"], strict=True):
                    for each, numbers in zip(network, saved, strict=True):
                        numbers_of(each)[:] = numbers
        except (ValueError, KeyError, EOFError, BadZipFile):
            raise CannotResume(f"{path} is damaged. Delete it to start again.") from None
        if (deals, seed) != (self.deals, self._seed):
            raise CannotResume(
                f"{path} is a stopped run with --deals {deals} --seed {seed}. "
                "Give those to go on with it, or delete it to start again."
            )
        self._round()

    def _round(self) -> None:
        for network, (weights, _, _) in zip(self.networks, self._state, strict=True):
            round_into(network, weights)


def train(game: str, folder: Path, deals: int, seed: int) -> Iterator[int]:
    """Write the game's weights, going on from a stopped run. Gives the deals done, at each step."""
    run, progress = Run(game, deals, seed), folder / f"{game}.progress.npz"
    if progress.exists():
        run.resume_from(progress)
    save_at = 0.0  # At once, since it is better to fail now than after the training.
    with ThreadPoolExecutor(_THREADS) as threads:
        while run.done < deals:
            if time.monotonic() >= save_at:
                run.keep_in(progress)
                save_at = time.monotonic() + SECONDS_BETWEEN_SAVES
            yield run.done
            run.step(threads)
    run.forget_unused_facts()
    save(run.networks, path_of(game, folder))
    progress.unlink()
    yield run.done
