"""What one viewer is told about a table. It is built from what they may see, and nothing else."""

from collections.abc import Container
from typing import Literal, TypedDict

from kozyr.club.clock import now
from kozyr.club.events import Pace
from kozyr.club.pacing import cards_sorted_at, turn_deadline
from kozyr.club.table import Seat, Status, Table
from kozyr.rules.options import OptionValue
from kozyr.rules.table_view import DealSummary, TableView, summary_of, table_view
from kozyr.store.heartbeat import Outage

SHEET_ROWS = 100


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


class State(TypedDict):
    type: Literal["state"]
    version: int
    status: Status
    commitment: str
    deal_number: int
    view: TableView | None
    previous_deal: EndedDeal | None
    game: str
    options: dict[str, OptionValue]
    pace: Pace
    turn_seconds: float | None
    reserve_seconds: float
    public: bool
    rated: bool
    spectators: bool
    phrases_only: bool
    """The viewer may not type in the chat just now."""
    seats: list[SeatState]
    you: You
    sheet: list[EndedDeal]
    """The latest deals that have ended, oldest first."""
    pause_ms: int
    """What is left of the dealing and the sorting pause."""
    clock_ms: int | None
    reserve_ms: int
    """How much of `clock_ms` is the player's reserve."""
    reclaimed: list[SeatReclaimed]
    rematch: Rematch | None
    round: RoundState | None
    practice: PracticeState | None
    """Set at a table with hints, which counts for no rating or statistic."""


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


def _you(table: Table, person: str | None) -> You:
    you: You = {
        "seat": table.seat_of(person),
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


def _sheet(table: Table) -> list[EndedDeal]:
    first = max(0, len(table.deals) - SHEET_ROWS)
    numbered = enumerate(table.deals[first:], first + 1)
    return [{"deal_number": number, **summary_of(deal)} for number, deal in numbered if deal.result]


def _view(table: Table, seat: int | None) -> TableView | None:
    if not table.deals:
        return None
    view = table_view(table.deals[-1], seat)
    if table.abandoned:
        view.update({"to_act": None, "legal": [], "refusals": {}, "early_calls": []})
    return view


def _round(table: Table) -> RoundState | None:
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


def state_for(
    table: Table, person: str | None, connected: Container[str], outages: list[Outage]
) -> State:
    opened, you, moment = table.opened, _you(table, person), now()
    is_shown = table.may_watch(person)
    sheet = _sheet(table) if is_shown else []
    deadline, rematch = turn_deadline(table, outages), table.rematch
    return {
        "type": "state",
        "version": table.version,
        "status": table.status,
        "commitment": table.commitment,
        "deal_number": len(table.deals),
        "view": _view(table, you["seat"]) if is_shown else None,
        "previous_deal": sheet[-1] if sheet else None,
        "game": opened.game,
        "options": opened.options,
        "pace": opened.pace,
        "turn_seconds": opened.turn_seconds,
        "reserve_seconds": opened.reserve_seconds,
        "public": opened.public,
        "rated": table.is_rated,
        "spectators": opened.spectators,
        "phrases_only": table.allows_phrases_only(person),
        "seats": [seat_state(seat, connected) for seat in table.seats],
        "you": you,
        "sheet": sheet,
        "round": _round(table),
        "practice": _practice(table),
        "pause_ms": max(0, cards_sorted_at(table) - moment) if table.deals else 0,
        "clock_ms": None if deadline is None else max(0, deadline - moment),
        "reserve_ms": 0 if table.to_act is None else table.seats[table.to_act].reserve_ms,
        "reclaimed": [
            {"version": version, "seat": seat, "approved_by": approver}
            for version, seat, approver in table.reclaimed[-len(table.seats) :]
        ],
        "rematch": {"table": rematch.table, "seat": table.seat_of(rematch.by)} if rematch else None,
    }
