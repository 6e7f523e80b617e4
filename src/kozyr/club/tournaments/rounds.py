"""Drawing up a tournament's next round."""

from collections import defaultdict
from collections.abc import Callable

from kozyr.club.tournaments import pairing
from kozyr.club.tournaments.attendance import going_on
from kozyr.club.tournaments.pairing import Groups
from kozyr.club.tournaments.plan import Round, Sitting
from kozyr.club.tournaments.scoring import opponents_of, round_scores, shown
from kozyr.club.tournaments.standings import standings
from kozyr.club.tournaments.state import TournamentState


def _new_teams(state: TournamentState) -> list[list[str]]:
    """From those who have checked in and have no team yet, the strongest team first."""
    if state.rounds and state.plan.format != "swiss":
        return []
    ready = [each for each in state.entrants.values() if each.checked_in and not each.out]
    by_key, rating = defaultdict(list), {each.person_id: each.rating for each in ready}
    for entrant in sorted(ready, key=lambda each: (-each.rating, each.entered_at)):
        if entrant.person_id not in state.team_of:
            by_key[entrant.pair_key].append(entrant.person_id)
    parties = [people for people in by_key.values() if len(people) > 1]
    singles = [people[0] for people in by_key.values() if len(people) == 1]
    teams = pairing.teams_of(parties, singles, state.plan.team_size)
    return sorted(teams, key=lambda team: -sum(rating[person] for person in team) / len(team))


def _rests(state: TournamentState, team: int) -> int:
    """A latecomer's missed rounds count with byes, so that coming late earns none."""
    sittings = state.sittings_of[team].values() if team < len(state.teams) else ()
    return len(state.rounds) - sum(each.table is not None for each in sittings)


def _by_standing(state: TournamentState, newcomers: range) -> Groups:
    teams = [row.team for row in standings(state) if row.figures and state.still_in(row.team)]
    teams += newcomers
    if len(state.rounds) >= state.plan.rounds or not teams:
        return []
    rounds, sides = [round_scores(state, each) for each in state.rounds], state.plan.sides
    scores = {team: shown(sum(each.of(team) or 0 for each in rounds)) for team in teams}
    ranked = sorted(teams, key=lambda team: -scores[team])
    met = {team: set(others) for team, others in opponents_of(state).items()}
    if sides == 2:
        rests = {team: _rests(state, team) for team in ranked}
        return pairing.swiss_pairs(ranked, scores, met, rests)
    return pairing.swiss_tables(ranked, sides, met) if rounds else pairing.snake(ranked, sides)


def _by_elimination(state: TournamentState, newcomers: range) -> Groups:
    sides = state.plan.sides
    if not state.rounds:
        draw = pairing.bracket(newcomers) if sides == 2 else pairing.snake(newcomers, sides)
        return draw if newcomers else []
    winners = [
        [team for team in going_on(state, sitting) if state.still_in(team)]
        for sitting in state.rounds[-1].sittings
    ]
    left = sorted(team for each in winners for team in each)
    if len(winners) == 1 or len(left) < 2:
        return []
    return pairing.next_in_bracket(winners) if sides == 2 else pairing.snake(left, sides)


def _sides_of(state: TournamentState, group: list[int], is_alone: bool) -> list[int | None]:
    """Bots fill a duplicate table, whose hands must all be held, and keep a lone team company."""
    filled = state.plan.format == "duplicate" or is_alone
    sides: list[int | None] = [*group, *[None] * (state.plan.sides - len(group) if filled else 0)]
    turn = len(state.rounds) % len(sides) if state.plan.format == "duplicate" else 0
    return sides[turn:] + sides[:turn]


def next_round(state: TournamentState, moment: int, new_id: Callable[[], str]) -> Round | None:
    """None when the tournament has run its course."""
    new_teams, known = _new_teams(state), len(state.teams)
    draw = _by_elimination if state.plan.format == "knockout" else _by_standing
    groups = draw(state, range(known, known + len(new_teams)))
    if not groups:
        return None
    is_alone = sum(map(len, groups)) == 1
    if state.plan.format == "duplicate" and len(groups) == 1:
        groups.append([])  # Somebody else must hold the same cards.
    members = [*map(state.still_in, range(known)), *new_teams]

    def sitting(group: list[int]) -> Sitting:
        sides = _sides_of(state, group, is_alone)
        people = [[] if team is None else members[team] for team in sides]
        if len(sides) < 2:
            return Sitting(sides, None, [person for team in people for person in team])
        seats = [
            team[at] if at < len(team) else None
            for at in range(state.plan.team_size)
            for team in people
        ]
        return Sitting(sides, new_id(), seats)

    return Round(moment, new_teams, [sitting(group) for group in groups])
