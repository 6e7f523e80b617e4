"""The order of a tournament: worked out afresh while it runs, and stored at its finish."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from kozyr.club.tournaments import attendance
from kozyr.club.tournaments.attendance import STOPPED, State, state_of
from kozyr.club.tournaments.plan import Figures, Final, FinalRow
from kozyr.club.tournaments.scoring import opponents_of, round_scores, shown
from kozyr.club.tournaments.story import Story
from kozyr.store.tournaments import Placing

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


def _by_score(story: Story) -> Iterator[_Merit]:
    """Whoever played on is above whoever stopped, whatever they had scored."""
    rounds, met = [round_scores(story, each) for each in story.rounds], opponents_of(story)
    by_team = [[each.of(team) for each in rounds] for team in range(len(story.teams))]
    totals = [shown(sum(filter(None, scores))) for scores in by_team]
    for team, people in enumerate(story.teams):
        lasted = max(attendance.last_round_of(story, person) for person in people)
        opponents = shown(fmean([totals[other] for other in met[team]] or [0]))
        by_round = [None if score is None else shown(score) for score in by_team[team]]
        best = max((score for score in by_round if score is not None), default=0)
        order = (-lasted, -totals[team], -opponents, -best)
        yield _Merit(order, team, Figures(totals[team], opponents, by_round))


def _by_round_reached(story: Story) -> Iterator[_Merit]:
    for team, sittings in enumerate(story.sittings_of):
        places: list[float | None] = [None] * len(story.rounds)
        for number, each in sittings.items():
            if each.table in story.results:
                places[number - 1] = attendance.finishing_order(story, each).index(team) + 1
        reached, last = max(sittings.items())
        is_left_in = bool(story.still_in(team)) and not story.is_in_its_last_round
        is_left_in &= not story.is_decided(last) or team in attendance.going_on(story, last)
        played = last.table is not None and not attendance.forfeited(story, last, team)
        order = (-reached, not is_left_in, not (played or is_left_in), places[reached - 1] or 0)
        yield _Merit(order, team, Figures(reached, None, places))


def _may_be_placed(story: Story, team: int) -> bool:
    """A bye alone earns no place."""
    may_yet_play = story.plan.format == "knockout" or not story.is_in_its_last_round
    return attendance.has_played(story, team) or (may_yet_play and bool(story.still_in(team)))


def _rows_of(story: Story, merit: _Merit) -> Iterator[Standing]:
    """The team's place belongs to those of it who played on the longest."""
    states = {person: state_of(story, person) for person in story.teams[merit.team]}
    is_placed = _may_be_placed(story, merit.team)
    by_stay: dict[tuple[int, bool, bool, str], list[str]] = defaultdict(list)
    for person, state in states.items():
        stay = attendance.last_round_of(story, person), state not in STOPPED, state != "removed"
        by_stay[*stay, "" if is_placed else state].append(person)
    for at, (_, people) in enumerate(sorted(by_stay.items(), reverse=True)):
        notes: list[State] = [states[person] for person in people if states[person] in STOPPED]
        place, figures = (None, None) if at else (1 if is_placed else None, merit.figures)
        yield Standing(merit.team, people, place, figures, max(notes, default=None))


def _worked_out(story: Story) -> list[Standing]:
    merits = _by_round_reached if story.plan.format == "knockout" else _by_score
    return [row for merit in sorted(merits(story)) for row in _rows_of(story, merit)]


def _as_stored(story: Story, final: Final) -> Iterator[Standing]:
    for row in final.rows:
        people = [story.teams[row.team][member] for member in row.members]
        yield Standing(row.team, people, row.place, row.figures, row.note)


def _without_the_struck(story: Story, row: Standing) -> Iterator[Standing]:
    """The figures stay, since the opponents' rest on them."""
    struck = [person for person in row.people if person in story.struck]
    if kept := [person for person in row.people if person not in struck]:
        yield row._replace(people=kept)
    if struck:
        yield Standing(row.team, struck, None, None if kept else row.figures, "removed")


def standings(story: Story) -> list[Standing]:
    """Those with a place, in order, and then those with none."""
    before = _as_stored(story, story.final) if story.final else _worked_out(story)
    rows = [row for each in before for row in _without_the_struck(story, each)]
    placed = (row for row in rows if row.place)
    return [
        *(row._replace(place=place) for place, row in enumerate(placed, 1)),
        *(row for row in rows if not row.place),
    ]


def gives_trophies(story: Story) -> bool:
    if story.final:
        return story.final.trophies
    played = sum(attendance.has_played(story, team) for team in range(len(story.teams)))
    return played >= TEAMS_FOR_A_TROPHY


def final_of(story: Story) -> Final:
    def stored(row: Standing) -> FinalRow:
        members = [story.teams[row.team].index(person) for person in row.people]
        return FinalRow(row.team, members, row.place, row.figures, row.note)

    return Final([stored(row) for row in standings(story)], gives_trophies(story))


def placings(story: Story) -> list[Placing]:
    """A season's points: one for a place, and one for each team placed below."""
    placed, trophies = [row for row in standings(story) if row.place], gives_trophies(story)
    return [
        Placing(person, place, len(placed) - place + 1, trophies and place <= TROPHIES)
        for place, row in enumerate(placed, 1)
        for person in row.people
    ]
