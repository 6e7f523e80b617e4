"""Friends, blocks and invitations."""

from fastapi import APIRouter
from pydantic import BaseModel

from kozyr.club.people.friends import Tie, TieChange, Whereabouts
from kozyr.club.refusal import Refusal
from kozyr.server.context import TheContext
from kozyr.server.public.tables import Body
from kozyr.server.web.people.callers import Id, Known, PersonId, Typed

router = APIRouter()


class Acquaintance(BaseModel):
    id: str
    name: str
    avatar: str
    tie: Tie
    whereabouts: Whereabouts | None
    table: str | None


class TieNow(BaseModel):
    tie: Tie


class NewTie(Body):
    change: TieChange


class FriendsName(Body):
    name: Typed


class ToTable(Body):
    table: Id


@router.get("/friends")
async def my_circle(context: TheContext, me: Known) -> list[Acquaintance]:
    return [
        Acquaintance(
            id=one.id, name=one.name, avatar=one.avatar, tie=tie, whereabouts=where, table=table
        )
        for one, tie, where, table in await context.club.people.friends.circle(me)
    ]


@router.post("/friends", status_code=204)
async def befriend_by_name(body: FriendsName, context: TheContext, me: Known) -> None:
    context.limits.count("approaches", me.id)
    member = await context.club.guests.member_named(body.name)
    if member is None:
        raise Refusal("no_member", "No member has that name.")
    await context.club.people.friends.change(me, member.id, "befriend")


@router.get("/people/{person_id}/tie")
async def tie_with(person_id: PersonId, context: TheContext, me: Known) -> TieNow:
    return TieNow(tie=await context.club.people.friends.tie(me, person_id))


@router.post("/people/{person_id}/tie")
async def change_tie(person_id: PersonId, body: NewTie, context: TheContext, me: Known) -> TieNow:
    if body.change == "befriend":
        context.limits.count("approaches", me.id)
    await context.club.people.friends.change(me, person_id, body.change)
    return await tie_with(person_id, context, me)


@router.post("/people/{person_id}/invite", status_code=204)
async def invite(person_id: PersonId, body: ToTable, context: TheContext, me: Known) -> None:
    context.limits.count("approaches", me.id)
    live = await context.club.table(body.table)
    await context.club.people.friends.invite(me, person_id, live.table)
