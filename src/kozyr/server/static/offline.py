"""What a browser keeps in order to play without the club: the client, and our own Python."""

import hashlib
import io
import json
import math
from functools import cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel

from kozyr.server.context import TheContext

router = APIRouter()

FOR_EVER = "max-age=31536000, immutable"
_PACKAGE = Path(__file__).parents[2]
_WANTED = (
    "__init__.py",
    "rules/**/*.py",
    "bots/**/*.py",
    "bots/**/*.jsonl",
    "puzzles/*.py",
    "offline/*.py",
)
_NEEDS_NUMBA = {"search", "expert", "arena"}


class KeptFile(BaseModel):
    url: str
    size: int
    download: int
    """Its size on the way, compressed."""


@cache
def _sources() -> dict[str, bytes]:
    found = sorted(path.relative_to(_PACKAGE) for each in _WANTED for path in _PACKAGE.glob(each))
    wanted = (path for path in found if _NEEDS_NUMBA.isdisjoint(path.parts))
    return {f"kozyr/{path.as_posix()}": (_PACKAGE / path).read_bytes() for path in wanted}


@cache
def python_digest() -> bytes:
    return hashlib.sha256(b"".join(_sources().values())).digest()


@cache
def _zipped() -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, source in _sources().items():
            archive.writestr(ZipInfo(name), source, ZIP_DEFLATED)
    return packed.getvalue()


@router.get("/api/web/offline")
def files_to_keep(context: TheContext) -> list[KeptFile]:
    """The build lists the client's: see web/build/offline.ts."""
    size = len(_zipped())
    python = KeptFile(url=f"/assets/kozyr-{context.release}.zip", size=size, download=size)
    built = json.loads((context.client / "offline.json").read_bytes())
    return [python, *map(KeptFile.model_validate, built)]


@router.get("/api/web/offline/megabytes")
def megabytes_to_download(context: TheContext) -> int:
    return math.ceil(sum(each.download for each in files_to_keep(context)) / 1e6)


@router.get("/assets/kozyr-{release}.zip", include_in_schema=False)
def own_python(release: str, context: TheContext) -> Response:
    if release != context.release:
        raise HTTPException(404)
    return Response(_zipped(), media_type="application/zip", headers={"Cache-Control": FOR_EVER})
