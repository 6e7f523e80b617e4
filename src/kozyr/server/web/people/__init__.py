"""Our own client's routes about people. They are private, and may change."""

from fastapi import APIRouter

from kozyr.server.web.people import (
    accounts,
    bot_accounts,
    friends,
    me,
    moderation,
    news,
    private_links,
    push,
)

router = APIRouter(prefix="/api/web")
for _part in (me, accounts, bot_accounts, friends, moderation, news, private_links, push):
    router.include_router(_part.router)
