"""Tunes the baselines, and finds how many simulations fit into 40 ms.

    python -m benchmarks.bots.tuning kozel

Matches are too noisy to tune on. So a long search values every action in a set of positions, and a
setting is judged by how much of that value it gives away, one knob at a time.
"""

import argparse
from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import count, islice
from random import Random
from statistics import fmean
from time import thread_time
from typing import Any, NamedTuple

import kozyr
from benchmarks.bots.baselines import TABLES, Baseline, baselines_at
from kozyr.bots import normal
from kozyr.bots.search.deciding import entered
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.network import Workspace
from kozyr.bots.search.rng import rng_from
from kozyr.bots.search.search import search
from kozyr.bots.search.style import Style
from kozyr.bots.search.tally import Tally
from kozyr.bots.search.weights import load, path_of
from kozyr.rules.seat_view import SeatView, read_view

KNOBS = {
    "noise": (0.0, 0.15, 0.4, 1.0),
    "exploration": (0.25, 0.5, 1.0, 2.0),
    "habit": (0.0, 0.005, 0.015, 0.04),
}
THOROUGH = Style(budget=40_000, errors=1e9, sharpness=1.0)
# Knobs are compared at this fraction of the budget.
THRIFT = 5


class Position(NamedTuple):
    table: str
    view: SeatView[Any]
    losses: dict[int, float]

    def tally(self, bonus: float) -> Tally:
        game, view = EXPERTS[self.view.game], self.view
        steps = {action: game.steps(view.board, view.hand, action)[0] for action in view.legal}
        habit = steps[normal(view, Random(0))]
        return entered(game.situation(view).now, set(steps.values()), habit, bonus)


def views(table: str) -> Iterator[SeatView[Any]]:
    """Card plays from matches among `normal` bots, on seeds far below those of `strength`."""
    game, options = TABLES[table]
    for seed in count():
        match = kozyr.new_match(game, seed=seed, **options)
        while match.winner is None and len(match.deals) < 8:
            view = match.view(match.to_act)
            if len(match.legal) > 1 and (seen := read_view(view)).board.phase == "play":
                yield seen
            match = match.play(kozyr.Bot("normal", seed).choose(view))


def valued(table: str, view: SeatView[Any]) -> Position:
    position = Position(table, view, {})
    situation, tally = EXPERTS[view.game].situation(view), position.tally(0.0)
    network, rng = load(path_of(view.game)), rng_from(Random(str(view.moves)))
    search(network, Workspace.new(), *situation, tally, rng, THOROUGH)
    running = [action for action in range(len(tally.sums)) if tally.running >> action & 1]
    values = {action: tally.sums[action] / (tally.weight or 1) for action in running}
    return position._replace(losses={a: max(values.values()) - v for a, v in values.items()})


def trial(baseline: Baseline, position: Position) -> tuple[float, int, float]:
    """The value given away, the simulations made, and the seconds that they took."""
    situation = EXPERTS[position.view.game].situation(position.view)
    tally, rng = position.tally(baseline.habit), rng_from(Random(1))
    start = thread_time()
    action = baseline.search(situation, tally, rng)
    return position.losses[action], int(tally.spent), thread_time() - start


def tune(name: str, positions: list[Position]) -> Baseline:
    best = baselines_at(positions[0].table)[name]
    best = replace(best, budget=best.budget // THRIFT)
    for knob in (knob for knob in KNOBS if knob in {field.name for field in fields(best)}):
        settings = {value: replace(best, **{knob: value}) for value in KNOBS[knob]}
        losses = {
            value: fmean(trial(setting, position)[0] for position in positions)
            for value, setting in settings.items()
        }
        print(name, knob, {value: round(loss, 4) for value, loss in losses.items()}, flush=True)
        best = settings[min(losses, key=losses.__getitem__)]
    return replace(best, budget=best.budget * THRIFT)


def budget(baseline: Baseline, positions: list[Position]) -> int:
    _, spent, seconds = zip(*(trial(baseline, position) for position in positions), strict=True)
    return round(0.040 * sum(spent) / sum(seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the baselines of one game.")
    parser.add_argument("game", choices=EXPERTS)
    parser.add_argument("--positions", type=int, default=1200)
    args = parser.parse_args()
    tables = [
        table for table, (game, _) in TABLES.items() if game == args.game and baselines_at(table)
    ]
    each = args.positions // len(tables)
    chosen = {t: [valued(t, view) for view in islice(views(t), 0, 3 * each, 3)] for t in tables}
    for name in baselines_at(tables[0]):
        best = tune(name, [p for table in tables for p in chosen[table] if len(p.losses) > 1])
        print(best, {table: budget(best, chosen[table][:100]) for table in tables}, flush=True)


if __name__ == "__main__":
    main()
