"""The OpenAPI description. Run as a module, it prints the whole one, for the client's types."""

import json
from typing import Any

import msgspec
from fastapi import APIRouter, FastAPI

from kozyr.club.learning.hinting import Hint
from kozyr.club.learning.replays import Replay
from kozyr.club.learning.reviewer import Review
from kozyr.club.lobby.listing import LobbyLine
from kozyr.club.matches.pages import MatchPage
from kozyr.club.records import Record
from kozyr.club.states import State
from kozyr.club.table_talk import ChatMessage
from kozyr.server import api, lobby_api, matches_api, people, profiles_api, web_api
from kozyr.server.errors import ErrorReply
from kozyr.server.learning import practice, replays
from kozyr.server.messages import AckMessage, ActMessage, ErrorMessage
from kozyr.server.tournaments import feeds, routes

PRIVATE_ROUTERS = (
    web_api.router,
    lobby_api.router,
    matches_api.router,
    profiles_api.router,
    people.router,
    routes.router,
    feeds.private_router,
    practice.router,
    replays.router,
)
PUBLIC_ROUTERS = (api.router, feeds.router)

_ABOUT = (
    "Play Kozel and Penki Kirčiai. A match is played on the WebSocket /api/tables/{table_id}/ws, "
    "whose messages are the schemas State, ActMessage, AckMessage and ErrorMessage."
)


def describe(*routers: APIRouter, private: tuple[type, ...] = ()) -> dict[str, Any]:
    app = FastAPI(title="Kozyr", version="1", description=_ABOUT)
    for router in routers:
        app.include_router(
            router, responses={"4XX": {"model": ErrorReply, "description": "Refused"}}
        )
    _, schemas = msgspec.json.schema_components(
        [State, ActMessage, AckMessage, ErrorMessage, Record, *private],
        ref_template="#/components/schemas/{name}",
    )
    description = app.openapi()
    description["components"]["schemas"].update(schemas)
    return description


if __name__ == "__main__":
    shapes = (LobbyLine, ChatMessage, Hint, Replay, Review, MatchPage)
    print(json.dumps(describe(*PUBLIC_ROUTERS, *PRIVATE_ROUTERS, private=shapes)))
