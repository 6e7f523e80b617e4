"""Replays, reviews, and records opened from files. A match is a table's id or an upload's."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from kozyr.bots import levels_of
from kozyr.club.learning.practice import MOST_CARRIED, as_start_of_a_match, open_fork
from kozyr.club.learning.replays import Replay
from kozyr.club.learning.reviewer import Review
from kozyr.club.records.faults import BrokenRecord
from kozyr.rules.stepping import deal_at
from kozyr.rules.table_view import TableView, table_view
from kozyr.server.context import Caller, TheContext, address_of
from kozyr.server.public.tables import Body, OpenedTable, opened_table
from kozyr.server.schemas.refs import replies_with

router = APIRouter(prefix="/api/web")

_MANY = 100_000
_A_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {}}}}}


class Uploaded(BaseModel):
    id: str


class Moment(Body):
    deal: Annotated[int, Field(ge=1, le=_MANY)]
    step: Annotated[int, Field(ge=0, le=_MANY)]
    seat: int


@router.post("/records", response_model=Uploaded, openapi_extra=_A_FILE)
async def upload(request: Request, context: TheContext, person: Caller) -> Uploaded | JSONResponse:
    """The body is the file as it was saved."""
    context.limits.count("uploads", address_of(request))
    try:
        return Uploaded(id=await context.club.replays.upload(await request.body(), person.id))
    except BrokenRecord as error:
        return JSONResponse({"error": {"code": "bad_record", **error.told()}}, 400)


@router.post("/records/{upload}/remove", status_code=204)
async def remove_upload(
    upload: Annotated[str, Path(pattern="^[0-9a-z]{1,20}$")], context: TheContext, person: Caller
) -> None:
    await context.club.replays.remove(upload, person.id)


@router.get("/replays/{match}", responses=replies_with(Replay))
async def replay(match: str, request: Request, context: TheContext) -> JSONResponse:
    person = await context.identify(request)
    return JSONResponse(await context.club.replays.replay(match, person and person.id))


@router.get("/replays/{match}/deals/{number}", responses=replies_with(TableView, many=True))
async def views_of_deal(
    match: str, number: Annotated[int, Path(ge=1, le=_MANY)], context: TheContext
) -> JSONResponse:
    """Each seat's last view, from which a page can draw any moment of the deal."""
    (deal,) = await context.club.replays.deals(match, number)
    return JSONResponse([table_view(deal, seat) for seat in range(len(deal.dealt))])


@router.post("/replays/{match}/review", status_code=204)
async def ask_for_review(match: str, request: Request, context: TheContext, person: Caller) -> None:
    context.limits.count("reviews", address_of(request))
    await context.club.reviewer.ask(match, person.id)


@router.get("/replays/{match}/review", responses=replies_with(Review))
async def review(
    match: str, context: TheContext, after: Annotated[int, Query(ge=0, le=_MANY)] = 0
) -> JSONResponse:
    return JSONResponse(await context.club.reviewer.review(match, after))


@router.post("/replays/{match}/play-on")
async def play_on(
    match: str, body: Moment, request: Request, context: TheContext, person: Caller
) -> OpenedTable:
    context.count_table(request, person)
    *earlier, deal = await context.club.replays.deals(match, body.deal, MOST_CARRIED)
    strongest = levels_of(deal.game)[-1]
    deals, bots = [*earlier, deal_at(deal, body.step)], [strongest] * len(deal.dealt)
    if await context.club.replays.is_round(match):
        deals = [as_start_of_a_match(deals[-1])]
    live = await context.club.open(open_fork(deals, body.seat, bots, person))
    return opened_table(context, request, live.table)
