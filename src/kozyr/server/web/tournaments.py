"""Our own client's routes for tournaments."""

from datetime import UTC, datetime
from typing import Any, Literal

import msgspec
from fastapi import APIRouter, Request
from pydantic import BaseModel

from kozyr.club.people.names import clean_name
from kozyr.club.refusal import Refusal
from kozyr.club.tournaments.attendance import status_of
from kozyr.club.tournaments.calendar import read_zone
from kozyr.club.tournaments.plan import CHECK_IN_OPENS, Format, OpenTo, Plan
from kozyr.club.tournaments.state import TournamentState
from kozyr.server.context import Context, TheContext
from kozyr.server.public.tables import Body
from kozyr.server.schemas.tournaments import (
    Overview,
    SaidLine,
    SeasonRow,
    TournamentPage,
    allows_phrases_only,
    page_of,
)
from kozyr.server.web.people.callers import Id, Known, Member, PersonId
from kozyr.server.web.tables import QuickPhrase, Words

router = APIRouter(prefix="/api/web")

FINISHED_SHOWN = 10
SEASON_ROWS = TROPHIES = 50


class NewTournament(Body):
    name: str
    game: str
    format: Format
    options: dict[str, Any]
    players: int
    rounds: int
    deals: int
    turn_seconds: int
    size: int
    starts_at: int
    public: bool
    open_to: OpenTo = "people"
    repeats: Literal["never", "daily", "weekly"] = "never"
    time_zone: str = "UTC"


class Created(BaseModel):
    id: str


class Entering(Body):
    pair_key: Id | None = None


class Removal(Body):
    person: Id


class Cancelling(Body):
    whole_series: bool = False


class Reminder(BaseModel):
    overview: Overview
    starts_in: int
    must_check_in: bool
    table: str | None


class Trophy(BaseModel):
    overview: Overview
    place: int


@router.get("/tournaments")
async def calendar(request: Request, context: TheContext) -> list[Overview]:
    viewer, lists = await context.identify(request), context.club.tournaments.lists
    person = viewer.id if viewer else None
    live = await lists.live(context.club.clock.now(), person)
    return [
        Overview.of(*each)
        for each in live + await lists.finished(context.club.clock.now(), person, FINISHED_SHOWN)
    ]


@router.post("/tournaments")
async def create(body: NewTournament, context: TheContext, person: Member) -> Created:
    try:
        repeat = (
            None
            if body.repeats == "never"
            else (read_zone(body.time_zone), body.repeats == "weekly")
        )
    except ValueError as error:
        raise Refusal("bad_tournament", f'"time_zone": {error}') from None
    plan = msgspec.convert({**body.model_dump(), "name": body.name and clean_name(body.name)}, Plan)
    return Created(
        id=await context.club.tournaments.create(
            person, plan, body.starts_at, public=body.public, repeat=repeat
        )
    )


@router.get("/me/tournaments")
async def reminders(context: TheContext, person: Known) -> list[Reminder]:
    found = []
    for tournament in await context.club.tournaments.lists.entered_by(
        context.club.clock.now(), person.id
    ):
        starts_in = tournament.starts_at - context.club.clock.now()
        state = (
            await context.club.tournaments.state(tournament.id)
            if starts_in <= CHECK_IN_OPENS
            else None
        )
        status = (
            status_of(state, person.id) if state and person.id in state.entrants else "checked_in"
        )
        must_check_in = status == "entered" and state is not None and state.takes_entries
        if must_check_in or status in ("checked_in", "playing"):
            table = state.table_of(person.id) if state else None
            found.append(
                Reminder(
                    overview=Overview.of(tournament, 0),
                    starts_in=starts_in,
                    must_check_in=must_check_in,
                    table=table,
                )
            )
    return found


def _season_of(moment: int) -> tuple[int, int]:
    """Its quarter of the year."""
    day = datetime.fromtimestamp(moment // 1000, UTC)
    first = day.year * 12 + (day.month - 1) // 3 * 3
    since, until = (
        datetime(month // 12, month % 12 + 1, 1, tzinfo=UTC) for month in (first, first + 3)
    )
    return round(since.timestamp() * 1000), round(until.timestamp() * 1000)


def _name_in(state: TournamentState, person: str, present_name: str) -> str:
    """An entrant keeps the name that they started with, so that a new one cannot pass cards."""
    return state.entrants[person].name if person in state.entrants else present_name


async def _season(context: Context, state: TournamentState) -> list[SeasonRow]:
    if not (series := state.tournament.series):
        return []
    quarter = _season_of(state.tournament.starts_at)
    rows = await context.club.tournaments.lists.season(series, *quarter, SEASON_ROWS)
    return [
        SeasonRow(
            place=1 + sum(other.points > row.points for other in rows),
            id=row.id,
            name=_name_in(state, row.id, row.name),
            points=row.points,
            played=row.played,
        )
        for row in rows
    ]


@router.get("/tournaments/{id}")
async def page(id: str, request: Request, context: TheContext) -> TournamentPage:
    viewer, state = await context.identify(request), await context.club.tournaments.state(id)
    told = await page_of(state, viewer, context.club.clock.now())
    lines = await context.club.tournament_chat.lines(id, "everybody", viewer.id if viewer else None)
    told.chat = [
        SaidLine.model_validate({**line, "name": _name_in(state, line["person"], line["name"])})
        for line in lines
    ]
    told.season = await _season(context, state)
    return told


@router.post("/tournaments/{id}/enter", status_code=204)
async def enter(id: str, body: Entering, context: TheContext, person: Known) -> None:
    state = await context.club.tournaments.state(id, fresh=True)
    await context.club.tournaments.enter(
        state, await context.club.arrivals.arrival(person, state.plan.game, body.pair_key)
    )


@router.post("/tournaments/{id}/withdraw", status_code=204)
async def withdraw(id: str, context: TheContext, person: Known) -> None:
    await context.club.tournaments.withdraw(
        await context.club.tournaments.state(id, fresh=True), person
    )


@router.post("/tournaments/{id}/remove", status_code=204)
async def remove(id: str, body: Removal, context: TheContext, person: Known) -> None:
    await context.club.tournaments.remove(
        await context.club.tournaments.state(id, fresh=True), person, body.person
    )


@router.post("/tournaments/{id}/cancel", status_code=204)
async def cancel(id: str, body: Cancelling, context: TheContext, person: Known) -> None:
    state = await context.club.tournaments.state(id, fresh=True)
    await context.club.tournaments.cancel(state, person, whole_series=body.whole_series)


@router.post("/tournaments/{id}/chat", status_code=204)
async def say(id: str, body: Words | QuickPhrase, context: TheContext, person: Known) -> None:
    context.limits.count("chat", person.id)
    state = await context.club.tournaments.state(id, fresh=True)
    if isinstance(body, Words) and allows_phrases_only(state, person.id):
        raise Refusal("phrases_only", "Words could give cards away now. Use the quick phrases.")
    words = body.text if isinstance(body, Words) else body.phrase
    await context.club.tournament_chat.add(
        id, "everybody", person, words, is_phrase=isinstance(body, QuickPhrase)
    )


@router.get("/players/{person_id}/trophies")
async def trophies(person_id: PersonId, context: TheContext) -> list[Trophy]:
    """A link-only tournament's address is its only lock, so it is left out."""
    won = await context.club.tournaments.lists.trophies(
        context.club.clock.now(), person_id, TROPHIES
    )
    return [
        Trophy(overview=Overview.of(each if each.public else each._replace(id=""), 0), place=place)
        for each, place in won
    ]
