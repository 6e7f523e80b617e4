"""The record of a match that is over. It reveals every card and the shuffle's secret."""

from typing import NotRequired, TypedDict

from kozyr.club.table.seat import Seat
from kozyr.club.table.state import Status, Table
from kozyr.rules.schemas import Position

FORMAT = 1


class RecordPlayer(TypedDict):
    name: str | None
    bot: str | None
    from_deal: NotRequired[int]
    """The deal at which this person took the seat over, from a bot or by a claim."""


class RecordShuffle(TypedDict):
    commitment: str
    secret: str
    entropy: list[str]


class RecordBotTurn(TypedDict):
    deal_number: int
    action_index: int
    level: str


class RecordRound(TypedDict):
    """Of a table that ends after so many deals, and not at a target."""

    first_board: int | None


class Record(TypedDict):
    format: int
    status: Status
    players: list[RecordPlayer]
    shuffle: RecordShuffle
    deals: list[Position]
    bot_turns: list[RecordBotTurn]
    round: NotRequired[RecordRound]
    prepared: NotRequired[int]
    """So many of the first deals came from another match or a lesson, and not from the shuffle."""


def _player(seat: Seat) -> RecordPlayer:
    if seat.person is None:
        return {"name": None, "bot": seat.bot}
    player: RecordPlayer = {"name": seat.shown_name, "bot": None}
    return {**player, "from_deal": seat.from_deal} if seat.from_deal > 1 else player


def players_at(table: Table) -> list[RecordPlayer]:
    return [_player(seat) for seat in table.seats]


def record_of(table: Table) -> Record:
    """Of a table that `Replays.revealed` has given."""
    record: Record = {
        "format": FORMAT,
        "status": table.status,
        "players": players_at(table),
        "shuffle": {
            "commitment": table.commitment,
            "secret": table.opened.secret,
            "entropy": table.entropy,
        },
        "deals": [deal.position() for deal in table.deals],
        "bot_turns": [
            {"deal_number": number, "action_index": index, "level": level}
            for number, index, level, _ in table.bot_turns
        ],
    }
    if (terms := table.opened.round) and terms.deals:
        record["round"] = {"first_board": terms.first_board}
    if (practice := table.opened.practice) and practice.prepared:
        record["prepared"] = practice.prepared
    return record
