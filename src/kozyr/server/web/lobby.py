"""Our own client's routes for finding a game: the lobby, opening a table, and quick match."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from kozyr.club.table import seating
from kozyr.club.table.events import Practice, SeatHeld
from kozyr.club.table.opening import SLOW_TURNS, TablePlan, check_game, open_table
from kozyr.server.context import Caller, TheContext
from kozyr.server.public.tables import Body, OpenedTable, opened_table

router = APIRouter(prefix="/api/web")

Seconds = Annotated[int, Field(ge=0, le=3600)]
Rating = Annotated[int, Field(ge=0, le=5000)]


class TableWishes(Body):
    game: str
    options: dict[str, Any]
    others: list[str]
    """For each seat after the host's: "open", "bot:LEVEL", or "partner" to keep it for a link."""
    turn_seconds: Annotated[int, Field(ge=1, le=3600)] | Literal[86_400, 259_200] | None
    reserve_seconds: Seconds = 0
    public: bool = False
    rated: bool = False
    lowest_rating: Rating = 0
    highest_rating: Rating | None = None
    spectators: bool = True
    practice: bool = False
    language: Literal["en", "ru", "lt"] = "en"


class Seeking(Body):
    game: str


class SearchState(BaseModel):
    table: str | None = None
    seeking: int = 0
    table_with_room: str | None = None
    wait_ms: int = 0
    """What is left of a wait for leaving matches. Until it ends there is no search."""


@router.post("/tables")
async def create_table(
    body: TableWishes, request: Request, context: TheContext, person: Caller
) -> OpenedTable:
    """The host's seat is only held, so that their entropy can follow the commitment."""
    context.count_table(request, person)
    seats = ["open", *("open" if each == "partner" else each for each in body.others)]
    ratings = None if body.highest_rating is None else (body.lowest_rating, body.highest_rating)
    wishes = body.model_dump(
        include={"reserve_seconds", "public", "rated", "spectators", "language"}
    )
    wishes |= {"ratings": ratings, "practice": Practice() if body.practice else None}
    wishes["slow"] = body.turn_seconds in SLOW_TURNS
    plan = TablePlan(body.game, body.options, seats, "normal", body.turn_seconds, **wishes)
    events = open_table(plan, person)
    if body.public or body.rated:
        arrival = await context.club.arrivals.arrival(person, body.game)
        seating.check_not_waiting_out(arrival.wait_ms)
    live = await context.club.open([*events, SeatHeld(person.id, 0, person.id, person.name)])
    if kept := {seat for seat, each in enumerate(body.others, 1) if each == "partner"}:
        await live.log.change(lambda table: seating.keep_for_partners(table, person, kept))
    return opened_table(context, request, live.table)


@router.post("/quick")
async def search(body: Seeking, context: TheContext, person: Caller) -> SearchState:
    context.limits.count("seats", person.id)
    arrival = await context.club.arrivals.arrival(person, check_game(body.game))
    if arrival.wait_ms:
        return SearchState(wait_ms=arrival.wait_ms)
    table, seeking, with_room = await context.club.quick.search(arrival, body.game)
    return SearchState(table=table, seeking=seeking, table_with_room=with_room and with_room["id"])


@router.post("/quick/stop", status_code=204)
async def stop_searching(context: TheContext, person: Caller) -> None:
    context.limits.count("seats", person.id)
    await context.club.quick.stop(person)


@router.post("/quick/bots")
async def start_with_bots(
    body: Seeking, request: Request, context: TheContext, person: Caller
) -> SearchState:
    context.count_table(request, person)
    arrival = await context.club.arrivals.arrival(person, check_game(body.game))
    seating.check_not_waiting_out(arrival.wait_ms)
    return SearchState(table=await context.club.quick.start_with_bots(person, body.game))
