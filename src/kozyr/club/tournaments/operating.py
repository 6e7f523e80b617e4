"""What the operator does to a tournament from the command line. Running nodes need not be told."""

from dataclasses import replace

from sqlalchemy import Connection

from kozyr.club.refusal import Refusal
from kozyr.club.tournaments.standings import placings
from kozyr.club.tournaments.state import TournamentState
from kozyr.store import tournaments
from kozyr.store.clock import now
from kozyr.store.moderation import Measure


def _player_called(state: TournamentState, name: str) -> str:
    """Guests may share a name, so an id will do too."""
    named = [id for id, each in state.entrants.items() if each.name == name]
    found = [id for id in state.team_of if id == name or id in named]
    if not found:
        raise Refusal("no_person", f"Nobody called {name!r} played in it.")
    if len(found) > 1:
        raise Refusal("no_person", f"Several are called that. Give an id: {', '.join(found)}.")
    return found[0]


def strike_out(db: Connection, id: str, name: str) -> None:
    stored = tournaments.read_tournament(db, id, now(db))
    if stored is None or stored.final is None:
        raise Refusal("no_tournament", f"No finished tournament has the id {id!r}.")
    state = TournamentState.of(stored)
    person = _player_called(state, name)
    after = replace(state, strikes=state.strikes | {person})
    measure = Measure(None, person, "strike", id, now(db))
    if not tournaments.strike(db, id, measure, after.strikes, placings(after)):
        raise Refusal("changed", "The result changed just now. Try again.")
