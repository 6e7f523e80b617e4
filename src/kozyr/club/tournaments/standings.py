"""The order of a tournament: worked out afresh while it runs, and stored at its finish."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from kozyr.club.tournaments import attendance
from kozyr.club.tournaments.attendance import STOPPED, State, status_of
from kozyr.club.tournaments.plan import Figures, Final, FinalRow
from kozyr.club.tournaments.scoring import opponents_of, round_scores, shown
from kozyr.club.tournaments.state import TournamentState
from kozyr.store.placings import Placing

TEAMS_FOR_A_TROPHY = 4
TROPHIES = 3


class Standing(NamedTuple):
    team: int
    people: list[str]
    place: int | None
    figures: Figures | None
    """A team's are on one row only: not on that of a partner who stopped sooner."""
    note: str | None
    """How they stopped."""


class _Merit(NamedTuple):
    order: tuple[float, ...]
    team: int
    figures: Figures


def _by_score(state: TournamentState) -> Iterator[_Merit]:
    """Whoever played on is above whoever stopped, whatever they had scored."""
    rounds, met = [round_scores(state, each) for each in state.rounds], opponents_of(state)
    by_team = [[each.of(team) for each in rounds] for team in range(len(state.teams))]
    totals = [shown(sum(filter(None, scores))) for scores in by_team]
    # A missed round's score is a penalty, and says nothing of how strong an opponent was.
    strengths = [
        shown(sum(each.earned.get(team) or 0 for each in rounds)) for team in range(len(totals))
    ]
    for team, people in enumerate(state.teams):
        lasted = max(attendance.last_round_of(state, person) for person in people)
        opponents = shown(fmean([strengths[other] for other in met[team]] or [0]))
        by_round = [None if score is None else shown(score) for score in by_team[team]]
        best = max((score for score in by_round if score is not None), default=0)
        order = (-lasted, -totals[team], -opponents, -best)
        missed = [number for number, each in enumerate(rounds, 1) if team not in each.earned]
        yield _Merit(order, team, Figures(totals[team], opponents, by_round, missed))


def _by_round_reached(state: TournamentState) -> Iterator[_Merit]:
    for team, sittings in enumerate(state.sittings_of):
        places: list[float | None] = [None] * len(state.rounds)
        for number, each in sittings.items():
            if each.table in state.results:
                places[number - 1] = attendance.finishing_order(state, each).index(team) + 1
        reached, last = max(sittings.items())
        is_left_in = bool(state.still_in(team)) and not state.is_in_its_last_round
        is_left_in &= not state.is_decided(last) or team in attendance.going_on(state, last)
        played = last.table is not None and not attendance.forfeited(state, last, team)
        order = (-reached, not is_left_in, not (played or is_left_in), places[reached - 1] or 0)
        yield _Merit(order, team, Figures(reached, None, places))


def _may_be_placed(state: TournamentState, team: int) -> bool:
    """A bye alone earns no place."""
    may_yet_play = state.plan.format == "knockout" or not state.is_in_its_last_round
    return attendance.has_played(state, team) or (may_yet_play and bool(state.still_in(team)))


def _rows_of(state: TournamentState, merit: _Merit) -> Iterator[Standing]:
    """The team's place belongs to those of it who played on the longest."""
    statuses = {person: status_of(state, person) for person in state.teams[merit.team]}
    is_placed = _may_be_placed(state, merit.team)
    by_stay: dict[tuple[int, bool, bool, str], list[str]] = defaultdict(list)
    for person, status in statuses.items():
        stay = attendance.last_round_of(state, person), status not in STOPPED, status != "removed"
        by_stay[*stay, "" if is_placed else status].append(person)
    for at, (_, people) in enumerate(sorted(by_stay.items(), reverse=True)):
        notes: list[State] = [statuses[person] for person in people if statuses[person] in STOPPED]
        place, figures = (None, None) if at else (1 if is_placed else None, merit.figures)
        yield Standing(merit.team, people, place, figures, max(notes, default=None))


def _worked_out(state: TournamentState) -> list[Standing]:
    merits = _by_round_reached if state.plan.format == "knockout" else _by_score
    return [row for merit in sorted(merits(state)) for row in _rows_of(state, merit)]


def _as_stored(state: TournamentState, final: Final) -> Iterator[Standing]:
    for row in final.rows:
        people = [state.teams[row.team][member] for member in row.members]
        yield Standing(row.team, people, row.place, row.figures, row.note)


def _without_the_struck(state: TournamentState, row: Standing) -> Iterator[Standing]:
    """The figures stay, since the opponents' rest on them."""
    struck = [person for person in row.people if person in state.struck]
    if kept := [person for person in row.people if person not in struck]:
        yield row._replace(people=kept)
    if struck:
        yield Standing(row.team, struck, None, None if kept else row.figures, "removed")


def standings(state: TournamentState) -> list[Standing]:
    """Those with a place, in order, and then those with none."""
    before = _as_stored(state, state.final) if state.final else _worked_out(state)
    rows = [row for each in before for row in _without_the_struck(state, each)]
    placed = (row for row in rows if row.place)
    return [
        *(row._replace(place=place) for place, row in enumerate(placed, 1)),
        *(row for row in rows if not row.place),
    ]


def gives_trophies(state: TournamentState) -> bool:
    if state.final:
        return state.final.trophies
    played = sum(attendance.has_played(state, team) for team in range(len(state.teams)))
    return played >= TEAMS_FOR_A_TROPHY


def final_of(state: TournamentState) -> Final:
    def stored(row: Standing) -> FinalRow:
        members = [state.teams[row.team].index(person) for person in row.people]
        return FinalRow(row.team, members, row.place, row.figures, row.note)

    return Final([stored(row) for row in standings(state)], gives_trophies(state))


def placings(state: TournamentState) -> list[Placing]:
    """A season's points: one for a place, and one for each team placed below."""
    placed, trophies = [row for row in standings(state) if row.place], gives_trophies(state)
    return [
        Placing(person, place, len(placed) - place + 1, trophies and place <= TROPHIES)
        for place, row in enumerate(placed, 1)
        for person in row.people
    ]
