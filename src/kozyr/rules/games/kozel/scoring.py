"""Who is penalised for a deal of Kozel, and by how much."""

from collections.abc import Sequence
from typing import NamedTuple

from kozyr.rules.games.kozel.options import KozelOptions
from kozyr.rules.games.kozel.pack import points
from kozyr.rules.tricks import Trick

HALF_THE_PACK = 60
CATCH_PENALTY = 4


class Penalty(NamedTuple):
    kind: str
    team: int
    points: int


def trick_points(trick: Trick) -> int:
    return sum(map(points, trick.cards))


def penalty_for(tricks: Sequence[Trick], options: KozelOptions) -> Penalty | None:
    """The penalty when every trick has been played; None for eggs."""
    taken = [[trick for trick in tricks if trick.winner % 2 == team] for team in (0, 1)]
    totals = [sum(map(trick_points, pile)) for pile in taken]
    if totals[0] == HALF_THE_PACK:
        return None
    losers = totals.index(min(totals))
    if not taken[losers]:
        return Penalty("lyusya", losers, 6)
    if not totals[losers] and options.six_for == "no-points":
        return Penalty("win", losers, 6)
    return Penalty("win", losers, 2 if totals[losers] >= options.safe_at else 4)


def scores_after(
    scores: Sequence[int], penalty: Penalty, doubled: bool, options: KozelOptions
) -> tuple[int, ...]:
    after = list(scores)
    after[penalty.team] += penalty.points * (2 if doubled else 1)
    if penalty.kind == "lyusya" and options.lyusya_reset:
        after[1 - penalty.team] = 0
    return tuple(after)


def raised_to_target(scores: Sequence[int], team: int, options: KozelOptions) -> tuple[int, ...]:
    after = list(scores)
    after[team] = max(after[team], options.target)
    return tuple(after)
