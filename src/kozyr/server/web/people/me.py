"""Who this browser is, and how it comes in."""

from typing import Literal, Self, TypeAlias

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from kozyr.club.people.names import name_taken
from kozyr.club.people.private_links import Outstanding
from kozyr.club.refusal import Refusal
from kozyr.server import entry
from kozyr.server.addresses import Reach, reach_of
from kozyr.server.context import Context, TheContext
from kozyr.server.public.tables import Body, NewGuest
from kozyr.server.web.people.callers import Known, Typed
from kozyr.store.accounts import Settings
from kozyr.store.people import Person
from kozyr.store.sign_outs import Reason

router = APIRouter()

Barred: TypeAlias = Literal["entry_code_needed", "banned"]
# Stored with people, so a name may be added and never removed.
AvatarName: TypeAlias = Literal[
    "", "cat", "dog", "bird", "fish", "rabbit", "squirrel", "turtle", "snail", "panda",
    "flower", "clover", "pine", "cherry", "sun", "moon", "anchor", "crown",
]  # fmt: skip


class Me(BaseModel):
    id: str
    name: str
    member: bool
    avatar: str
    moderator: bool

    @classmethod
    def of(cls, person: Person) -> Self:
        return cls.model_validate(person, from_attributes=True)


class Move(BaseModel):
    name: str
    at: int
    can_undo: bool


class Hello(BaseModel):
    me: Me | None
    settings: Settings | None
    barred: Barred | None
    signed_out: Reason | None
    move: Move | None
    link_until: int | None
    club_name: str
    club_language: str
    games: list[str]
    club_url: str
    reach: Reach
    release: str
    now: int


class EntryCode(Body):
    code: Typed


class AvatarChoice(Body):
    avatar: AvatarName


async def _visitor(
    request: Request, response: Response, context: Context
) -> tuple[Person | None, Barred | None]:
    """Renews the cookies that are still good."""
    pass_cookie = entry.pass_cookie(context)
    try:
        entry.check_entry(context, request)
    except Refusal as refusal:
        if refusal.code == "wrong_entry_code":
            response.delete_cookie(pass_cookie)
        return None, "entry_code_needed"
    if context.settings.entry_code and pass_cookie in request.cookies:
        context.set_cookie(request, response, entry.right_pass(context), pass_cookie)
    try:
        person = await context.identify(request)
    except Refusal as refusal:
        if refusal.code == "banned":
            return None, "banned"
        raise
    if person and (token := context.token_in_cookie(request)):
        context.set_cookie(request, response, token)
    return person, None


@router.get("/hello")
async def hello(request: Request, response: Response, context: TheContext) -> Hello:
    person, barred = await _visitor(request, response, context)
    url, accounts = context.addresses.for_friends(request), context.club.people.accounts
    token = None if barred == "entry_code_needed" else context.token_in_cookie(request)
    links = await context.club.people.private_links.outstanding(token) if token else Outstanding()
    response.headers["Cache-Control"] = "no-store"
    return Hello(
        me=Me.of(person) if person else None,
        settings=await accounts.settings(person) if person and person.member else None,
        barred=barred,
        signed_out=await accounts.why_signed_out(token) if token and not person else None,
        move=Move(**links.move._asdict()) if links.move else None,
        link_until=links.link_until,
        club_name=context.settings.name,
        club_language=context.settings.language,
        games=list(context.settings.games),
        club_url=url,
        reach=reach_of(url),
        release=context.release,
        now=context.club.clock.now(),
    )


@router.post("/enter", status_code=204)
async def enter(body: EntryCode, request: Request, response: Response, context: TheContext) -> None:
    context.check_origin(request)
    if context.settings.entry_code:
        entry.check_code(context, request, body.code)
        context.set_cookie(request, response, entry.right_pass(context), entry.pass_cookie(context))


@router.post("/me")
async def name_me(body: NewGuest, request: Request, response: Response, context: TheContext) -> Me:
    """Rename this browser's person, or make a guest. The token goes only into a cookie."""
    context.check_origin(request)
    guests = context.club.guests
    if person := await context.identify(request):
        context.limits.count("account", person.id)
        return Me.of(await guests.rename(person, body.name))
    if await guests.member_named(body.name):
        raise name_taken()
    person, token = await context.admit_guest(request, body.name)
    context.set_cookie(request, response, token)
    return Me.of(person)


@router.post("/me/avatar", status_code=204)
async def choose_avatar(body: AvatarChoice, context: TheContext, person: Known) -> None:
    await context.club.guests.choose_avatar(person, body.avatar)
