"""What one viewer is told about a table. It is built from what they may see, and nothing else."""

from collections.abc import Container, Mapping
from typing import Literal, NamedTuple, TypedDict

import msgspec

from kozyr.club.clock import now
from kozyr.club.events import Pace
from kozyr.club.pacing import cards_sorted_at, turn_deadline
from kozyr.club.table import Seat, Status, Table
from kozyr.rules.options import OptionValue
from kozyr.rules.table_view import DealSummary, Onlooker, TableView, summary_of
from kozyr.store.heartbeat import Outage

SHEET_ROWS = 100

_encode = msgspec.json.Encoder().encode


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
    """The part of a state that stays the same from one card of a deal to the next."""

    type: Literal["state"]
    status: Status
    commitment: str
    deal_number: int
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
    reclaimed: list[SeatReclaimed]
    rematch: Rematch | None
    round: RoundState | None
    practice: PracticeState | None
    """Set at a table with hints, which counts for no rating or statistic."""


class Moment(TypedDict):
    version: int
    pause_ms: int
    """What is left of the dealing and the sorting pause."""
    clock_ms: int | None
    reserve_ms: int
    """How much of `clock_ms` is the player's reserve."""


class State(Setting, Moment):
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


def _setting(
    table: Table, person: str | None, seats: list[SeatState], sheet: list[EndedDeal]
) -> Setting:
    opened, rematch = table.opened, table.rematch
    return {
        "type": "state",
        "status": table.status,
        "commitment": table.commitment,
        "deal_number": len(table.deals),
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
        "seats": seats,
        "you": _you(table, person),
        "sheet": sheet,
        "round": round_state(table),
        "practice": _practice(table),
        "reclaimed": [
            {"version": version, "seat": seat, "approved_by": approver}
            for version, seat, approver in table.reclaimed[-len(table.seats) :]
        ],
        "rematch": {"table": rematch.table, "seat": table.seat_of(rematch.by)} if rematch else None,
    }


def _moment(table: Table, outages: list[Outage]) -> Moment:
    moment, deadline, seat = now(), turn_deadline(table, outages), table.to_act
    return {
        "version": table.version,
        "pause_ms": max(0, cards_sorted_at(table) - moment) if table.deals else 0,
        "clock_ms": None if deadline is None else max(0, deadline - moment),
        "reserve_ms": 0 if seat is None else table.seats[seat].reserve_ms,
    }


def _fields(part: Mapping[str, object]) -> bytes:
    """As JSON without the braces, to be joined to other parts."""
    return _encode(part)[1:-1]


class _Viewer(NamedTuple):
    seat: int | None
    setting: bytes
    as_dealt: bytes | None
    """None if they have no view."""


class Teller:
    """Writes one table's `State` in JSON for each viewer, and no part of it more often than needed.

    A part is shared between viewers only if a spectator could be given it.
    """

    def __init__(self) -> None:
        self._table: Table
        self._arrangement: tuple[object, ...] = ()
        self._viewers: dict[str | None, _Viewer] = {}
        self._seats: list[SeatState] = []
        self._sheet: list[EndedDeal] = []
        self._deal_number = 0
        self._onlooker: Onlooker
        self._moment = self._on_the_table = self._history = b""
        self._actions = self._moves = b""
        """The deal's so far, each after a comma."""

    def look(self, table: Table, connected: frozenset[str], outages: list[Outage]) -> None:
        """At the table as it is now, which is never earlier than at the last look."""
        self._table, self._moment = table, _fields(_moment(table, outages))
        arrangement = (table.arranged_version, table.seats, table.to_act is None, connected)
        if arrangement != self._arrangement:
            self._arrangement, self._viewers = arrangement, {}
            self._seats = [seat_state(seat, connected) for seat in table.seats]
            self._fill_sheet(table)
        if table.deals:
            self._follow(table)

    def state_for(self, person: str | None) -> bytes:
        """As at the last look."""
        seat, setting, as_dealt = self._viewers.get(person) or self._meet(person)
        if as_dealt is None:
            return b'{%b,%b,"view":null}' % (setting, self._moment)
        in_hand = self._onlooker.in_hand(seat)
        if self._table.abandoned:
            in_hand |= {"legal": [], "refusals": {}, "early_calls": []}
        history = self._history or _fields(self._onlooker.history(seat))
        parts = (setting, self._moment, as_dealt, self._on_the_table, history, _fields(in_hand))
        return b'{%b,%b,"view":{%b,%b,%b,%b}}' % parts

    def forget(self, person: str | None) -> None:
        self._viewers.pop(person, None)

    def _fill_sheet(self, table: Table) -> None:
        last = self._sheet[-1]["deal_number"] if self._sheet else 0
        first = max(last, len(table.deals) - SHEET_ROWS)
        for number, deal in enumerate(table.deals[first:], first + 1):
            if deal.result:
                self._sheet.append({"deal_number": number, **summary_of(deal)})
        oldest = len(table.deals) - SHEET_ROWS + 1
        self._sheet = [row for row in self._sheet if row["deal_number"] >= oldest]

    def _follow(self, table: Table) -> None:
        if len(table.deals) != self._deal_number:
            self._deal_number, self._onlooker = len(table.deals), Onlooker(table.deals[-1])
            self._actions = self._moves = b""
        for move in self._onlooker.follow(table.deals[-1]):
            self._actions += b',"%b"' % move["action"].encode()
            self._moves += b"," + _encode(move)
        on_the_table = self._onlooker.on_the_table()
        self._on_the_table = _fields(
            on_the_table | {"to_act": None} if table.abandoned else on_the_table
        )
        history = b'"actions":[%b],"moves":[%b]' % (self._actions[1:], self._moves[1:])
        self._history = b"" if self._onlooker.has_secret_calls else history

    def _meet(self, person: str | None) -> _Viewer:
        table = self._table
        seat, is_shown = table.seat_of(person), table.may_watch(person)
        setting = _fields(_setting(table, person, self._seats, self._sheet if is_shown else []))
        as_dealt = _fields(self._onlooker.as_dealt(seat)) if is_shown and table.deals else None
        viewer = self._viewers[person] = _Viewer(seat, setting, as_dealt)
        return viewer
