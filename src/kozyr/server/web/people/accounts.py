"""Registering, signing in and out, passwords, settings, and leaving with one's data."""

import json
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kozyr.club.refusal import Refusal
from kozyr.server.context import Context, TheContext, token_of
from kozyr.server.guessing import count_password, guessing_password
from kozyr.server.public.tables import Body
from kozyr.server.web.people.callers import Id, Known, Member, Typed
from kozyr.store.people import Person

router = APIRouter()


class Password(Body):
    password: Typed


class NameAndPassword(Password):
    name: Typed


class Recovery(NameAndPassword):
    code: Typed


class PasswordChange(Password):
    new_password: Typed


class SettingsChange(Body):
    changes: dict[Id, bool | int | float | Annotated[str, Field(max_length=64)]]


class RecoveryCode(BaseModel):
    recovery_code: str


async def _member_at_the_door(context: Context, request: Request, name: str) -> Person:
    """Members' names are public, so saying that one is unknown gives nothing away."""
    context.check_origin(request)
    if member := await context.club.guests.member_named(name):
        return member
    count_password(context, request)
    raise Refusal("no_member", "No member has that name.")


@router.post("/register")
async def register(
    body: NameAndPassword, request: Request, context: TheContext, person: Known
) -> RecoveryCode:
    count_password(context, request)
    accounts = context.club.people.accounts
    code = await accounts.register(person, body.name, body.password, token_of(request))
    return RecoveryCode(recovery_code=code)


@router.post("/sign-in", status_code=204)
async def sign_in(
    body: NameAndPassword, request: Request, response: Response, context: TheContext
) -> None:
    member = await _member_at_the_door(context, request, body.name)
    with guessing_password(context, request, member, "sign-in"):
        token = await context.club.people.accounts.sign_in(member, body.password)
    context.set_cookie(request, response, token)


@router.post("/recover")
async def recover(
    body: Recovery, request: Request, response: Response, context: TheContext
) -> RecoveryCode:
    member = await _member_at_the_door(context, request, body.name)
    # Not limited by account: nobody can guess a code, so nobody may use up its owner's tries.
    count_password(context, request)
    token, code = await context.club.people.accounts.recover(member, body.code, body.password)
    context.set_cookie(request, response, token)
    return RecoveryCode(recovery_code=code)


@router.post("/sign-out", status_code=204)
async def sign_out(request: Request, response: Response, context: TheContext, _: Member) -> None:
    await context.club.people.accounts.sign_out(token_of(request))
    context.clear_cookie(response)


@router.post("/me/password", status_code=204)
async def change_password(
    body: PasswordChange, request: Request, context: TheContext, member: Member
) -> None:
    with guessing_password(context, request, member, "confirm"):
        await context.club.people.accounts.change_password(
            member, body.password, body.new_password, token_of(request)
        )


@router.post("/me/recovery-code")
async def renew_recovery_code(
    body: Password, request: Request, context: TheContext, member: Member
) -> RecoveryCode:
    with guessing_password(context, request, member, "confirm"):
        code = await context.club.people.accounts.renew_recovery_code(member, body.password)
    return RecoveryCode(recovery_code=code)


@router.post("/me/settings", status_code=204)
async def change_settings(body: SettingsChange, context: TheContext, member: Member) -> None:
    await context.club.people.accounts.change_settings(member, body.changes)


@router.get("/me/export", response_class=Response)
async def export(context: TheContext, person: Known) -> Response:
    context.limits.count("exports", person.id)
    data = await context.club.people.personal_data.export(person)
    headers = {
        "Content-Disposition": 'attachment; filename="kozyr-my-data.json"',
        "Cache-Control": "no-store",
    }
    text = json.dumps(data, ensure_ascii=False, indent=2)
    return Response(text, headers=headers, media_type="application/json")


async def delete_person(context: Context, request: Request, person: Person) -> None:
    if address := context.own_address(request):
        context.limits.count("deletions", address)
    await context.club.people.personal_data.delete(person)


@router.post("/me/delete", status_code=204)
async def delete_me(
    body: Password, request: Request, response: Response, context: TheContext, person: Known
) -> None:
    await context.club.people.private_links.check_may_delete(person, token_of(request))
    if person.member:
        with guessing_password(context, request, person, "confirm"):
            await context.club.people.accounts.check_password(person, body.password)
    await delete_person(context, request, person)
    context.clear_cookie(response)
