"""The OpenAPI description. Run as a module, it prints the whole one, for the client's types."""

import json
from typing import Any

import msgspec
from fastapi import APIRouter, FastAPI

from kozyr.club.records import Record
from kozyr.club.states import State
from kozyr.server import api, people, web_api
from kozyr.server.errors import ErrorReply
from kozyr.server.messages import AckMessage, ActMessage, ErrorMessage

_ABOUT = (
    "Play Kozel and Penki Kirčiai. A match is played on the WebSocket /api/tables/{table_id}/ws, "
    "whose messages are the schemas State, ActMessage, AckMessage and ErrorMessage."
)


def describe(*routers: APIRouter) -> dict[str, Any]:
    app = FastAPI(title="Kozyr", version="1", description=_ABOUT)
    for router in routers:
        app.include_router(
            router, responses={"4XX": {"model": ErrorReply, "description": "Refused"}}
        )
    _, schemas = msgspec.json.schema_components(
        [State, ActMessage, AckMessage, ErrorMessage, Record],
        ref_template="#/components/schemas/{name}",
    )
    description = app.openapi()
    description["components"]["schemas"].update(schemas)
    return description


if __name__ == "__main__":
    print(json.dumps(describe(api.router, web_api.router, people.router)))
