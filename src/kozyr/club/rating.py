"""What a finished match does to its players' ratings, by OpenSkill's Plackett-Luce model."""

from collections.abc import Mapping
from typing import Literal

from openskill.models import PlackettLuce

from kozyr.club.table import Table
from kozyr.store.results import Skill

Outcome = Literal["won", "lost", "left"]

STARTING_RATING = 1500
PROVISIONAL_UNTIL = 10
"""Rated matches."""

_MODEL = PlackettLuce()
_POINTS_A_MU = 40
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma, 0)


def shown(mu: float) -> int:
    """On the scale that players know from other games."""
    return round(STARTING_RATING + _POINTS_A_MU * (mu - _MODEL.mu))


def _chose_each_other(table: Table, seat: int, partner: int) -> bool:
    one, other = table.seats[seat], table.seats[partner]
    by_a_link = one.invited_by == other.person or other.invited_by == one.person
    return by_a_link or not table.opened.public


def _has_left(table: Table, seat: int | None) -> bool:
    return seat is not None and table.seats[seat].person in table.absent_people


def _shares_a_leavers_loss(table: Table, seat: int) -> bool:
    partner = table.partner_of(seat)
    is_deserted = partner is not None and _has_left(table, partner)
    return is_deserted and partner is not None and _chose_each_other(table, seat, partner)


def _places(table: Table) -> list[float]:
    """By side, lower being better. A side that somebody has left forfeits to those that stayed."""
    result, sides = table.deals[-1].result, table.sides
    assert result is not None
    standing = [
        (
            any(_has_left(table, seat) for seat, its in enumerate(sides) if its == side),
            side != result.match_winner,
            -score,
        )
        for side, score in enumerate(result.scores)
    ]
    return [sum(other < own for other in standing) for own in standing]


def outcome_of(table: Table, seat: int) -> Outcome:
    result, side = table.deals[-1].result, table.sides[seat]
    if _has_left(table, seat):
        return "left"
    if not table.is_rated:
        return "won" if result and result.match_winner == side else "lost"
    return (
        "won" if _places(table)[side] == 0 and not _shares_a_leavers_loss(table, seat) else "lost"
    )


def _rated(table: Table, skills: list[Skill], places: list[float], seat: int) -> Skill:
    sides = table.sides
    teams = [[each for each, its in enumerate(sides) if its == side] for side in range(len(places))]
    before = [[_MODEL.rating(*skills[each][:2]) for each in team] for team in teams]
    after = _MODEL.rate(before, ranks=places)[sides[seat]][teams[sides[seat]].index(seat)]
    return Skill(after.mu, after.sigma, skills[seat].matches + 1)


def skills_after(table: Table, known: Mapping[str, Skill]) -> dict[str, Skill]:
    """A leaver comes last, with a partner who chose them. One who did not is spared."""
    skills = [known.get(seat.person or "", NEWCOMER) for seat in table.seats]
    after = {}
    for index, seat in enumerate(table.seats):
        places = _places(table)
        if _has_left(table, index) or _shares_a_leavers_loss(table, index):
            places[table.sides[index]] = len(places)
        elif _has_left(table, table.partner_of(index)):
            continue
        after[seat.person or ""] = _rated(table, skills, places, index)
    return after
