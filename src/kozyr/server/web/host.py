"""The host's page. A moderator may look, invite and announce. All else is the owner's."""

import io
import json
from typing import Annotated, Any, TypedDict
from urllib.parse import quote

import segno
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from pydantic import Field

from kozyr.club.host.overview import ClubOverview
from kozyr.club.host.service import Disk, not_owner
from kozyr.club.settings import encoded
from kozyr.club.tournaments.calendar import USUAL_CALENDAR
from kozyr.server import entry
from kozyr.server.context import Context, TheContext
from kozyr.server.guessing import guessing_password
from kozyr.server.public.tables import Body
from kozyr.server.schemas.refs import replies_with
from kozyr.server.web.people.accounts import Password, RecoveryCode
from kozyr.server.web.people.callers import Id, Known, Member, Moderator, Typed
from kozyr.store.people import Person

router = APIRouter(prefix="/api/web/host")

_PRIVATE = {"Cache-Control": "no-store"}


async def _owner(context: TheContext, person: Known) -> Person:
    if not await context.club.hosting.is_owner(person):
        raise not_owner()
    return person


Owner = Annotated[Person, Depends(_owner)]


class HostCode(Body):
    code: Typed


class HostSettings(Body):
    """Only those that are given are changed."""

    name: Typed | None = None
    language: Typed | None = None
    time_zone: Typed | None = None
    games: list[Typed] | None = None
    entry_code: Typed | None = None
    tournaments: Annotated[list[dict[str, Any]], Field(max_length=50)] | None = None


class ShownSettings(TypedDict):
    name: str
    language: str
    time_zone: str
    games: list[str]
    entry_code: str
    tournaments: list[dict[str, Any]]


class HostPage(ClubOverview):
    is_owner: bool
    is_set_up: bool
    settings: ShownSettings
    given: list[str]
    """The settings that are not at their defaults."""
    locked: list[str]
    invitation: str
    """The path, with the entry code."""
    disk: Disk


class Appointment(Body):
    person: Id
    moderator: bool


class ForMember(Password):
    person: Id


class NewAnnouncement(Body):
    text: str


class WhichAnnouncement(Body):
    id: Id


def _invitation(context: Context) -> str:
    """A fragment is sent to no server, so the code stays out of proxies' logs."""
    code = context.settings.entry_code
    return f"/#entry={quote(code, safe='')}" if code else "/"


def _shown(context: Context) -> ShownSettings:
    settings, written = context.settings, json.loads(encoded(context.club.settings.layers.written))
    return {
        "name": settings.name,
        "language": settings.language,
        "time_zone": settings.time_zone,
        "games": list(settings.games),
        "entry_code": settings.entry_code,
        "tournaments": written.get("tournaments", USUAL_CALENDAR),
    }


async def _confirm(context: Context, request: Request, owner: Person, password: str) -> None:
    with guessing_password(context, request, owner, "confirm"):
        await context.club.people.accounts.check_password(owner, password)


@router.post("/claim", status_code=204)
async def claim_club(body: HostCode, context: TheContext, member: Member) -> None:
    await context.club.hosting.claim(member, body.code)


@router.get("", responses=replies_with(HostPage))
async def host_page(context: TheContext, person: Moderator) -> JSONResponse:
    hosting, layers = context.club.hosting, context.club.settings.layers
    page: HostPage = {
        **await hosting.overview(),
        "is_owner": await hosting.is_owner(person),
        "is_set_up": layers.page is not None,
        "settings": _shown(context),
        "given": sorted(layers.written),
        "locked": sorted(layers.fixed),
        "invitation": _invitation(context),
        "disk": await hosting.disk(),
    }
    return JSONResponse(page, headers=_PRIVATE)


@router.get("/invitation.svg", response_class=Response)
async def invitation_qr(request: Request, context: TheContext, _: Moderator) -> Response:
    code, picture = (
        segno.make_qr(context.addresses.for_friends(request) + _invitation(context)),
        io.BytesIO(),
    )
    code.save(picture, kind="svg", light="white", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml", headers=_PRIVATE)


@router.post("/announce", status_code=204)
async def announce(body: NewAnnouncement, context: TheContext, person: Moderator) -> None:
    context.limits.count("approaches", person.id)
    await context.club.hosting.announce(person, body.text)


@router.post("/withdraw", status_code=204)
async def withdraw_announcement(body: WhichAnnouncement, context: TheContext, _: Moderator) -> None:
    await context.club.hosting.withdraw(body.id)


@router.post("/settings", status_code=204)
async def change_club_settings(
    body: HostSettings, request: Request, response: Response, context: TheContext, _: Owner
) -> None:
    await context.club.settings.change(body.model_dump(exclude_none=True))
    if context.settings.entry_code:  # Or the owner would be the first to be shut out.
        context.set_cookie(request, response, entry.right_pass(context), entry.pass_cookie(context))


@router.post("/moderators", status_code=204)
async def appoint(body: Appointment, context: TheContext, owner: Owner) -> None:
    await context.club.hosting.set_moderator(owner, body.person, is_moderator=body.moderator)


@router.post("/hand-over", status_code=204)
async def hand_over(body: ForMember, request: Request, context: TheContext, owner: Owner) -> None:
    await _confirm(context, request, owner, body.password)
    await context.club.hosting.hand_over(owner, body.person)


@router.post("/recovery-code")
async def members_recovery_code(
    body: ForMember, request: Request, context: TheContext, owner: Owner
) -> RecoveryCode:
    await _confirm(context, request, owner, body.password)
    return RecoveryCode(recovery_code=await context.club.hosting.recovery_code(owner, body.person))


@router.post("/backup", response_class=FileResponse)
async def download_backup(
    body: Password, request: Request, context: TheContext, owner: Owner
) -> FileResponse:
    await _confirm(context, request, owner, body.password)
    file = await context.club.hosting.latest_backup(owner)
    return FileResponse(
        file, headers=_PRIVATE, media_type="application/vnd.sqlite3", filename=file.name
    )
