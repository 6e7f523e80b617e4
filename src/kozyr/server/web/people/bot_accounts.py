"""A member's bot accounts and their tokens. A token is shown once."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from kozyr.server.context import TheContext
from kozyr.server.public.tables import Guest, NewGuest
from kozyr.server.web.people.accounts import delete_person
from kozyr.server.web.people.callers import Member, PersonId

router = APIRouter(prefix="/me/bots")


class BotAccount(BaseModel):
    id: str
    name: str
    has_token: bool


@router.get("")
async def my_bots(context: TheContext, owner: Member) -> list[BotAccount]:
    bots = await context.club.people.bot_accounts.of(owner)
    return [BotAccount(id=bot.id, name=bot.name, has_token=has_token) for bot, has_token in bots]


@router.post("")
async def create_bot(body: NewGuest, context: TheContext, owner: Member) -> Guest:
    bot, token = await context.club.people.bot_accounts.create(owner, body.name)
    return Guest(id=bot.id, token=token)


@router.post("/{bot_id}/token")
async def new_bot_token(bot_id: PersonId, context: TheContext, owner: Member) -> Guest:
    return Guest(id=bot_id, token=await context.club.people.bot_accounts.new_token(owner, bot_id))


@router.post("/{bot_id}/revoke", status_code=204)
async def revoke_bot_token(bot_id: PersonId, context: TheContext, owner: Member) -> None:
    await context.club.people.bot_accounts.revoke(owner, bot_id)


@router.post("/{bot_id}/delete", status_code=204)
async def delete_bot(
    bot_id: PersonId, request: Request, context: TheContext, owner: Member
) -> None:
    bot = await context.club.people.bot_accounts.one_of(owner, bot_id)
    await delete_person(context, request, bot)
