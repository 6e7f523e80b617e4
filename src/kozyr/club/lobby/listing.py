"""A public table as the lobby shows it."""

from typing import TypedDict

import msgspec

from kozyr.club.table.messages import SeatState, seat_state
from kozyr.club.table.state import Table
from kozyr.rules.options import OptionValue


class LobbyLine(TypedDict):
    id: str
    game: str
    options: dict[str, OptionValue]
    started: bool
    seats: list[SeatState]
    turn_seconds: float | None
    rated: bool
    ratings: tuple[int, int] | None
    spectators: bool
    matched: bool


def line_of(table: Table) -> str:
    opened = table.opened
    line: LobbyLine = {
        "id": table.id,
        "game": opened.game,
        "options": opened.options,
        "started": bool(table.deals),
        "seats": [seat_state(seat, ()) for seat in table.seats],
        "turn_seconds": opened.turn_seconds,
        "rated": table.is_rated,
        "ratings": opened.ratings,
        "spectators": opened.spectators,
        "matched": opened.matched,
    }
    return msgspec.json.encode(line).decode()


class _Stage(msgspec.Struct):
    started: bool
    matched: bool


def is_shown(stored: str) -> bool:
    """Nobody else may sit down at a matched table before it starts."""
    stage = msgspec.json.decode(stored, type=_Stage)
    return stage.started or not stage.matched


def has_room(line: LobbyLine) -> bool:
    """An open seat, or a bot's that a person can take over."""
    wanted = "bot" if line["started"] else "open"
    return any(seat["kind"] == wanted and not seat["booked"] for seat in line["seats"])
