"""The court figures of the Russian Atlas deck, where the host has Debian's gnome-cards-data.

That art is under the GPL, so it is read from the host and never shipped with the club.
"""

import gzip
import json
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fastapi import APIRouter, Response

router = APIRouter(prefix="/api/web")

# The sheet has a row for each suit and a column for each rank, from the ace.
_ROWS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_COLUMNS = {"J": ("jack", 10), "Q": ("queen", 11), "K": ("king", 12)}
_CARD_WIDTH, _CARD_HEIGHT = 362, 542
# The frame inside a card's own indices, which the client replaces with larger ones.
_INSET_ACROSS, _INSET_DOWN = 46, 30
_REFERENCE = re.compile(r"^#(.+)|url\(#(.+?)\)")


def _sheet_path() -> Path:
    return Path(os.environ.get("KOZYR_ATLAS") or "/usr/share/aisleriot/cards/atlasnye.svgz")


def _without_namespaces(sheet: Element) -> Element:
    for shape in sheet.iter():
        shape.tag = shape.tag.rpartition("}")[2]
        shape.attrib = {name.rpartition("}")[2]: value for name, value in shape.attrib.items()}
    return sheet


def _references(shape: Element) -> Iterator[str]:
    for part in shape.iter():
        for name, value in part.attrib.items():
            if (name == "href" or "url(" in value) and (found := _REFERENCE.search(value)):
                yield found[1] or found[2]


def _borrowed(card: Element, by_id: dict[str | None, Element]) -> Element:
    """The shapes from elsewhere on the sheet that this card is drawn with."""
    definitions, wanted = Element("defs"), list(_references(card))
    held = {part.get("id") for part in card.iter()}
    while wanted:
        if (name := wanted.pop()) not in held:
            definitions.append(by_id[name])
            held.update(part.get("id") for part in by_id[name].iter())
            wanted.extend(_references(by_id[name]))
    return definitions


def _picture(card: Element) -> Element:
    """The card's groups and their mirror images. Its loose shapes are indices and pips."""
    groups = {f"#{part.get('id')}" for part in card if part.tag == "g"}
    picture = Element("g", card.attrib)
    picture.extend(part for part in card if part.tag in ("g", "rect") or part.get("href") in groups)
    return picture


def _figure(by_id: dict[str | None, Element], rank: str, suit: str) -> str:
    name, column = _COLUMNS[rank]
    card = _picture(by_id[f"{_ROWS[suit]}_{name}"])
    left, top = column * _CARD_WIDTH, list(_ROWS).index(suit) * _CARD_HEIGHT
    size = f"{_CARD_WIDTH - 2 * _INSET_ACROSS} {_CARD_HEIGHT - 2 * _INSET_DOWN}"
    box = f"{left + _INSET_ACROSS} {top + _INSET_DOWN} {size}"
    figure = Element("svg", viewBox=box, preserveAspectRatio="none")
    figure.extend([_borrowed(card, by_id), card])
    return ElementTree.tostring(figure, encoding="unicode")


@cache
def _figures() -> bytes | None:
    """Compressed JSON with a drawing for each court card, or None without a usable sheet."""
    try:
        drawing = gzip.decompress(_sheet_path().read_bytes())
        by_id = {
            part.get("id"): part for part in _without_namespaces(ElementTree.XML(drawing)).iter()
        }
        figures = {rank + suit: _figure(by_id, rank, suit) for rank in _COLUMNS for suit in _ROWS}
    except (OSError, EOFError, KeyError, ElementTree.ParseError):
        return None
    return gzip.compress(json.dumps(figures).encode())


@router.get("/decks")
def extra_decks() -> list[str]:
    return ["atlas"] if _figures() else []


@router.get("/atlas")
def atlas_figures() -> Response:
    if figures := _figures():
        headers = {"Content-Encoding": "gzip", "Cache-Control": "max-age=86400"}
        return Response(figures, media_type="application/json", headers=headers)
    return Response(status_code=204)
