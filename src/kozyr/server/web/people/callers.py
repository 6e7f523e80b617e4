"""Who may call these routes, and the fields that several of them take."""

from typing import Annotated

from fastapi import Depends, Path
from pydantic import Field

from kozyr.club.refusal import Refusal
from kozyr.server.context import Caller, TheContext
from kozyr.store.people import Person

ID = r"^[\w-]{1,64}$"

PersonId = Annotated[str, Path(pattern=ID)]
Id = Annotated[str, Field(pattern=ID)]
Typed = Annotated[str, Field(max_length=256)]


async def _anybody(context: TheContext, person: Caller) -> Person:
    context.limits.count("account", person.id)
    return person


Known = Annotated[Person, Depends(_anybody)]


async def _member(person: Known) -> Person:
    if not person.member or person.bot_account:
        raise Refusal("members_only", "Only a member can do that. Choose a password first.")
    return person


async def _moderator(person: Known) -> Person:
    if not person.moderator:
        raise Refusal("not_moderator", "Only a moderator can do that.")
    return person


Member = Annotated[Person, Depends(_member)]
Moderator = Annotated[Person, Depends(_moderator)]
