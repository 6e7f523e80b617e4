"""This browser's subscription to Web Push."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from kozyr.club.people.credentials import hashed
from kozyr.club.refusal import Refusal
from kozyr.club.tournaments.calendar import read_zone
from kozyr.server.context import TheContext, token_of
from kozyr.server.public.tables import Body
from kozyr.server.web.people.callers import Known, Typed
from kozyr.store.pushes import Subscription

router = APIRouter(prefix="/me/push")

Hour = Annotated[int, Field(ge=0, le=23)]
Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}={0,2}$")]


class PushWishes(Body):
    language: Literal["en", "ru", "lt"]
    time_zone: Typed
    turns: bool
    notices: bool
    quiet_from: Hour
    quiet_until: Hour


class NewSubscription(Body):
    endpoint: str
    p256dh: Key
    auth: Key
    wishes: PushWishes


class PushState(BaseModel):
    key: str
    endpoint: str | None
    wishes: PushWishes | None


@router.get("")
async def push_state(request: Request, context: TheContext, _: Known) -> PushState:
    known = await context.club.push.subscription_of(token_of(request))
    return PushState(
        key=await context.club.push.public_key(),
        endpoint=known.endpoint if known else None,
        wishes=PushWishes.model_validate_json(known.wishes) if known else None,
    )


@router.post("", status_code=204)
async def subscribe(
    body: NewSubscription, request: Request, context: TheContext, me: Known
) -> None:
    try:
        read_zone(body.wishes.time_zone)
    except ValueError as error:
        raise Refusal("bad_request", f'"time_zone": {error}') from None
    token, host = token_of(request), urlsplit(context.addresses.for_friends(request)).hostname
    browser = body.endpoint, body.p256dh, body.auth
    new = Subscription(hashed(token), me.id, *browser, host or "", body.wishes.model_dump_json())
    await context.club.push.subscribe(token, new)


@router.post("/stop", status_code=204)
async def unsubscribe(request: Request, context: TheContext, _: Known) -> None:
    await context.club.push.unsubscribe(token_of(request))
