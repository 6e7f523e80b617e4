"""The routes that only our own client uses. They are private, and may change."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from kozyr.club.chat.rooms import Phrase
from kozyr.club.live.table_log import Decision
from kozyr.club.table import hurrying, reclaiming, seating, slow
from kozyr.club.table.events import Event
from kozyr.club.table.state import Table
from kozyr.server.context import Caller, Context, TheContext
from kozyr.server.public.tables import Body, OpenedTable, opened_table
from kozyr.store.people import Person

router = APIRouter(prefix="/api/web")


class TableFacts(BaseModel):
    commitment: str


class SeatChoice(Body):
    seat: int


class SeatChange(SeatChoice):
    occupant: str


class SeatSwap(SeatChoice):
    other: int


class Words(Body):
    text: str


class QuickPhrase(Body):
    phrase: Phrase


class ClaimAnswer(Body):
    claim: int
    approve: bool


class AnswerAhead(Body):
    action: str | None
    always_passes: bool


class NewRematch(Body):
    order: list[int] | None = None


@router.get("/tables/{table_id}")
async def table_facts(table_id: str, context: TheContext) -> TableFacts:
    """A browser is not told why a socket failed, so it asks here whether the table exists."""
    return TableFacts(commitment=(await context.club.table(table_id)).table.commitment)


@router.get("/tables/{table_id}/qr.svg", response_class=Response)
async def invitation_code(
    table_id: str,
    request: Request,
    context: TheContext,
    p: Annotated[str, Query(pattern="^[0-9a-f]{0,16}$")] = "",
) -> Response:
    live, picture = await context.club.table(table_id), io.BytesIO()
    code = segno.make_qr(context.addresses.table_url(request, live.table.id) + (p and f"?p={p}"))
    code.save(picture, kind="svg", light="white", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def _change(context: Context, table_id: str, person: Person, decide: Decision) -> None:
    context.limits.count("seats", person.id)
    await (await context.club.table(table_id)).log.change(decide)


@router.post("/tables/{table_id}/move", status_code=204)
async def move(table_id: str, body: SeatChoice, context: TheContext, person: Caller) -> None:
    await _change(context, table_id, person, lambda table: seating.move(table, person, body.seat))


@router.post("/tables/{table_id}/seats", status_code=204)
async def set_seat(table_id: str, body: SeatChange, context: TheContext, person: Caller) -> None:
    await _change(
        context,
        table_id,
        person,
        lambda table: seating.set_seat(table, person, body.seat, body.occupant),
    )


@router.post("/tables/{table_id}/swap", status_code=204)
async def swap(table_id: str, body: SeatSwap, context: TheContext, person: Caller) -> None:
    await _change(
        context, table_id, person, lambda table: seating.swap(table, person, body.seat, body.other)
    )


@router.post("/tables/{table_id}/keep", status_code=204)
async def keep_for_partner(
    table_id: str, body: SeatChoice, context: TheContext, person: Caller
) -> None:
    await _change(
        context,
        table_id,
        person,
        lambda table: seating.keep_for_partners(table, person, {body.seat}),
    )


@router.post("/tables/{table_id}/book", status_code=204)
async def book(table_id: str, context: TheContext, person: Caller) -> None:
    game = (await context.club.table(table_id)).table.opened.game
    arrival = await context.club.arrivals.arrival(person, game)
    await _change(context, table_id, person, lambda table: seating.book(table, arrival))


@router.post("/tables/{table_id}/chat", status_code=204)
async def say(
    table_id: str, body: Words | QuickPhrase, context: TheContext, person: Caller
) -> None:
    context.limits.count("chat", person.id)
    table, is_phrase = (await context.club.table(table_id)).table, isinstance(body, QuickPhrase)
    words = body.text if isinstance(body, Words) else body.phrase
    await context.club.chat.say(table, person, words, is_phrase=is_phrase)


@router.post("/tables/{table_id}/leave", status_code=204)
async def leave(table_id: str, context: TheContext, person: Caller) -> None:
    live = await context.club.table(table_id)
    await _change(
        context,
        table_id,
        person,
        lambda table: seating.leave(table, person, table.people - live.connected),
    )


@router.post("/tables/{table_id}/claim", status_code=204)
async def claim(table_id: str, body: SeatChoice, context: TheContext, person: Caller) -> None:
    context.limits.count("seats", person.id)
    await context.club.people.claims.make(await context.club.table(table_id), person, body.seat)


@router.post("/tables/{table_id}/answer-claim", status_code=204)
async def answer_claim(
    table_id: str, body: ClaimAnswer, context: TheContext, person: Caller
) -> None:
    live = await context.club.table(table_id)
    members = await context.club.guests.members_among(live.table.people)
    await _change(
        context,
        table_id,
        person,
        lambda table: reclaiming.answer_claim(
            table, person, body.claim, body.approve, live.connected, members
        ),
    )


@router.post("/tables/{table_id}/hurry", status_code=204)
async def hurry(table_id: str, context: TheContext, person: Caller) -> None:
    live, club = await context.club.table(table_id), context.club

    def warn(table: Table) -> list[Event]:
        return hurrying.hurry(table, person, live.connected, club.pacing, club.clock.now())

    await _change(context, table_id, person, warn)


@router.post("/tables/{table_id}/end-hurry", status_code=204)
async def end_hurry(table_id: str, context: TheContext, person: Caller) -> None:
    await _change(context, table_id, person, lambda table: hurrying.end_hurry(table, person))


@router.post("/tables/{table_id}/answer-ahead", status_code=204)
async def answer_ahead(
    table_id: str, body: AnswerAhead, context: TheContext, person: Caller
) -> None:
    def answer(table: Table) -> list[Event]:
        return slow.answer_ahead(table, person, body.action, always_passes=body.always_passes)

    await _change(context, table_id, person, answer)


@router.post("/tables/{table_id}/rematch")
async def rematch(
    table_id: str, body: NewRematch, request: Request, context: TheContext, person: Caller
) -> OpenedTable:
    context.count_table(request, person)
    offered = await context.club.rematches.offer(table_id, person, body.order)
    return opened_table(context, request, offered)
