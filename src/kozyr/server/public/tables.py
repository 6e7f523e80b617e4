"""The public HTTP API. Other programs rely on every name here."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from kozyr.club.records.writing import Record
from kozyr.club.table import seating
from kozyr.club.table.events import Pace
from kozyr.club.table.opening import TablePlan, open_table
from kozyr.club.table.state import Status, Table
from kozyr.rules.games import GAMES
from kozyr.server.context import Caller, Context, TheContext
from kozyr.server.schemas.refs import replies_with

router = APIRouter(prefix="/api")

A_WEEK = 7 * 24 * 3600


class Body(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class NewGuest(Body):
    name: str


class Guest(BaseModel):
    id: str
    token: str


class NewTable(Body):
    game: str = Field(examples=list(GAMES))
    options: dict[str, Any] = Field(default_factory=dict)
    seats: list[str] = Field(examples=[["me", "open", "bot:normal", "open"]])
    pace: Pace = "normal"
    turn_seconds: Annotated[float, Field(gt=0, le=A_WEEK)] | None = None


class OpenedTable(BaseModel):
    id: str
    url: str
    commitment: str


class Join(Body):
    seat: int | None = None
    entropy: Annotated[str, Field(pattern=r"^[0-9a-f]{0,64}$")] | None = None
    key: str | None = Field(None, description="From a link that keeps a partner's seat.")


class Joined(BaseModel):
    seat: int


class OwnTable(BaseModel):
    id: str
    game: str
    status: Status
    my_turn: bool
    tournament: str | None


class OwnTables(BaseModel):
    tables: list[OwnTable]


def opened_table(context: Context, request: Request, table: Table) -> OpenedTable:
    url = context.addresses.table_url(request, table.id)
    return OpenedTable(id=table.id, url=url, commitment=table.commitment)


@router.post("/guests")
async def create_guest(body: NewGuest, request: Request, context: TheContext) -> Guest:
    """Get a token to play with."""
    person, token = await context.admit_guest(request, body.name)
    return Guest(id=person.id, token=token)


@router.post("/tables")
async def create_table(
    body: NewTable, request: Request, context: TheContext, person: Caller
) -> OpenedTable:
    """Open a link-only table. It starts when its last seat is filled."""
    context.count_table(request, person)
    plan = TablePlan(body.game, body.options, body.seats, body.pace, body.turn_seconds)
    live = await context.club.open(open_table(plan, person))
    return opened_table(context, request, live.table)


@router.post("/tables/{table_id}/join")
async def join_table(
    table_id: str, context: TheContext, person: Caller, body: Join | None = None
) -> Joined:
    """Take a seat. One person holds one seat, and joining again returns it."""
    context.limits.count("seats", person.id)
    wish, live = body or Join(key=None), await context.club.table(table_id)
    arrival = await context.club.arrivals.arrival(person, live.table.opened.game, wish.key)
    table = await live.log.change(
        lambda table: seating.join(table, arrival, wish.seat, wish.entropy or "")
    )
    return Joined(seat=seating.own_seat(table, person))


@router.get("/me/tables")
async def own_tables(context: TheContext, person: Caller) -> OwnTables:
    """The caller's unfinished tables, and those that hold a seat for them."""
    return OwnTables(
        tables=[
            OwnTable(
                id=line.id,
                game=line.game,
                status=line.status or "waiting",
                my_turn=line.my_turn,
                tournament=line.round.tournament if line.round else None,
            )
            for line in await context.club.matches.all_in_progress(person.id)
        ]
    )


@router.get("/tables/{table_id}/record", responses=replies_with(Record))
async def get_record(table_id: str, context: TheContext) -> Response:
    """Every card and the shuffle's secret, once the match is finished or abandoned."""
    return Response(await context.club.replays.record(table_id), media_type="application/json")
