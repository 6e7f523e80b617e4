"""The round robin."""

from collections.abc import Iterator, Sequence

from kozyr.club.leagues.plan import A_DAY, LeaguePlan
from kozyr.club.refusal import Refusal
from kozyr.store.leagues import LeagueFixture

REMINDS_BEFORE = 2 * A_DAY


def rounds_of(teams: Sequence[int], legs: int) -> list[list[tuple[int, int]]]:
    """One team stays put and the others go round it. Of an odd number, each sits out once."""
    fixed, *circle = [*teams, None] if len(teams) % 2 else teams
    rounds = []
    for turn in range(len(circle)):
        order = [fixed, *circle[turn:], *circle[:turn]]
        facing = zip(order[: len(order) // 2], reversed(order), strict=False)
        rounds.append(
            [(one, other) for one, other in facing if one is not None and other is not None]
        )
    return rounds + [[(away, home) for home, away in each] for each in rounds] * (legs - 1)


def draw(
    league: str, plan: LeaguePlan, teams: Sequence[int], moment: int
) -> Iterator[LeagueFixture]:
    """Deadlines are spread evenly, whole days before the season's end, and so at its hour."""
    rounds, number = rounds_of(teams, plan.legs), 0
    days = -(-(plan.ends_at - max(plan.starts_at, moment)) // A_DAY)
    if days < 1:
        raise Refusal("bad_season", "The season is over already.")
    for round, meetings in enumerate(rounds, 1):
        deadline = plan.ends_at - days * (len(rounds) - round) // len(rounds) * A_DAY
        for home, away in meetings:
            number += 1
            yield LeagueFixture(
                league, number, round, home, away, deadline, due_at=deadline - REMINDS_BEFORE
            )
