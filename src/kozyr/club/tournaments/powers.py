"""What an organiser and a moderator may do to a tournament."""

from typing import Literal, NamedTuple

from kozyr.club.tournaments.state import TournamentState
from kozyr.store.people import Person
from kozyr.store.tournaments import LIVE


class Powers(NamedTuple):
    runs: bool = False
    cancels: bool = False
    removes: Literal["anybody", "unseated", "nobody"] = "nobody"


def _plays(state: TournamentState, person: Person) -> bool:
    return any(entrant.owner == person.id for entrant in state.entrants.values())


def moderates(state: TournamentState, person: Person, against: str = "") -> bool:
    """Not one that they have entered, and not against another moderator."""
    is_colleague = against in state.entrants and state.entrants[against].moderator
    return person.moderator and not _plays(state, person) and not is_colleague


def powers_of(state: TournamentState, person: Person | None, against: str = "") -> Powers:
    """Nobody can touch the order of one that they play in, and no organiser can pick a winner."""
    status = state.tournament.status
    if person and moderates(state, person, against):
        has_order = status in (*LIVE, "finished")
        return Powers(runs=True, cancels=True, removes="anybody" if has_order else "nobody")
    if person is None or person.id != state.tournament.organiser:
        return Powers()
    if status != "running":
        return Powers(runs=True, cancels=True, removes="anybody" if status in LIVE else "nobody")
    plays = _plays(state, person)
    removes_seated = not plays and not state.is_in_its_last_round
    return Powers(runs=True, cancels=not plays, removes="anybody" if removes_seated else "unseated")


def barred_from_entering(state: TournamentState) -> str | None:
    """Or an organiser could thin the field first, and come in late."""
    return state.tournament.organiser if state.struck & state.team_of.keys() else None
