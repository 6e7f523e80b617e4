"""Who played each round themselves, who went on from it, and who has stopped."""

from typing import Literal, TypeAlias

from kozyr.club.tournaments.plan import Sitting
from kozyr.club.tournaments.state import TournamentState

State: TypeAlias = Literal[
    "entered", "checked_in", "playing", "done", "knocked_out", "withdrawn", "no_show", "removed"
]
STOPPED = ("withdrawn", "no_show", "removed")


def stayed(state: TournamentState, sitting: Sitting, person: str) -> bool:
    """To the table's end, or so far."""
    if result := state.results.get(sitting.table or ""):
        return person in result.came and person not in result.left
    if sitting.table is None:
        return person in sitting.seats or not sitting.seats  # A bye from 0.1.0 names nobody.
    return person in sitting.seats and person not in state.out


def forfeited(state: TournamentState, sitting: Sitting, team: int) -> bool:
    """Bots played it for them, so the result is not theirs."""
    result = state.results.get(sitting.table or "")
    for person in state.teams[team]:
        if stayed(state, sitting, person) and not (result and person in result.stood_in):
            return False
    return True


def has_played(state: TournamentState, team: int) -> bool:
    tables = (each for each in state.sittings_of[team].values() if each.table)
    return not all(forfeited(state, sitting, team) for sitting in tables)


def last_round_of(state: TournamentState, person: str) -> int:
    """The number of the last one that they stayed for, or 0."""
    sittings = reversed(state.sittings_of[state.team_of[person]].items())
    return next((number for number, each in sittings if stayed(state, each, person)), 0)


def finishing_order(state: TournamentState, sitting: Sitting) -> list[int]:
    """The sitting's teams, best first. Bots' cards have no say among those that forfeited it."""
    result = state.results.get(sitting.table or "")
    order = result.order if result else range(len(sitting.teams))
    teams = [team for side in order if (team := sitting.teams[side]) is not None]
    stopped_at = result.stopped_at if result else {}

    def latest_first(team: int) -> tuple[int, int]:
        return -max(stopped_at.get(person, 0) for person in state.teams[team]), team

    stopped = sorted((team for team in teams if forfeited(state, sitting, team)), key=latest_first)
    return [team for team in teams if team not in stopped] + stopped


def going_on(state: TournamentState, sitting: Sitting) -> list[int]:
    """A knockout table's better half. A place that one of them gives up goes to nobody."""
    order = finishing_order(state, sitting)
    return order[: max(1, len(order) // 2)]


def _end_of_play(state: TournamentState, person: str) -> State | None:
    """For somebody who has played all that was asked of them, and so cannot be said to stop."""
    team = state.team_of[person]
    number, sitting = max(state.sittings_of[team].items())
    if not state.is_decided(sitting) or not stayed(state, sitting, person):
        return None
    is_latest = number == len(state.rounds)
    if state.plan.format != "knockout":
        return "done" if is_latest and state.is_in_its_last_round else None
    if is_latest and state.is_in_its_last_round:
        return "done" if finishing_order(state, sitting)[0] == team else "knocked_out"
    return None if team in going_on(state, sitting) else "knocked_out"


def status_of(state: TournamentState, person: str) -> State:
    if person in state.struck:
        return "removed"
    if person not in state.team_of:
        return "checked_in" if state.entrants[person].checked_in else "entered"
    if status := _end_of_play(state, person) or state.out.get(person):
        return status
    return "playing" if state.tournament.status == "running" else "done"
