"""The browser client's files."""

import hashlib
import json
import mimetypes
import os
import re
from contextlib import suppress
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kozyr.club.refusal import Refusal
from kozyr.server.static import atlas, offline
from kozyr.server.static.previews import Previews
from kozyr.store.errors import StoreError

# The offline notice has its style inside it, and the service worker fetches under this policy.
_NO_SCRIPTS = (
    "default-src 'none'; style-src 'unsafe-inline'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# A worker is bound by its own file's policy, and not by its page's.
_RUNS_PYTHON = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"
# Python asks the system, and Windows may call a script text/plain, which browsers refuse.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


def client_folder() -> Path:
    """KOZYR_CLIENT lets a contributor serve a client built somewhere else."""
    return Path(os.environ.get("KOZYR_CLIENT") or Path(__file__).parents[1] / "client")


def release_of(folder: Path) -> str:
    """The page names every script and style by its content, so its hash covers them too."""
    page = (folder / "index.html").read_bytes()
    return hashlib.sha256(page + offline.python_digest()).hexdigest()[:12]


def _pages_in(folder: Path) -> re.Pattern[str]:
    """The build lists the client's addresses. In one, `:name` stands for any id."""
    addresses = json.loads((folder / "pages.json").read_bytes())
    patterns = (re.sub(r":\w+", lambda _: r"[\w-]+", re.escape(each)) for each in addresses)
    return re.compile("|".join(patterns))


def _policy(request: Request) -> str:
    # Safari 15 does not count a page's own sockets as 'self'.
    urls = (str(request.base_url), request.app.state.context.addresses.public_url)
    sockets = " ".join(url.replace("http", "ws", 1) for url in urls if url)
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "manifest-src 'self'; worker-src 'self'; img-src 'self' data: blob:; "
        f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


class ClientFiles(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder)
        for ending, media_type in _TYPES.items():
            mimetypes.add_type(media_type, ending)
        page = (folder / "index.html").read_text(encoding="utf-8")
        self._page = page.replace("{{release}}", release_of(folder))
        self._pages = _pages_in(folder)
        self._previews = Previews(folder)

    async def get_response(self, path: str, scope: Scope) -> Response:
        path, request = path.replace(os.sep, "/"), Request(scope)
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405)
        if self._pages.fullmatch("/" if path in (".", "index.html") else f"/{path}"):
            return self._page_response(request, 200, await self._preview(request, path))
        try:
            response = await super().get_response(path, scope)
        except (HTTPException, ValueError):
            if "text/html" in request.headers.get("accept", ""):
                return self._page_response(request, 404)
            raise HTTPException(404) from None
        hashed = path.startswith("assets/")
        response.headers["Cache-Control"] = offline.FOR_EVER if hashed else "no-cache"
        if path.startswith("assets/python-worker-"):
            response.headers["Content-Security-Policy"] = _RUNS_PYTHON
        return response

    async def _preview(self, request: Request, path: str) -> str:
        context = request.app.state.context
        if path.startswith("t/"):
            with suppress(Refusal, StoreError):  # The page itself will say what is wrong.
                table = (await context.club.table(path[2:])).table
                return self._previews.tags(table, context.addresses.for_friends(request))
        return ""

    def _page_response(self, request: Request, status: int, preview: str = "") -> Response:
        headers = {
            "Cache-Control": "no-cache",
            "Content-Security-Policy": _policy(request),
            "Referrer-Policy": "same-origin",  # A table's address is its only lock.
        }
        return HTMLResponse(self._page.replace("</head>", f"{preview}</head>"), status, headers)


class CurrentClientsOnly:
    """Our pages name their release with each call. One from another is told to reload itself."""

    def __init__(self, app: ASGIApp, release: str) -> None:
        self._app = app
        self._accepted = (b"", release.encode())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        named = dict(scope.get("headers", ())).get(b"kozyr-release", b"")
        if scope["type"] != "http" or named in self._accepted:
            await self._app(scope, receive, send)
            return
        error = {"code": "stale_client", "message": "The club has been updated. Reload the page."}
        await JSONResponse({"error": error}, 409)(scope, receive, send)


class OnlyPagesRunScripts:
    """No other reply can be made to act as a page, whatever a player has put in it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def say(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Content-Security-Policy", _NO_SCRIPTS)
                headers["X-Content-Type-Options"] = "nosniff"
            await send(message)

        await self._app(scope, receive, say if scope["type"] == "http" else send)


def serve_client(app: FastAPI, folder: Path) -> None:
    """As the router's fallback, so that a wrong method on an API route is still a 405."""
    app.add_middleware(CurrentClientsOnly, release=release_of(folder))
    app.add_middleware(OnlyPagesRunScripts)
    app.include_router(atlas.router)
    files, no_route = GZipMiddleware(ClientFiles(folder), compresslevel=6), app.router.default

    async def fallback(scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        await (files if is_page else no_route)(scope, receive, send)

    app.router.default = fallback
