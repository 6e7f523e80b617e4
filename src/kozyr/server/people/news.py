"""A person's own socket, open on every page: invitations, and friends' requests."""

import asyncio
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel

from kozyr.club.refusal import Refusal
from kozyr.server.context import Context, TheContext
from kozyr.server.errors import refusal_response, unavailable
from kozyr.server.outlet import Outlet
from kozyr.server.people.callers import Known
from kozyr.store.errors import StoreError
from kozyr.store.people import Person

router = APIRouter()


class Invited(BaseModel):
    table: str
    game: str
    name: str
    avatar: str


class News(BaseModel):
    type: Literal["news"]
    invitations: list[Invited]
    requests: int


@router.get("/me/news")
async def my_news(context: TheContext, me: Known) -> News:
    """What the socket sends. Each message is complete in itself."""
    invitations, requests = await context.club.folk.friends.news(me)
    invited = [Invited(**each._asdict()) for each in invitations]
    return News(type="news", invitations=invited, requests=requests)


async def _push(outlet: Outlet, context: Context, me: Person, stirred: asyncio.Event) -> None:
    # After a failure the page hears no answer to its ping, and connects again.
    with suppress(StoreError):
        while True:
            stirred.clear()
            await outlet.room()
            outlet.write((await my_news(context, me)).model_dump_json().encode())
            await asyncio.sleep(0.2)  # A flood of pings must not become a flood of queries.
            await stirred.wait()


@router.websocket("/me/line")
async def news_socket(socket: WebSocket, context: TheContext) -> None:
    """Any message is answered with the news, so the page's pings make up for a lost hint."""
    try:
        me = await context.identify(socket)
        if me is None:
            raise Refusal("unauthorized", "The club does not know this browser.")
    except (Refusal, StoreError) as error:
        refusal = error if isinstance(error, Refusal) else unavailable()
        await socket.send_denial_response(refusal_response(refusal))
        return
    await socket.accept()
    with context.club.folk.friends.online(me) as stirred:
        pushing = asyncio.create_task(_push(Outlet.of(socket), context, me, stirred))
        try:
            while (await socket.receive())["type"] == "websocket.receive":
                stirred.set()
                await asyncio.sleep(0)
        finally:
            pushing.cancel()
