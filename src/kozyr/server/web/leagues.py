"""Our own client's routes for leagues."""

from functools import partial
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import Field

from kozyr.club.leagues import changes
from kozyr.club.leagues.page import LeaguePage, LeagueSummary, page_of
from kozyr.club.leagues.plan import LeaguePlan, Unplayed
from kozyr.club.people.names import clean_name
from kozyr.server.context import TheContext
from kozyr.server.public.calendar_feed import with_feed_key
from kozyr.server.public.tables import Body, OpenedTable, opened_table
from kozyr.server.public.tournaments import FeedAddress
from kozyr.server.schemas.refs import replies_with
from kozyr.server.web.people.callers import Known, Member, Typed
from kozyr.server.web.tournaments import Created

router = APIRouter(prefix="/api/web/leagues")

Moment = Annotated[int, Field(ge=0, le=2**47)]
Score = Annotated[int, Field(ge=0, le=9_999)]


class NewLeague(Body):
    name: Typed
    game: str
    options: dict[str, Any]
    players: int
    turn_seconds: int
    legs: int
    unplayed: Unplayed
    starts_at: Moment
    ends_at: Moment


class NewTeam(Body):
    names: Annotated[list[Typed], Field(min_length=1, max_length=2)]


class WhichTeam(Body):
    team: int


class RealResult(Body):
    home: Score
    away: Score


class ResultAnswer(RealResult):
    agrees: bool


@router.get("", responses=replies_with(LeagueSummary, many=True))
async def my_leagues(context: TheContext, me: Known) -> JSONResponse:
    return JSONResponse(await context.club.leagues.of(me.id))


@router.post("")
async def create_league(body: NewLeague, context: TheContext, me: Member) -> Created:
    plan = msgspec.convert(body.model_dump() | {"name": clean_name(body.name)}, LeaguePlan)
    return Created(id=await context.club.leagues.create(me, plan))


@router.get("/{id}", responses=replies_with(LeaguePage))
async def league_page(id: str, request: Request, context: TheContext) -> JSONResponse:
    return JSONResponse(
        page_of(await context.club.leagues.state(id), await context.viewer(request))
    )


@router.get("/{id}/feed")
async def league_feed_address(id: str, request: Request, context: TheContext) -> FeedAddress:
    state = await context.club.leagues.state(id)
    team = state.team_of(await context.viewer(request))
    path = f"/api/leagues/{state.league.id}/calendar.ics{'' if team is None else f'?team={team}'}"
    return FeedAddress(path=with_feed_key(context, path))


@router.post("/{id}/invite", status_code=204)
async def invite_team(id: str, body: NewTeam, context: TheContext, me: Known) -> None:
    context.limits.count("approaches", me.id)
    await context.club.leagues.change(id, partial(changes.invite, by=me, names=body.names))


@router.post("/{id}/remove", status_code=204)
async def remove_team(id: str, body: WhichTeam, context: TheContext, me: Known) -> None:
    await context.club.leagues.change(id, partial(changes.remove, by=me, team=body.team))


@router.post("/{id}/accept", status_code=204)
async def accept_place(id: str, context: TheContext, me: Known) -> None:
    await context.club.leagues.change(id, partial(changes.accept, by=me))


@router.post("/{id}/leave", status_code=204)
async def leave_league(id: str, context: TheContext, me: Known) -> None:
    await context.club.leagues.change(id, partial(changes.leave, person=me.id))


@router.post("/{id}/draw", status_code=204)
async def draw_league(id: str, context: TheContext, me: Known) -> None:
    await context.club.leagues.change(id, partial(changes.begin, by=me))


@router.post("/{id}/cancel", status_code=204)
async def cancel_league(id: str, context: TheContext, me: Known) -> None:
    await context.club.leagues.change(id, partial(changes.cancel, by=me))


@router.post("/{id}/fixtures/{number}/table")
async def fixture_table(
    id: str, number: int, request: Request, context: TheContext, me: Known
) -> OpenedTable:
    context.count_table(request, me)
    return opened_table(
        context, request, (await context.club.leagues.table_for(id, number, me)).table
    )


@router.post("/{id}/fixtures/{number}/result", status_code=204)
async def enter_result(
    id: str, number: int, body: RealResult, context: TheContext, me: Known
) -> None:
    context.limits.count("approaches", me.id)
    enter = partial(changes.enter_result, by=me, number=number, scores=(body.home, body.away))
    await context.club.leagues.change(id, enter)


@router.post("/{id}/fixtures/{number}/answer", status_code=204)
async def answer_result(
    id: str, number: int, body: ResultAnswer, context: TheContext, me: Known
) -> None:
    answer = partial(
        changes.answer_result,
        by=me,
        number=number,
        scores=(body.home, body.away),
        agrees=body.agrees,
    )
    await context.club.leagues.change(id, answer)
