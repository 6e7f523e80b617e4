"""A league's calendar feed, and its cross-table as CSV."""

import csv
import io

from fastapi import APIRouter, Request, Response

from kozyr.club.leagues.standings import standings
from kozyr.club.leagues.state import LeagueState
from kozyr.club.table.seat import DELETED
from kozyr.server.context import TheContext
from kozyr.server.public.calendar_feed import FeedEvent, check_feed_key, feed_of
from kozyr.server.public.results_csv import as_text, csv_response
from kozyr.store.clock import MINUTE
from kozyr.store.leagues import LeagueFixture

router = APIRouter(prefix="/api/leagues/{id}")

_NOTES = {"cards": "", "left": " (by leaving)", "real": " (real cards)", "walkover": " (walkover)"}
_FIGURES = ("points", "won", "lost", "unplayed", "difference")


def _name(state: LeagueState, team: int) -> str:
    return " & ".join(each.name or DELETED for each in state.teams[team])


def _event(state: LeagueState, fixture: LeagueFixture) -> FeedEvent:
    """It stands in the last hour before the deadline."""
    league, ends_at = state.league.id, fixture.deadline
    summary = f"{state.plan.name}: {_name(state, fixture.home)} – {_name(state, fixture.away)}"
    return FeedEvent(
        f"{league}-{fixture.number}", summary, f"/leagues/{league}", ends_at - 60 * MINUTE, ends_at
    )


def _cell(state: LeagueState, fixture: LeagueFixture, team: int) -> str:
    """It begins with a word, or a spreadsheet would read 12:4 as a time."""
    side, outcome = int(team == fixture.away), state.outcome(fixture)
    if outcome is None or outcome.winner is None:
        return "unplayed" if outcome else ""
    score = f" {outcome.scores[side]}:{outcome.scores[1 - side]}" if outcome.scores else ""
    return f"{'won' if outcome.winner == side else 'lost'}{score}{_NOTES[outcome.how]}"


def _against(state: LeagueState, team: int, other: int) -> str:
    met = (each for each in state.fixtures if {each.home, each.away} == {team, other})
    return " / ".join(filter(None, (_cell(state, each, team) for each in met)))


@router.get("/calendar.ics", response_class=Response)
async def league_feed(
    id: str, request: Request, context: TheContext, team: int | None = None, key: str = ""
) -> Response:
    """The deadlines of the fixtures still to be played: all of them, or one team's."""
    check_feed_key(context, request, key)
    state = await context.club.leagues.state(id)
    coming = (
        each
        for each in state.fixtures
        if state.league.status == "drawn" and not state.outcome(each)
    )
    events = [_event(state, each) for each in coming if team in (None, each.home, each.away)]
    return feed_of(context, request, state.plan.name, events)


@router.get("/results.csv", response_class=Response)
async def league_results(id: str, context: TheContext) -> Response:
    """The table, with a column for each opponent."""
    state = await context.club.leagues.state(id)
    rows, sheet = standings(state), csv.writer(text := io.StringIO())
    names = [as_text(_name(state, row["team"])) for row in rows]
    sheet.writerow(["place", "team", *_FIGURES, *names])
    for row, name in zip(rows, names, strict=True):
        against = (_against(state, row["team"], other["team"]) for other in rows)
        sheet.writerow([row["place"], name, *map(row.get, _FIGURES), *against])
    return csv_response(text.getvalue())
