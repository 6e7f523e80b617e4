"""Three or more players, each against each on the same cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from statistics import fmean
from typing import TypeAlias, TypedDict

from kozyr.bots.arena.duplicate import Contest, Sample
from kozyr.bots.arena.report import Report, estimate, report, value_of

Pair: TypeAlias = tuple[int, int]
"""The challenger's place among the players, and the opponent's."""


class Standing(TypedDict):
    name: str
    value: float
    interval: tuple[float, float]
    against: list[Report]
    """With this player as the challenger, in the order of the standings."""


class RoundRobin(TypedDict):
    measure: str
    standings: list[Standing]
    """The best first, by the mean over all opponents."""


def pairs_to_play(everybody: Contest) -> list[Pair]:
    """With more than two sides, one among many is another contest from the other way round."""
    choose = combinations if everybody.sides == 2 else permutations
    return [(one, other) for one, other in choose(range(len(everybody.players)), 2)]


def contest_of(everybody: Contest, pair: Pair) -> Contest:
    return replace(everybody, players=[everybody.players[place] for place in pair])


def _turned(sample: Sample) -> Sample:
    return Sample(sample.seed, sample.opponent, sample.challenger, sample.seconds[::-1])


def round_robin(everybody: Contest, played: Mapping[Pair, Sequence[Sample]]) -> RoundRobin:
    """Intervals are over seeds here too, since every pair has had the same cards."""
    places = range(len(everybody.players))
    samples = {pair[::-1]: sorted(map(_turned, each)) for pair, each in played.items()}
    samples |= {pair: sorted(each) for pair, each in played.items()}

    def overall(place: int) -> tuple[float, tuple[float, float]]:
        by_seed = zip(*(samples[place, other] for other in places if other != place), strict=True)
        matches = everybody.plays_matches
        return estimate(
            [fmean(value_of(each, matches) for each in seed) for seed in by_seed], matches
        )

    order = sorted(places, key=overall, reverse=True)
    standings = []
    for place in order:
        pairs = [(place, other) for other in order if other != place]
        against = [report(contest_of(everybody, pair), samples[pair]) for pair in pairs]
        value, interval = overall(place)
        name = everybody.players[place].name
        standings.append(Standing(name=name, value=value, interval=interval, against=against))
    return RoundRobin(measure=standings[0]["against"][0]["measure"], standings=standings)


def _cell(result: Standing | Report, measure: str) -> str:
    value, (low, high) = result["value"], result["interval"]
    if measure == "matches_won":
        return f"{value:.1%} ({100 * low:.1f} to {100 * high:.1f})"
    return f"{value:+.3f} ({low:+.3f} to {high:+.3f})"


def _row(rank: int, standing: Standing, measure: str) -> list[str]:
    cells = [_cell(each, measure) for each in standing["against"]]
    cells.insert(rank - 1, "-")
    timings = [each["players"][0] for each in standing["against"]]
    decisions = sum(each["decisions"] for each in timings)
    total = sum(each["mean_ms"] * each["decisions"] for each in timings)
    time = f"{total / decisions:.2f} ({timings[0]['clock']})" if decisions else "-"
    return [str(rank), standing["name"], _cell(standing, measure), *cells, time]


def as_table(result: RoundRobin) -> str:
    standings, measure = result["standings"], result["measure"]
    ranks = range(1, len(standings) + 1)
    rows = [["", "Player", "Overall", *(f"Against {rank}" for rank in ranks), "ms a decision"]]
    rows += [_row(rank, each, measure) for rank, each in zip(ranks, standings, strict=True)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    plays = standings[0]["against"][0]["plays"]
    if measure == "matches_won":
        title = f"The share won of {plays:,} matches against each"
    else:
        title = f"The lead in points a deal, in {plays:,} deals among each"
    return "\n".join([f"{title}, with 95% intervals:", *lines])
