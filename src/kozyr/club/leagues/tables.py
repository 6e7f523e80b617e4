"""A fixture's table: opening it, and what its start and its end do to the fixture."""

import hmac
from collections.abc import Iterator
from functools import partial

from msgspec import structs
from sqlalchemy import Connection

from kozyr.club.leagues.plan import FixtureResult
from kozyr.club.leagues.state import LeagueState
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import THE_CLUB, Abandoned, Event, FixtureTerms, SeatHeld
from kozyr.club.table.opening import SLOW_TURNS, TablePlan, opening_of, table_id_from
from kozyr.club.table.outcomes import leavers, places_by_the_cards
from kozyr.club.table.state import Table
from kozyr.club.tournaments.plan import stored_text
from kozyr.store.engine.database import Query
from kozyr.store.leagues import LeagueFixture, change_fixture


def fixture_closed() -> Refusal:
    return Refusal("fixture_closed", "That fixture is decided, in play, or outside its dates.")


def next_table_id(club_secret: str, fixture: LeagueFixture) -> str:
    """The same for two players who ask at once, and a new one after a table has closed unplayed."""
    named = f"fixture|{fixture.league_id}|{fixture.number}|{fixture.table_id}"
    return table_id_from(hmac.digest(club_secret.encode(), named.encode(), "sha256"))


def opening(state: LeagueState, fixture: LeagueFixture) -> list[Event]:
    plan, is_slow = state.plan, state.plan.turn_seconds in SLOW_TURNS
    reserve = 0 if is_slow else 2 * plan.turn_seconds
    seats = ["open"] * plan.players
    table = TablePlan(
        plan.game, plan.options, seats, "normal", plan.turn_seconds, reserve, slow=is_slow
    )
    terms = FixtureTerms(fixture.league_id, fixture.number)
    in_turn = zip(state.teams[fixture.home], state.teams[fixture.away], strict=True)
    seated = enumerate(player for pair in in_turn for player in pair)
    held = [SeatHeld(THE_CLUB, seat, player.person_id, player.name) for seat, player in seated]
    return [structs.replace(opening_of(table, THE_CLUB), fixture=terms), *held]


def closed_if_waiting(table: Table) -> list[Event]:
    return [Abandoned(THE_CLUB)] if table.status == "waiting" else []


def _result(table: Table) -> FixtureResult:
    """A side that has left loses, whatever its stand-in did."""
    gone, (home, away) = {table.sides[seat] for seat in leavers(table)}, table.scores
    if len(gone) == 1:
        return FixtureResult((home, away), 1 - gone.pop(), "left")
    return FixtureResult((home, away), places_by_the_cards(table).index(0), "cards")


def _while_open(db: Connection, terms: FixtureTerms, **changes: object) -> None:
    state = LeagueState.read(db, terms.league, locked=True)
    if not state.may_be_played(state.fixture(terms.number)):
        raise fixture_closed()
    change_fixture(db, terms.league, terms.number, "open", **changes)


def _decide(db: Connection, terms: FixtureTerms, result: str) -> None:
    change_fixture(db, terms.league, terms.number, "playing", stage="decided", result=result)


def fixture_noted(before: Table, after: Table) -> Iterator[Query[None]]:
    """For the commit that changes the table. A refusal undoes that."""
    if (terms := after.opened.fixture) is None:
        return
    if before.version == 1:
        yield partial(_while_open, terms=terms, table_id=after.id)
    if after.deals and not before.deals:
        yield partial(_while_open, terms=terms, stage="playing", claim=None)
    if after.status == "finished" != before.status:
        yield partial(_decide, terms=terms, result=stored_text(_result(after)))
