"""Training a network from nothing, by self-play. A seed reproduces a run."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryFile
from threading import Event

import numpy as np

from kozyr.bots.search.compiled import Array
from kozyr.bots.search.dispatch import deal_struct
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.network import (
    TEMPERATURE,
    WIDE,
    Network,
    Workspace,
    numbers_of,
    path_of,
    save,
)
from kozyr.bots.search.rng import rng_from
from kozyr.bots.search.self_play import practise

DEALS_A_STEP = 128
_TABLES = 2000
_RATE = 3e-3
_DECAY = 0.03
_FIRST_TEMPERATURE = 0.06


class _Adam:
    def __init__(self, weights: Array) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)

    def climb(self, slopes: Array, rate: float) -> None:
        self._steps += 1
        # The nudge keeps idle weights clear of subnormal numbers, which are slow.
        slopes = slopes + 1e-12
        self._mean += 0.1 * (slopes - self._mean)
        self._square += 0.002 * (slopes * slopes - self._square)
        self._weights *= 1 - rate * _DECAY
        rate *= (1 - 0.998**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self._weights += rate * self._mean / (np.sqrt(self._square) + 1e-3)


def untrained(seed: int) -> Network:
    network, noise = Network.new(), np.random.default_rng(seed)
    for layer, spread in (
        (network.first, 0.1),
        (network.second, WIDE**-0.5),
        (network.actions, 0.02),
    ):
        layer[:] = noise.normal(0, spread, layer.shape)
    return network


def train(network: Network, game: str, deals: int, seed: int) -> Iterator[int]:
    """Improve a network in place, giving the number of deals in each step."""
    random, known = Random(seed), EXPERTS[game]
    boards = [known.practice_board(random) for _ in range(min(deals, _TABLES))]
    tables = np.array([known.table(board) for board in boards], deal_struct().dtype())
    stakes = np.array([known.stakes(board) for board in boards])
    slopes, spaces, rng = Network.new(), Workspace.many(2), rng_from(random)
    adam = _Adam(numbers_of(network))
    for done in range(0, deals, DEALS_A_STEP):
        left, batch = 1 - done / deals, min(DEALS_A_STEP, deals - done)
        temperature = TEMPERATURE + (_FIRST_TEMPERATURE - TEMPERATURE) * left**2
        numbers_of(slopes)[:] = 0
        practise(network, slopes, spaces, tables, stakes, rng, batch, temperature)
        adam.climb(numbers_of(slopes), _RATE * left)
        yield batch


def train_every_game(
    folder: Path, deals: int, seed: int, advance: Callable[[float], None]
) -> list[Path]:
    """Write a network for each game. `advance` is told each share of the work as it is done."""
    TemporaryFile(dir=folder).close()  # Better to fail now than after the training.
    interrupted = Event()

    def train_one(game: str) -> Path:
        network, path = untrained(seed), path_of(game, folder)
        for played in train(network, game, deals, seed):
            if interrupted.is_set():
                return path
            advance(played / deals / len(EXPERTS))
        save(network, path)
        return path

    # Threads are enough, since kernels release the interpreter's lock.
    with ThreadPoolExecutor(len(EXPERTS)) as threads:
        try:
            return list(threads.map(train_one, EXPERTS))
        finally:
            interrupted.set()
