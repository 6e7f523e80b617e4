"""All that a tournament has done to its entrants so far. Each is told of each thing once."""

from collections.abc import Iterator

from kozyr.club.tournaments.attendance import status_of
from kozyr.club.tournaments.standings import placings
from kozyr.club.tournaments.state import TournamentState
from kozyr.store.notices import Notice, TournamentKind

_Happening = tuple[str, TournamentKind, int]


def _byes(state: TournamentState) -> Iterator[_Happening]:
    for number, round in enumerate(state.rounds, 1):
        for sitting in (each for each in round.sittings if each.table is None):
            yield from ((person, "bye", number) for person in sitting.seats if person)


def _exits(state: TournamentState) -> Iterator[_Happening]:
    for person, entrant in state.entrants.items():
        status = status_of(state, person)
        if status == "no_show":
            yield person, "no_show", 0
        elif status == "knocked_out" and not state.final:
            yield person, "knocked_out", 0
        elif status == "withdrawn" and not entrant.out:
            yield person, "left_round", 0
        elif status == "entered" and not state.takes_entries:
            yield person, "not_checked_in", 0


def _happenings(state: TournamentState) -> Iterator[_Happening]:
    if state.tournament.status == "cancelled":
        yield from ((person, "cancelled", 0) for person in state.entrants.keys() - state.out.keys())
        return
    yield from _byes(state)
    yield from _exits(state)
    for each in placings(state) if state.final else ():
        yield each.person_id, "medal" if each.trophy else "placed", each.place


def news_of(state: TournamentState) -> set[Notice]:
    id = state.tournament.id
    return {Notice(person, kind, id, number) for person, kind, number in _happenings(state)}
