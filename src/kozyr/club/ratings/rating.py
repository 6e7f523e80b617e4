"""What a finished match does to its players' ratings.

Each side meets each other side once, by OpenSkill's model for two teams, and a player moves by the
mean of those meetings. So among equals a better place always earns more, ties included.
"""

from collections.abc import Mapping, Sequence
from statistics import fmean

from openskill.models import PlackettLuce

from kozyr.club.table import outcomes
from kozyr.club.table.seat import STARTING_RATING
from kozyr.club.table.state import Table
from kozyr.rules.games import GAMES
from kozyr.store.ratings import Rated, Skill

SETTLED_AT, RANKED_AT = 10, 1
"""The evidence that takes the question mark away, and that gives a place among the leaders."""
UNPROVEN_WEIGHT, UNPROVEN_CEILING = 0.25, 1590
"""A new guest costs nothing, so no number of them may lift a rating far."""

_MODEL = PlackettLuce()
_POINTS_A_MU = 40
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma, 0, 0)


def shown(mu: float) -> int:
    """On the scale that players know from other games."""
    return round(STARTING_RATING + _POINTS_A_MU * (mu - _MODEL.mu))


def _skill(player: Rated) -> Skill:
    return player.skill or NEWCOMER


def _share_with_the_unproven(skill: Skill) -> float:
    room = (UNPROVEN_CEILING - shown(skill.mu)) / (UNPROVEN_CEILING - STARTING_RATING)
    return UNPROVEN_WEIGHT * min(1, max(0, room))


def _weights(me: Rated, partners: Sequence[Rated], others: Sequence[Rated]) -> tuple[float, float]:
    """How much a meeting counts, and how much evidence it is. Each repeat in a day halves both."""
    fresh = 0.5 ** max(me.met_lately.get(other.owner, 0) for other in others)
    if all(each.is_proven for each in (*partners, *others)):
        return fresh, fresh
    return fresh * _share_with_the_unproven(_skill(me)), 0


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
    gone, partner, places = outcomes.leavers(table), table.partner_of(seat), outcomes.places(table)
    if seat in outcomes.excused(table):
        return None
    if seat not in gone:
        if partner is None or partner not in gone:
            return places
        if not outcomes.chose_each_other(table, seat, partner):
            return _places_when_deserted(table, seat, partner)
    places[table.sides[seat]] = len(places)
    return places


def _rated(table: Table, players: Sequence[Rated], seat: int, places: Sequence[int]) -> Skill:
    me, own_side, has_left = players[seat], table.sides[seat], seat in outcomes.leavers(table)
    teams: list[list[Rated]] = [[] for _ in places]
    for index, side in enumerate(table.sides):
        teams[side] += [] if index == seat else [players[index]]
    old, partners, changes = _skill(me), teams[own_side], []
    for side, others in enumerate(teams):
        if side != own_side:
            new = _after_meeting([me, *partners], others, [places[own_side], places[side]])
            weight, evidence = (1, 0) if has_left else _weights(me, partners, others)
            changes.append((weight * (new.mu - old.mu), weight * (new.sigma - old.sigma), evidence))
    mu, sigma, evidence = map(fmean, zip(*changes, strict=True))
    return Skill(old.mu + mu, old.sigma + sigma, old.matches + 1, old.evidence + evidence)


def skills_after(table: Table, known: Mapping[str, Rated]) -> dict[str, Skill]:
    players = [known[seat.person or ""] for seat in table.seats]
    return {
        seat.person or "": _rated(table, players, index, places)
        for index, seat in enumerate(table.seats)
        if (places := _places_for(table, index)) is not None
    }
