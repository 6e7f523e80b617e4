"""The OpenAPI description. Run as a module, it prints the whole one, for the client's types."""

import json
from typing import Any

import msgspec
from fastapi import APIRouter, FastAPI

from kozyr.club.chat.rooms import ChatMessage
from kozyr.club.daily.pages import DayPage
from kozyr.club.home import Today
from kozyr.club.leagues.page import LeaguePage, LeagueSummary
from kozyr.club.learning.hinting import Hint
from kozyr.club.learning.replays import Replay
from kozyr.club.learning.reviewer import Review
from kozyr.club.lobby.public_tables import LobbyMessage
from kozyr.club.matches.pages import MatchPage
from kozyr.club.puzzles.service import Judged, NextPuzzle
from kozyr.club.records.writing import Record
from kozyr.club.table.messages import State
from kozyr.club.table.updates import MoveMessage
from kozyr.offline.matches import Shown
from kozyr.offline.puzzles import Offered
from kozyr.rules.games import titles
from kozyr.server.errors import ErrorReply
from kozyr.server.public import leagues as public_leagues
from kozyr.server.public import tables as public_tables
from kozyr.server.public import tournaments as public_tournaments
from kozyr.server.sockets.messages import AckMessage, ActMessage, ErrorMessage
from kozyr.server.static import atlas, offline
from kozyr.server.web import (
    daily,
    host,
    leagues,
    lobby,
    matches,
    people,
    practice,
    profiles,
    puzzles,
    replays,
    tables,
    tournaments,
)

PRIVATE_ROUTERS = (
    tables.router,
    lobby.router,
    matches.router,
    profiles.router,
    people.router,
    tournaments.router,
    public_tournaments.private_router,
    practice.router,
    replays.router,
    daily.router,
    puzzles.router,
    offline.router,
    host.router,
    leagues.router,
)
PUBLIC_ROUTERS = (public_tables.router, public_tournaments.router, public_leagues.router)

_ABOUT = (
    f"Play {titles()}. "
    "A match is played on the WebSocket /api/tables/{table_id}/ws, "
    "whose messages are the schemas State, MoveMessage, ActMessage, AckMessage and ErrorMessage."
)


def describe(*routers: APIRouter, private: tuple[type, ...] = ()) -> dict[str, Any]:
    app = FastAPI(title="Kozyr", version="1", description=_ABOUT)
    for router in routers:
        app.include_router(
            router, responses={"4XX": {"model": ErrorReply, "description": "Refused"}}
        )
    _, schemas = msgspec.json.schema_components(
        [State, MoveMessage, ActMessage, AckMessage, ErrorMessage, Record, *private],
        ref_template="#/components/schemas/{name}",
    )
    description = app.openapi()
    description["components"]["schemas"].update(schemas)
    return description


if __name__ == "__main__":
    alone = (Today, DayPage, NextPuzzle, Judged, Offered, Shown, profiles.Progress)
    hosted = (host.HostPage, LeaguePage, LeagueSummary)
    shapes = (LobbyMessage, ChatMessage, Hint, Replay, Review, MatchPage, *alone, *hosted)
    print(json.dumps(describe(*PUBLIC_ROUTERS, *PRIVATE_ROUTERS, atlas.router, private=shapes)))
