"""Moving to another browser. A code travels only in a fragment or a body, which no log holds."""

from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kozyr.server.context import TheContext, token_of
from kozyr.server.public.tables import Body
from kozyr.server.web.people.callers import Id, Known, Typed

router = APIRouter()


class PrivateLink(BaseModel):
    url: str
    qr: str
    until: int


class LinkCode(Body):
    code: Typed


class LinkUse(LinkCode):
    replacing: Id | None = None


class LinkOwner(BaseModel):
    name: str
    avatar: str


class MoveAnswer(Body):
    at: Annotated[int, Field(ge=0)]
    undo: bool


@router.post("/me/private-link")
async def make_link(request: Request, context: TheContext, guest: Known) -> PrivateLink:
    context.limits.count("private links", guest.id)
    code, until = await context.club.people.private_links.make(guest, token_of(request))
    url = f"{context.addresses.for_friends(request)}/move#{code}"
    qr = segno.make_qr(url).svg_data_uri(light="white", border=3, omitsize=True)
    return PrivateLink(url=url, qr=qr, until=until)


@router.post("/private-link/whose")
async def whose_link(body: LinkCode, request: Request, context: TheContext) -> LinkOwner:
    context.check_origin(request)
    guest = await context.club.people.private_links.whose(
        body.code, await context.identify(request)
    )
    return LinkOwner(name=guest.name, avatar=guest.avatar)


@router.post("/private-link/use", status_code=204)
async def use_link(
    body: LinkUse, request: Request, response: Response, context: TheContext
) -> None:
    context.check_origin(request)
    here = await context.identify(request)
    token = await context.club.people.private_links.use(body.code, here, body.replacing)
    context.set_cookie(request, response, token)


@router.post("/private-link/answer", status_code=204)
async def answer_move(body: MoveAnswer, request: Request, context: TheContext) -> None:
    """Not `Known`, since the browser that made the link may have been signed out."""
    context.check_origin(request)
    token = context.token_in_cookie(request) or ""
    await context.club.people.private_links.answer(token, body.at, undo=body.undo)
