"""Random playouts on one core: the Kozel kernel beside two of OpenSpiel's games, inside C++.

    python -m benchmarks.bots.playouts

OpenSpiel's loop is its random-rollout evaluator, started from a deal whose cards are dealt. Its
moves are counted by playing the same deals at random from Python. The kernel's time
includes shuffling and dealing, which count as no move.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean, median
from time import thread_time
from typing import Any

import pyspiel

import kozyr
from kozyr.bots.search.compiled import kernel
from kozyr.bots.search.deal import Deal
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.intrinsics import copied
from kozyr.bots.search.rng import Rng, any_of, rng_from
from kozyr.bots.search.rules import deal_out, is_over, legal, play

ROUNDS = 7


@kernel
def _playouts(table: Deal, rng: Rng, deals: int) -> int:
    moves = 0
    for _ in range(deals):
        deal = copied(table)
        deal_out(deal, rng)
        while not is_over(deal):
            play(deal, any_of(rng, legal(deal)))
            moves += 1
    return moves


def kozel() -> Callable[[], float]:
    table = EXPERTS["kozel"].table(kozyr.new_match("kozel", seed=0).deal._board)
    table.first_deal = False  # So that the lead ban is played too.
    rng = rng_from(Random(0))
    _playouts(table, rng, 1)
    return partial(_playouts, table, rng, 300_000)


def _at_random(state: Any, random: Random, go_on: Callable[[Any], bool]) -> int:
    moves = 0
    while go_on(state):
        state.apply_action(random.choice(state.legal_actions()))
        moves += 1
    return moves


def open_spiel(name: str) -> Callable[[], float]:
    game, random, rollouts = pyspiel.load_game(name), Random(0), 150
    starts = [game.new_initial_state() for _ in range(200)]
    for state in starts:
        _at_random(state, random, lambda state: state.is_chance_node())
    ongoing = lambda state: not state.is_terminal()  # noqa: E731
    length = fmean(_at_random(state.clone(), random, ongoing) for state in starts * 10)
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 0)
    # A search of one simulation evaluates its root and does nothing else.
    bot = pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, 0, False)
    return lambda: len([bot.mcts_search(state) for state in starts]) * rollouts * length


def moves_a_second(run: Callable[[], float]) -> float:
    start = thread_time()
    return run() / (thread_time() - start)


def main() -> None:
    runs = {"kozel": kozel(), "skat": open_spiel("skat"), "euchre": open_spiel("euchre")}
    rounds = [{name: moves_a_second(run) for name, run in runs.items()} for _ in range(ROUNDS)]
    for name in runs:
        speed = median(each[name] for each in rounds)
        ratio = median(each["kozel"] / each[name] for each in rounds)
        print(f"{name}: {speed / 1e6:.1f} million moves a second; Kozel is {ratio:.1f} times that")


if __name__ == "__main__":
    main()
