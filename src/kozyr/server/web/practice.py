"""Lessons, hints and take-backs."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import Field

from kozyr.club.learning import practice
from kozyr.club.learning.hinting import Hint, hint_for
from kozyr.club.records.reading import BadRecord, read_deals
from kozyr.club.refusal import Refusal
from kozyr.club.table.seating import leave
from kozyr.server.context import Caller, TheContext
from kozyr.server.public.tables import Body, OpenedTable, opened_table
from kozyr.server.schemas.refs import replies_with

router = APIRouter(prefix="/api/web")


class NewExercise(Body):
    position: dict[str, Any]
    begins_at: Annotated[int, Field(ge=0, le=100)] = 0


class NewLesson(Body):
    seat: int
    exercises: Annotated[list[NewExercise], Field(min_length=1, max_length=20)]


@router.post("/lessons")
async def start_lesson(
    body: NewLesson, request: Request, context: TheContext, person: Caller
) -> OpenedTable:
    context.count_table(request, person)
    try:
        deals = read_deals([each.position for each in body.exercises])
    except BadRecord as error:
        raise Refusal("bad_table", str(error)) from None
    lesson = [(deal, each.begins_at) for deal, each in zip(deals, body.exercises, strict=True)]
    opening = practice.open_lesson(lesson, body.seat, person)
    # Or lessons begun again would crowd real matches out of the pupil's list of tables.
    for line in (await context.club.matches.page(person.id, "in_progress")).matches:
        if line.kind == "lesson" and line.game == deals[0].game:
            await (await context.club.table(line.id)).log.change(partial(leave, person=person))
    live = await context.club.open(opening)
    return opened_table(context, request, live.table)


@router.post("/tables/{table_id}/take-back")
async def take_back(
    table_id: str, request: Request, context: TheContext, person: Caller
) -> OpenedTable:
    context.count_table(request, person)
    old = await context.club.table(table_id)
    # The new table comes first, since the old one's record is closed only while that exists.
    opening = practice.taken_back(old.table, person)
    live = await context.club.open(opening, practice.successor_of(old.table.opened))
    await old.log.change(partial(practice.closed_for_take_back, person=person))
    return opened_table(context, request, live.table)


@router.post("/tables/{table_id}/hint", responses=replies_with(Hint))
async def hint(table_id: str, context: TheContext, person: Caller) -> JSONResponse:
    context.limits.count("hints", person.id)
    live = await context.club.table(table_id)
    return JSONResponse(await hint_for(live, person, context.club.bots))
