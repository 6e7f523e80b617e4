"""The club as an ASGI application."""

from functools import cache
from pathlib import Path
from typing import Any

from fastapi import FastAPI

from kozyr.club.club import Club
from kozyr.server.addresses import Addresses
from kozyr.server.context import Context
from kozyr.server.description import PRIVATE_ROUTERS, PUBLIC_ROUTERS, describe
from kozyr.server.errors import answer_errors, unavailable
from kozyr.server.limits import RateLimits
from kozyr.server.middleware.entry_code import ClosedClub
from kozyr.server.middleware.rate_limit import RateLimit
from kozyr.server.middleware.revocation import Revocation
from kozyr.server.middleware.sizes import SmallHeads, SmallJsonBodies
from kozyr.server.middleware.time_share import TimeShare
from kozyr.server.proxies import Proxies
from kozyr.server.sockets import lobby, table
from kozyr.server.static.pages import release_of, serve_client

_READING = ["GET", "HEAD"]  # Monitors often send HEAD.


@cache
def _public_description() -> dict[str, Any]:
    return describe(*PUBLIC_ROUTERS)


def create_app(club: Club, addresses: Addresses, limits: RateLimits, client: Path) -> FastAPI:
    app = FastAPI(
        openapi_url=None,
        redirect_slashes=False,
        lifespan=lambda _: club.running(),
        telemetry={"tracing": False, "metrics": False, "logs": False},  # Or each call looks for it.
    )
    app.state.context = Context(
        club, addresses, Proxies(addresses), limits, client, release_of(client)
    )
    app.add_middleware(Revocation, sockets=club.people.sockets)
    app.add_middleware(SmallJsonBodies)
    app.add_middleware(ClosedClub, context=app.state.context)
    if limits.enabled:
        app.add_middleware(TimeShare, context=app.state.context)
    app.add_middleware(RateLimit, context=app.state.context)
    app.add_middleware(SmallHeads)
    answer_errors(app)
    for router in (table.router, lobby.router, *PUBLIC_ROUTERS, *PRIVATE_ROUTERS):
        app.include_router(router)

    @app.api_route("/healthz", methods=_READING)
    async def readiness() -> dict[str, str]:
        if not club.node.is_up:
            raise unavailable()
        return {"status": "ok"}

    @app.api_route("/livez", methods=_READING)
    async def liveness() -> dict[str, str]:
        """Whatever the database does, since a restart would not bring that back."""
        return {"status": "ok"}

    @app.api_route("/api/openapi.json", methods=_READING)
    async def description() -> dict[str, Any]:
        return _public_description()

    serve_client(app, client)
    return app
