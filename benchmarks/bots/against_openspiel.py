"""The expert against OpenSpiel's Python ISMCTS bot, on duplicate deals.

    python -m benchmarks.bots.against_openspiel [TABLE ...] [--simulations N] [--seeds N]

Kozel and Penki Kirčiai are measured by the deal, since that is what the OpenSpiel games are.
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from time import thread_time
from typing import Any, NamedTuple

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from kozyr.bots import STRATEGIES
from kozyr.bots.arena.duplicate import CHALLENGER, Contest, SeedRun
from kozyr.bots.arena.players import Ask, InProcess
from kozyr.bots.arena.report import Report, in_words, report
from kozyr.envs import openspiel_game
from kozyr.envs.spec import spec_of
from kozyr.rules.dealing import duplicate_deal
from kozyr.rules.games import GAMES
from kozyr.rules.schemas import View
from kozyr.rules.shuffle import Shuffle

# Beyond the seeds of tuning, and those of the strength benchmark.
FIRST_SEED = 3_000_000
SIMULATIONS = 100


class Table(NamedTuple):
    game: str
    options: dict[str, Any]
    exploration: float
    """UCT's constant: about √2 times a deal's usual reward."""
    seeds: int


# So far from the target, the expert's play for the match is play for points, as the bot's is.
TABLES = {
    "kozel": Table("kozel", {"target": 48}, exploration=4.0, seeds=80),
    "penki-2": Table("penki-kirciai", {"players": 2, "target": 999}, exploration=1.4, seeds=300),
}


@dataclass(frozen=True)
class OpenSpielIsmcts:
    simulations: int
    exploration: float

    @property
    def name(self) -> str:
        return f"OpenSpiel's ISMCTS ({self.simulations} simulations)"

    @contextmanager
    def seated(self) -> Iterator[Ask]:
        yield self._ask

    def _ask(self, view: View, seed: int) -> tuple[object, float]:
        """It searches from a world drawn for its view, so the real cards never reach it."""
        start, rng = thread_time(), Random(f"{seed}|{json.dumps(view)}")
        game = openspiel_game(view["game"], **view["options"])
        dice = np.random.RandomState(rng.getrandbits(32))
        rollouts = RandomRolloutEvaluator(random_state=dice)
        bot = ISMCTSBot(game, rollouts, self.exploration, self.simulations, random_state=dice)
        # Left to itself, it resamples with a generator that has no seed.
        bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random))
        action = bot.step(game.state_of(spec_of(view["game"]).worlds(view).draw(rng)))
        return game.actions[action], thread_time() - start


class ByTheDeal(Contest):
    has_teams = False


class DealSitting(SeedRun):
    """One ordinary deal, with the challenger in all the seats of each side in turn."""

    def _deal(self, side: int) -> tuple[float, float]:
        game, sides = GAMES[self._contest.game], self._contest.sides
        options = game.read_options(dict(self._contest.options))
        deal = duplicate_deal(game, options, Shuffle.of(str(self._seed).encode(), []), board=1)
        seats = dict.fromkeys(range(side, len(deal.hands), sides), CHALLENGER)
        while deal.result is None:
            deal = deal.play(self._action(deal, seats))
        gains = game.worth(deal.result.scores)
        return gains[side], (sum(gains) - gains[side]) / (sides - 1)


def measure(table: Table, simulations: int, challenger: str = "expert") -> Report:
    ours = InProcess(challenger, STRATEGIES[challenger])
    theirs = OpenSpielIsmcts(simulations, table.exploration)
    contest = ByTheDeal(table.game, table.options, [ours, theirs])
    with ours.seated() as ask_ours, theirs.seated() as ask_theirs:
        DealSitting(contest, [ask_ours, ask_ours], 0).play()  # Compiling is not thinking.
        seeds = range(FIRST_SEED, FIRST_SEED + table.seeds)
        sittings = (DealSitting(contest, [ask_ours, ask_theirs], seed) for seed in seeds)
        return report(contest, [sitting.play() for sitting in sittings])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the expert against OpenSpiel's ISMCTS.")
    parser.add_argument("tables", nargs="*", default=TABLES, help=" or ".join(TABLES))
    parser.add_argument("--simulations", type=int, default=SIMULATIONS, help="for each decision")
    parser.add_argument("--seeds", type=int, help="instead of the table's published sample")
    args = parser.parse_args()
    if not set(args.tables) <= set(TABLES):
        parser.error(f"the tables are {' and '.join(TABLES)}")
    if args.simulations < 2 or (args.seeds is not None and args.seeds < 2):
        parser.error("it takes at least two simulations and two seeds")
    for name in args.tables:
        table = TABLES[name]._replace(seeds=args.seeds or TABLES[name].seeds)
        print(f"{name}: {in_words(measure(table, args.simulations))}", flush=True)


if __name__ == "__main__":
    main()
