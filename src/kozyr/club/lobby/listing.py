"""A public table as the lobby shows it."""

from typing import TypedDict

import msgspec

from kozyr.club.table.messages import SeatKind, kind_of
from kozyr.club.table.seat import Seat
from kozyr.club.table.state import Table
from kozyr.rules.options import OptionValue


class LobbySeat(TypedDict):
    kind: SeatKind
    name: str
    person: str | None
    rating: int | None
    booked: bool


class LobbyLine(TypedDict):
    id: str
    game: str
    options: dict[str, OptionValue]
    started: bool
    seats: list[LobbySeat]
    turn_seconds: float | None
    rated: bool
    ratings: tuple[int, int] | None
    spectators: bool
    matched: bool


def _lobby_seat(seat: Seat) -> LobbySeat:
    return {
        "kind": kind_of(seat),
        "name": seat.shown_name,
        "person": seat.person,
        "rating": seat.badge.rating,
        "booked": seat.booking is not None,
    }


def line_of(table: Table) -> str:
    opened = table.opened
    line: LobbyLine = {
        "id": table.id,
        "game": opened.game,
        "options": opened.options,
        "started": bool(table.deals),
        "seats": list(map(_lobby_seat, table.seats)),
        "turn_seconds": opened.turn_seconds,
        "rated": table.is_rated,
        "ratings": opened.ratings,
        "spectators": opened.spectators,
        "matched": opened.matched,
    }
    return msgspec.json.encode(line).decode()


def is_shown(line: LobbyLine) -> bool:
    """Nobody else may sit down at a matched table before it starts."""
    return line["started"] or not line["matched"]


def has_room(line: LobbyLine) -> bool:
    """An open seat, or a bot's that a person can take over."""
    wanted = "bot" if line["started"] else "open"
    return any(seat["kind"] == wanted and not seat["booked"] for seat in line["seats"])
