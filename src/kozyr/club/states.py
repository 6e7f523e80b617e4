"""What one viewer is told about a table. It is built from what they may see, and nothing else."""

from collections.abc import Container
from typing import Literal, TypedDict

from kozyr.club.clock import now
from kozyr.club.events import Pace
from kozyr.club.pacing import cards_sorted_at, turn_deadline
from kozyr.club.table import Seat, Status, Table
from kozyr.rules.options import OptionValue
from kozyr.rules.table_view import DealSummary, TableView
from kozyr.store.heartbeat import Outage


class SeatState(TypedDict):
    kind: Literal["person", "bot", "open", "held"]
    name: str
    bot: str | None
    """The level of the bot that plays here. In a person's seat it is standing in."""
    connected: bool
    claim: int | None
    """The id of a request to take this seat over from another browser."""
    person: str | None
    avatar: str
    rating: int | None
    bot_account: bool
    booked: bool
    """A person will take this bot's seat at the next deal."""


class You(TypedDict):
    seat: int | None
    host: bool
    held_seat: int | None
    claimed_seat: int | None
    booked_seat: int | None
    partner_key: str | None
    """Lets a friend into the seat that the viewer is keeping."""


class EndedDeal(DealSummary):
    deal_number: int


class SeatReclaimed(TypedDict):
    version: int
    seat: int
    approved_by: int


class Rematch(TypedDict):
    table: str
    seat: int | None


class RoundState(TypedDict):
    tournament: str
    number: int
    deals: int | None
    duplicate: bool
    revealed: bool


class PracticeState(TypedDict):
    lesson: bool
    prepared: int
    """So many of the first deals were not shuffled at this table."""


class Setting(TypedDict):
    """The same for every viewer, and until something besides the play happens."""

    type: Literal["state"]
    commitment: str
    game: str
    options: dict[str, OptionValue]
    pace: Pace
    turn_seconds: float | None
    reserve_seconds: float
    public: bool
    rated: bool
    spectators: bool
    seats: list[SeatState]
    reclaimed: list[SeatReclaimed]
    rematch: Rematch | None
    round: RoundState | None
    practice: PracticeState | None
    """Set at a table with hints, which counts for no rating or statistic."""


class Stage(TypedDict):
    status: Status
    deal_number: int


class Scores(TypedDict):
    previous_deal: EndedDeal | None
    sheet: list[EndedDeal]
    """The latest deals that have ended, oldest first."""


class Personal(TypedDict):
    you: You
    phrases_only: bool
    """The viewer may not type in the chat just now."""


class Moment(TypedDict):
    version: int
    pause_ms: int
    """What is left of the dealing and the sorting pause."""
    clock_ms: int | None
    reserve_ms: int
    """How much of `clock_ms` is the player's reserve."""


class State(Setting, Stage, Scores, Personal, Moment):
    view: TableView | None


def _kind(seat: Seat) -> Literal["person", "bot", "open", "held"]:
    if seat.is_open:
        return "open" if seat.is_free else "held"
    return "person" if seat.person else "bot"


def seat_state(seat: Seat, connected: Container[str]) -> SeatState:
    return {
        "kind": _kind(seat),
        "name": seat.name,
        "bot": seat.bot,
        "connected": seat.person is not None and seat.person in connected,
        "claim": seat.claim.version if seat.claim else None,
        "person": seat.person,
        "avatar": seat.badge.avatar,
        "rating": seat.badge.rating,
        "bot_account": seat.badge.bot_account,
        "booked": seat.booking is not None,
    }


def you_at(table: Table, person: str | None) -> You:
    you: You = {
        "seat": table.seat_shown_to(person),
        "host": person == table.host and not table.opened.matched,
        "held_seat": None,
        "claimed_seat": None,
        "booked_seat": table.booked_by(person),
        "partner_key": None,
    }
    for index, seat in enumerate(table.seats if person else ()):
        if seat.held_for == person:
            you["held_seat"] = index
        if seat.claim and seat.claim.person == person:
            you["claimed_seat"] = index
        if seat.kept and seat.kept.by == person:
            you["partner_key"] = seat.kept.key
    return you


def round_state(table: Table) -> RoundState | None:
    if (terms := table.opened.round) is None:
        return None
    return {
        "tournament": terms.tournament,
        "number": terms.number,
        "deals": terms.deals,
        "duplicate": table.is_duplicate,
        "revealed": table.revealed,
    }


def _practice(table: Table) -> PracticeState | None:
    if (practice := table.opened.practice) is None:
        return None
    return {"lesson": bool(practice.lesson), "prepared": practice.prepared}


def setting_of(table: Table, connected: Container[str]) -> Setting:
    opened, rematch = table.opened, table.rematch
    return {
        "type": "state",
        "commitment": table.commitment,
        "game": opened.game,
        "options": opened.options,
        "pace": opened.pace,
        "turn_seconds": opened.turn_seconds,
        "reserve_seconds": opened.reserve_seconds,
        "public": opened.public,
        "rated": table.is_rated,
        "spectators": opened.spectators,
        "seats": [seat_state(seat, connected) for seat in table.seats],
        "round": round_state(table),
        "practice": _practice(table),
        "reclaimed": [
            {"version": version, "seat": seat, "approved_by": approver}
            for version, seat, approver in table.reclaimed[-len(table.seats) :]
        ],
        "rematch": {"table": rematch.table, "seat": table.seat_of(rematch.by)} if rematch else None,
    }


def stage_of(table: Table) -> Stage:
    return {"status": table.status, "deal_number": len(table.deals)}


def scores_on(sheet: list[EndedDeal]) -> Scores:
    return {"previous_deal": sheet[-1] if sheet else None, "sheet": sheet}


def moment_of(table: Table, outages: list[Outage]) -> Moment:
    moment, deadline, seat = now(), turn_deadline(table, outages), table.to_act
    return {
        "version": table.version,
        "pause_ms": max(0, cards_sorted_at(table) - moment) if table.deals else 0,
        "clock_ms": None if deadline is None else max(0, deadline - moment),
        "reserve_ms": 0 if seat is None else table.seats[seat].reserve_ms,
    }
