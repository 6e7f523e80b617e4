"""Replays, reviews, and records opened from files. A match is a table's id or an upload's."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from kozyr.club.learning import practice
from kozyr.club.learning.replays import Replay
from kozyr.club.learning.reviewer import Review
from kozyr.club.records.faults import BrokenRecord
from kozyr.club.records.writing import Record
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
async def upload(
    request: Request,
    context: TheContext,
    person: Caller,
    own_seat: Annotated[int | None, Query(ge=0)] = None,
) -> Uploaded | JSONResponse:
    """The body is the file as it was saved. `own_seat` is for a match that was played offline."""
    context.limits.count("uploads", address_of(request))
    try:
        saved = await request.body()
        return Uploaded(id=await context.club.replays.upload(saved, person.id, own_seat))
    except BrokenRecord as error:
        return JSONResponse({"error": {"code": "bad_record", **error.told()}}, 400)


@router.post("/records/{upload}/remove", status_code=204)
async def remove_upload(
    upload: Annotated[str, Path(pattern="^[0-9a-z]{1,20}$")], context: TheContext, person: Caller
) -> None:
    await context.club.replays.remove(upload, person.id)


@router.get("/replays/{match}", responses=replies_with(Replay))
async def replay(match: str, request: Request, context: TheContext) -> JSONResponse:
    return JSONResponse(await context.club.replays.replay(match, await context.viewer(request)))


@router.get("/replays/{match}/record", responses=replies_with(Record))
async def own_record(match: str, request: Request, context: TheContext) -> Response:
    """Unlike the public route, it gives a private table's record to its player."""
    record = await context.club.replays.record(match, await context.viewer(request))
    return Response(record, media_type="application/json")


@router.get("/replays/{match}/deals/{number}", responses=replies_with(TableView, many=True))
async def views_of_deal(
    match: str, number: Annotated[int, Path(ge=1, le=_MANY)], request: Request, context: TheContext
) -> JSONResponse:
    """Each seat's last view, from which a page can draw any moment of the deal."""
    (deal,) = await context.club.replays.deals(match, await context.viewer(request), number)
    return JSONResponse([table_view(deal, seat) for seat in range(len(deal.dealt))])


@router.post("/replays/{match}/review", status_code=204)
async def ask_for_review(match: str, request: Request, context: TheContext, person: Caller) -> None:
    context.limits.count("reviews", address_of(request))
    await context.club.reviewer.ask(match, person.id)


@router.get("/replays/{match}/review", responses=replies_with(Review))
async def review(
    match: str,
    request: Request,
    context: TheContext,
    after: Annotated[int, Query(ge=0, le=_MANY)] = 0,
) -> JSONResponse:
    return JSONResponse(
        await context.club.reviewer.review(match, await context.viewer(request), after)
    )


@router.post("/replays/{match}/play-on")
async def play_on(
    match: str, body: Moment, request: Request, context: TheContext, person: Caller
) -> OpenedTable:
    context.count_table(request, person)
    replays = context.club.replays
    replay = await replays.replay(match, person.id)
    *earlier, deal = await replays.deals(match, person.id, body.deal, practice.MOST_CARRIED)
    deals = [*earlier, deal_at(deal, body.step)]
    if replay["round"] and replay["round"]["deals"]:  # A knockout's round is a whole match.
        deals = [practice.as_start_of_a_match(deals[-1])]
    opening = practice.play_on(deals, body.seat, person, private=replay["private"])
    live = await context.club.open(opening)
    return opened_table(context, request, live.table)
