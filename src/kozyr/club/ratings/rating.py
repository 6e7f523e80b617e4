"""What a finished match does to its players' ratings.

Each side meets each other side once, by OpenSkill's model for two teams, and a player moves by the
mean of those meetings. So among equals a better place always earns more, ties included.
"""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from kozyr.club.table import outcomes
from kozyr.club.table.seat import STARTING_RATING
from kozyr.club.table.state import Table
from kozyr.rules.games import GAMES
from kozyr.store.ratings import Rated, Skill

SETTLED_AT, RANKED_AT = 10, 1
"""The evidence that takes the question mark away, and that gives a place among the leaders."""
PROVEN_AFTER = 5
"""Contests."""
DOUBTFUL_WEIGHT, DOUBTFUL_CEILING = 0.25, 1590
"""For meetings that one person could stage with new guests: no number may lift a rating far."""

_MODEL = PlackettLuce()
_POINTS_A_MU = 40
_CEILING_MU = _MODEL.mu + (DOUBTFUL_CEILING - STARTING_RATING) / _POINTS_A_MU
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma, 0, 0, 0)


class _Change(NamedTuple):
    """What one meeting adds to a `Skill`."""

    mu: float = 0
    sigma: float = 0
    evidence: float = 0
    contests: float = 0


def shown(mu: float) -> int:
    """On the scale that players know from other games."""
    return round(STARTING_RATING + _POINTS_A_MU * (mu - _MODEL.mu))


def _skill(player: Rated) -> Skill:
    return player.skill or NEWCOMER


def _is_proven(player: Rated) -> bool:
    return _skill(player).contests >= PROVEN_AFTER


def _times_met(one: Rated, other: Rated) -> int:
    """By either's record, since a deletion takes its player out of the other's."""
    return max(one.met_lately.get(other.owner, 0), other.met_lately.get(one.owner, 0))


def _are_apart(team: Sequence[Rated], others: Sequence[Rated]) -> bool:
    """People at one address may be one person. An address that is not known is nobody else's."""
    ours = {each.address for each in team if each.address}
    return ours.isdisjoint(each.address for each in others)


def _after_meeting(team: Sequence[Rated], others: Sequence[Rated], ranks: list[float]) -> Skill:
    """Of the team's first player."""
    teams = [[_MODEL.rating(*_skill(each)[:2]) for each in side] for side in (team, others)]
    after = _MODEL.rate(teams, ranks=ranks)[0][0]
    return _skill(team[0])._replace(mu=after.mu, sigma=after.sigma)


def _places_when_deserted(table: Table, seat: int, partner: int) -> list[int] | None:
    """A stranger's leaving neither turns a lead into a loss, nor saves a side that was losing."""
    scores, side = table.seats[partner].left_at_scores, table.sides[seat]
    if not scores:
        return None
    worth = GAMES[table.opened.game].worth(scores)
    places, best_other = outcomes.places_by_the_cards(table), max(worth[:side] + worth[side + 1 :])
    had_it_coming = worth[side] > best_other if places[side] == 0 else worth[side] < best_other
    return places if had_it_coming else None


def _places_for(table: Table, seat: int) -> list[int] | None:
    """The sides' places as this player is rated on them. None if their rating stays as it is."""
    deserters, places = outcomes.deserters_of(table, seat), outcomes.places(table)
    if seat in outcomes.excused(table):
        return None
    if seat not in outcomes.leavers(table):
        if not deserters:
            return places
        if not outcomes.answers_for_a_leaver(table, seat):
            first = min(deserters, key=lambda each: table.seats[each].stopped_at)
            return _places_when_deserted(table, seat, first)
    places[table.sides[seat]] = len(places)
    return places


def _change(
    team: Sequence[Rated], others: Sequence[Rated], new: Skill, *, was_played: bool
) -> _Change:
    """How much of a meeting counts for the team's first player. Each repeat in a day halves it."""
    me, old = team[0], _skill(team[0])
    mu, sigma = new.mu - old.mu, new.sigma - old.sigma
    fresh = 0.5 ** max(_times_met(me, other) for other in others)
    is_contest = was_played and _are_apart(team, others)
    if is_contest and all(map(_is_proven, (*team[1:], *others))):
        return _Change(fresh * mu, fresh * sigma, evidence=fresh, contests=1)
    if shown(old.mu) > DOUBTFUL_CEILING:
        return _Change(contests=is_contest)
    weight, room = fresh * DOUBTFUL_WEIGHT, max(0, _CEILING_MU - old.mu)
    return _Change(min(weight * mu, room), weight * sigma, contests=is_contest)


def _sides_that_never_played(table: Table) -> set[int]:
    """Those that somebody left before anybody had scored."""
    then = {seat: table.seats[seat].left_at_scores for seat in outcomes.leavers(table)}
    return {table.sides[seat] for seat, scores in then.items() if scores and not any(scores)}


def _rated(table: Table, players: Sequence[Rated], seat: int, places: Sequence[int]) -> Skill:
    me, own_side, has_left = players[seat], table.sides[seat], seat in outcomes.leavers(table)
    teams: list[list[Rated]] = [[] for _ in places]
    for index, side in enumerate(table.sides):
        teams[side] += [] if index == seat else [players[index]]
    old, team, unplayed = _skill(me), [me, *teams[own_side]], _sides_that_never_played(table)

    def meeting_with(side: int) -> _Change:
        new = _after_meeting(team, teams[side], [places[own_side], places[side]])
        if has_left:
            return _Change(new.mu - old.mu, new.sigma - old.sigma)
        return _change(team, teams[side], new, was_played=side not in unplayed)

    changes = [meeting_with(side) for side in range(len(teams)) if side != own_side]
    mu, sigma, evidence, contests = map(fmean, zip(*changes, strict=True))
    counts = old.matches + 1, old.evidence + evidence, old.contests + contests
    return Skill(old.mu + mu, old.sigma + sigma, *counts)


def skills_after(table: Table, known: Mapping[str, Rated]) -> dict[str, Skill]:
    players = [known[seat.person or ""] for seat in table.seats]
    return {
        seat.person or "": _rated(table, players, index, places)
        for index, seat in enumerate(table.seats)
        if (places := _places_for(table, index)) is not None
    }
