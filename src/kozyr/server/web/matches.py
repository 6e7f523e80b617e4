"""Our own client's routes for the caller's own matches."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse

from kozyr.club.matches.lines import MatchLine
from kozyr.club.matches.pages import MatchPage
from kozyr.server.context import Caller, TheContext
from kozyr.server.schemas.refs import replies_with
from kozyr.store.own_matches import Which

router = APIRouter(prefix="/api/web")

TABLES_LISTED = 6


@router.get("/tables", responses=replies_with(MatchLine, many=True))
async def my_tables(context: TheContext, person: Caller) -> JSONResponse:
    lines = await context.club.matches.to_go_back_to(person.id, TABLES_LISTED)
    return JSONResponse(msgspec.to_builtins(lines))


@router.get("/matches", responses=replies_with(MatchPage))
async def my_matches(
    which: Which,
    context: TheContext,
    person: Caller,
    before: Annotated[str | None, Query(pattern=r"^[0-9]{1,15},[0-9a-z]{1,20}$")] = None,
) -> JSONResponse:
    """`before` is the last page's `next`, joined by a comma."""
    at, _, match = (before or "").partition(",")
    page = await context.club.matches.page(person.id, which, (int(at), match) if before else None)
    return JSONResponse(msgspec.to_builtins(page))
