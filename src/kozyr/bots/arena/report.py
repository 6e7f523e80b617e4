"""What a contest's samples come to. Intervals are over seeds, since a seed's plays are linked."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import TypedDict

from kozyr.bots.arena.duplicate import Contest, Sample
from kozyr.bots.arena.players import Player, Program
from kozyr.rules.options import OptionValue


class Timing(TypedDict):
    name: str
    clock: str
    decisions: int
    mean_ms: float
    p99_ms: float


class Report(TypedDict):
    game: str
    options: dict[str, OptionValue]
    seeds: int
    plays: int
    measure: str
    value: float
    interval: tuple[float, float]
    players: list[Timing]


def _margin(values: Sequence[float]) -> float:
    """Half of the 95% interval, by a series for Student's t that is within 1% from five seeds."""
    freedom = len(values) - 1
    t = 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
    return t * stdev(values) / sqrt(len(values))


def _timing(player: Player, seconds: list[float]) -> Timing:
    ordered = sorted(seconds) or [0.0]
    return Timing(
        name=player.name,
        clock="wall" if isinstance(player, Program) else "cpu",
        decisions=len(seconds),
        mean_ms=round(1000 * fmean(ordered), 3),
        p99_ms=round(1000 * ordered[ceil(0.99 * len(ordered)) - 1], 3),
    )


def value_of(sample: Sample, matches: bool) -> float:
    return sample.challenger - (0 if matches else sample.opponent)


def estimate(values: Sequence[float], is_share: bool) -> tuple[float, tuple[float, float]]:
    """Their mean, and its interval."""
    value, margin = fmean(values), _margin(values)
    low, high = value - margin, value + margin
    return value, (max(0.0, low), min(1.0, high)) if is_share else (low, high)


def report(contest: Contest, samples: Sequence[Sample]) -> Report:
    """Needs two samples or more."""
    matches = contest.plays_matches
    value, interval = estimate([value_of(each, matches) for each in samples], matches)
    return Report(
        game=contest.game,
        options=contest.match(0).options,
        seeds=len(samples),
        plays=len(samples) * contest.sides,
        measure="matches_won" if matches else "points_lead",
        value=value,
        interval=interval,
        players=[
            _timing(player, [seconds for each in samples for seconds in each.seconds[index]])
            for index, player in enumerate(contest.players)
        ],
    )


def in_words(report: Report) -> str:
    challenger, opponent, *partner = (player["name"] for player in report["players"])
    who = " with ".join([challenger, *partner])
    value, (low, high), plays = report["value"], report["interval"], report["plays"]
    if report["measure"] == "matches_won":
        result = f"won {value:.1%} of {plays:,} matches against {opponent}"
        interval = f"{low:.1%} to {high:.1%}"
    else:
        result = f"scored {value:+.3f} points a deal more than {opponent} in {plays:,} deals"
        interval = f"{low:+.3f} to {high:+.3f}"
    times = (
        f"  {each['name']}: {each['mean_ms']:.2f} ms a decision, 99% within {each['p99_ms']:.2f} ms"
        f" ({each['clock']} time)"
        for each in report["players"]
        if each["decisions"]  # With none timed, "0.00 ms" would read as a measurement.
    )
    return "\n".join([f"{who} {result} (95% interval: {interval}).", *times])
