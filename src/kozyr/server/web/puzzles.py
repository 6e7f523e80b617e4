"""Puzzles."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse
from pydantic import Field

from kozyr.club.puzzles.service import Judged, NextPuzzle
from kozyr.server.context import Caller, TheContext
from kozyr.server.public.tables import Body, OpenedTable, opened_table
from kozyr.server.schemas.refs import replies_with

router = APIRouter(prefix="/api/web/puzzles/{game}")

PuzzleId = Annotated[str, Field(pattern="^[0-9a-f]{1,20}$")]


class WhichPuzzle(Body):
    puzzle: PuzzleId


class PuzzleAnswer(WhichPuzzle):
    action: Annotated[str, Field(max_length=64)]


class SeenPuzzles(Body):
    puzzles: Annotated[list[PuzzleId], Field(max_length=2_000)]


@router.get("", responses=replies_with(NextPuzzle))
async def next_puzzle(
    game: str,
    request: Request,
    context: TheContext,
    theme: Annotated[str | None, Query(max_length=40)] = None,
) -> JSONResponse:
    viewer = await context.viewer(request)
    return JSONResponse(await context.club.puzzles.next_for(viewer, game, theme))


@router.post("/answer", responses=replies_with(Judged))
async def answer(
    game: str, body: PuzzleAnswer, context: TheContext, person: Caller
) -> JSONResponse:
    context.limits.count("puzzles", person.id)
    return JSONResponse(await context.club.puzzles.answer(person, game, body.puzzle, body.action))


@router.post("/seen", status_code=204)
async def seen_offline(game: str, body: SeenPuzzles, context: TheContext, person: Caller) -> None:
    context.limits.count("puzzles", person.id)
    await context.club.puzzles.note_seen(person, game, body.puzzles)


@router.post("/play-on")
async def play_puzzle_on(
    game: str, body: WhichPuzzle, request: Request, context: TheContext, person: Caller
) -> OpenedTable:
    context.count_table(request, person)
    live = await context.club.open(await context.club.puzzles.played_on(person, game, body.puzzle))
    return opened_table(context, request, live.table)
