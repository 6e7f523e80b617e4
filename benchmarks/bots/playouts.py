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
from kozyr.bots.expert.compiled import kernel
from kozyr.bots.expert.deal import Deal
from kozyr.bots.expert.games import GAMES
from kozyr.bots.expert.luck import Luck, any_of, luck_from
from kozyr.bots.expert.machine import copied
from kozyr.bots.expert.rules import deal_out, is_over, legal, play

ROUNDS = 7


@kernel
def _playouts(table: Deal, luck: Luck, deals: int) -> int:
    moves = 0
    for _ in range(deals):
        deal = copied(table)
        deal_out(deal, luck)
        while not is_over(deal):
            play(deal, any_of(luck, legal(deal)))
            moves += 1
    return moves


def kozel() -> Callable[[], float]:
    table = GAMES["kozel"].table(kozyr.new_match("kozel", seed=0).deal._board)
    table.first_deal = False  # So that the lead ban is played too.
    luck = luck_from(Random(0))
    _playouts(table, luck, 1)
    return partial(_playouts, table, luck, 300_000)


def _at_random(state: Any, whim: Random, go_on: Callable[[Any], bool]) -> int:
    moves = 0
    while go_on(state):
        state.apply_action(whim.choice(state.legal_actions()))
        moves += 1
    return moves


def open_spiel(name: str) -> Callable[[], float]:
    game, whim, rollouts = pyspiel.load_game(name), Random(0), 150
    starts = [game.new_initial_state() for _ in range(200)]
    for state in starts:
        _at_random(state, whim, lambda state: state.is_chance_node())
    ongoing = lambda state: not state.is_terminal()  # noqa: E731
    length = fmean(_at_random(state.clone(), whim, ongoing) for state in starts * 10)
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
