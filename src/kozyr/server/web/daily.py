"""Today's deals, and the home page's word on today."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse

from kozyr.club.daily.pages import DayPage
from kozyr.club.home import Today
from kozyr.server.context import Caller, TheContext
from kozyr.server.public.tables import OpenedTable, opened_table
from kozyr.server.schemas.refs import replies_with

router = APIRouter(prefix="/api/web")


@router.get("/today", responses=replies_with(Today))
async def today(request: Request, context: TheContext) -> JSONResponse:
    return JSONResponse(await context.club.today(await context.viewer(request)))


@router.post("/daily/{game}")
async def begin_try(
    game: str, request: Request, context: TheContext, person: Caller
) -> OpenedTable:
    context.count_table(request, person)
    return opened_table(context, request, (await context.club.daily.begin(game, person)).table)


@router.get("/daily/{game}", responses=replies_with(DayPage))
async def day_page(
    game: str,
    request: Request,
    context: TheContext,
    day: Annotated[date | None, Query(ge=date(2000, 1, 1))] = None,
) -> JSONResponse:
    viewer = await context.viewer(request)
    return JSONResponse(
        await context.club.daily.page(game, day.isoformat() if day else None, viewer)
    )
