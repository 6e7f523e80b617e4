"""Tournaments for other programs: the list, entering, a calendar feed, and results as CSV."""

import asyncio
from datetime import datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kozyr.club.tournaments.plan import Format, OpenTo
from kozyr.server.context import Caller, Context, TheContext
from kozyr.server.public.calendar_feed import (
    FeedEvent,
    check_feed_key,
    feed_of,
    moment_of,
    with_feed_key,
)
from kozyr.server.public.results_csv import csv_response, results_csv
from kozyr.server.schemas.tournaments import Overview

router = APIRouter(prefix="/api")
private_router = APIRouter(prefix="/api/web")


class ListedTournament(BaseModel):
    id: str
    game: str
    format: Format
    starts_at: datetime
    name: str
    url: str
    open_to: OpenTo = Field(description='Who may enter. "bots" are members\' bot accounts.')
    status: str = Field(examples=["coming", "running", "finished", "cancelled", "dropped"])


class TournamentList(BaseModel):
    tournaments: list[ListedTournament]


class FeedAddress(BaseModel):
    path: str


def _listed(context: Context, request: Request, overview: Overview) -> ListedTournament:
    url = f"{context.addresses.for_friends(request)}/e/{overview.id}"
    fields = overview.model_dump() | {"starts_at": moment_of(overview.starts_at), "url": url}
    return ListedTournament.model_validate(fields)


async def _live(context: Context) -> list[Overview]:
    listed = await context.club.tournaments.lists.live(context.club.clock.now())
    return [Overview.of(*each) for each in listed]


def _event(each: Overview) -> FeedEvent:
    kind = f"{each.game.replace('-', ' ').title()}: {each.format}"
    return FeedEvent(each.id, each.name or kind, f"/e/{each.id}", each.starts_at, each.ends_at)


@router.get("/tournaments")
async def list_tournaments(request: Request, context: TheContext) -> TournamentList:
    """The public tournaments that are coming or running, the soonest first."""
    return TournamentList(
        tournaments=[_listed(context, request, each) for each in await _live(context)]
    )


@router.get("/tournaments.ics", response_class=Response)
async def calendar_feed(request: Request, context: TheContext, key: str = "") -> Response:
    """The same, as an iCalendar feed. In a closed club, `key` stands for the entry code."""
    check_feed_key(context, request, key)
    return feed_of(context, request, context.settings.name, map(_event, await _live(context)))


@router.get("/tournaments/{id}")
async def get_tournament(id: str, request: Request, context: TheContext) -> ListedTournament:
    """Any one, a link-only one too."""
    state = await context.club.tournaments.state(id)
    return _listed(context, request, Overview.of(state.tournament, 0))


@router.post("/tournaments/{id}/enter", status_code=204)
async def enter_and_check_in(id: str, context: TheContext, person: Caller) -> None:
    """Enter, and check in. Each round's table then comes up in /api/me/tables, to be joined."""
    context.limits.count("account", person.id)
    state = await context.club.tournaments.state(id, fresh=True)
    arrival = await context.club.arrivals.arrival(person, state.plan.game)
    await context.club.tournaments.enter(state, arrival, checks_in=True)


@router.post("/tournaments/{id}/withdraw", status_code=204)
async def withdraw_entry(id: str, context: TheContext, person: Caller) -> None:
    """Take an entry back, or stop playing."""
    context.limits.count("account", person.id)
    state = await context.club.tournaments.state(id, fresh=True)
    await context.club.tournaments.withdraw(state, person)


@private_router.get("/calendar-feed")
async def feed_address(context: TheContext) -> FeedAddress:
    return FeedAddress(path=with_feed_key(context, "/api/tournaments.ics"))


@private_router.get(
    "/tournaments/{id}/results.csv", response_class=Response, include_in_schema=False
)
async def results(id: str, context: TheContext) -> Response:
    return csv_response(
        await asyncio.to_thread(results_csv, await context.club.tournaments.state(id))
    )
