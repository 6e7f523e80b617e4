"""A person's own socket, open on every page: their notices, and friends' requests."""

import asyncio
from typing import Annotated, Literal, get_args

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field

from kozyr.club.refusal import Refusal
from kozyr.server.context import Context, TheContext
from kozyr.server.public.tables import Body
from kozyr.server.schemas.tournaments import Overview
from kozyr.server.sockets.connection import Connection
from kozyr.server.web.people.callers import Known
from kozyr.store.notices import KEPT, Kind, LeagueKind, TournamentKind
from kozyr.store.people import Person

router = APIRouter()


_TOURNAMENT_KINDS, _LEAGUE_KINDS = get_args(TournamentKind), get_args(LeagueKind)


class Which(Body):
    kind: Kind
    place: Annotated[str, Field(pattern=r"^[\w-]{0,64}$")]
    number: Annotated[int, Field(ge=0, le=2**53)]


class Read(Body):
    notices: Annotated[list[Which], Field(max_length=KEPT)]


class Notice(BaseModel):
    kind: Kind
    place: str
    number: int
    at: int
    is_read: bool
    is_open: bool
    game: str
    link_key: str
    name: str | None
    """Of whoever did it."""
    avatar: str | None
    tournament: Overview | None
    league: str
    """Its name."""


class News(BaseModel):
    type: Literal["news"]
    unread: list[Notice]
    requests: int


async def _notices(context: Context, me: Person, *, unread_only: bool) -> list[Notice]:
    found = await context.club.people.news.of(me.id, unread_only=unread_only)
    places = {each.notice.place for each in found if each.notice.kind in _TOURNAMENT_KINDS}
    tournaments = (
        await context.club.tournaments.lists.with_ids(context.club.clock.now(), places)
        if places
        else []
    )
    overviews = {each.id: Overview.of(each, 0) for each in tournaments}
    of_leagues = {each.notice.place for each in found if each.notice.kind in _LEAGUE_KINDS}
    leagues = await context.club.leagues.names(of_leagues) if of_leagues else {}
    return [
        Notice(
            **each._asdict(),
            **each.notice._asdict(),
            tournament=overviews.get(each.notice.place),
            league=leagues.get(each.notice.place, ""),
        )
        for each in found
    ]


@router.get("/me/news")
async def my_news(context: TheContext, me: Known) -> News:
    """What the socket sends. Each message is complete in itself."""
    unread = await _notices(context, me, unread_only=True)
    return News(
        type="news", unread=unread, requests=await context.club.people.friends.requests_to(me)
    )


@router.get("/me/notices")
async def my_notices(context: TheContext, me: Known) -> list[Notice]:
    return await _notices(context, me, unread_only=False)


@router.post("/me/notices/read", status_code=204)
async def mark_read(body: Read, context: TheContext, me: Known) -> None:
    which = [(each.kind, each.place, each.number) for each in body.notices]
    await context.club.people.news.mark_read(me.id, which)


async def _push(connection: Connection, context: Context, me: Person, due: asyncio.Event) -> None:
    while True:
        due.clear()
        await connection.send((await my_news(context, me)).model_dump(mode="json"))
        await asyncio.sleep(0.2)  # A flood of pings must not become a flood of queries.
        await due.wait()


@router.websocket("/me/line")
async def news_socket(socket: WebSocket, context: TheContext) -> None:
    """Any message is answered with the news, so pings make up for a lost notification."""
    if (me := await context.identify(socket)) is None:
        raise Refusal("unauthorized", "The club does not know this browser.")
    await socket.accept()
    connection, people = Connection(socket), context.club.people
    with (
        people.friends.online(me),
        people.news.listening(me.id) as due,
        connection.pushing(_push(connection, context, me, due)),
    ):
        async for _ in connection.texts():
            due.set()
