"""Writing a table's `State` in JSON for each viewer, and no part of it more often than needed.

A part is shared between viewers only if a spectator could be given it.
"""

from collections.abc import Mapping, Sequence

import msgspec

from kozyr.club.states import EndedDeal, moment_of, personal_to, scores_on, setting_of
from kozyr.club.table import Table
from kozyr.rules.table_view import Onlooker, SeenMove, summary_of
from kozyr.store.heartbeat import Outage

SHEET_ROWS = 100

_encode = msgspec.json.Encoder().encode


def _inside(part: Mapping[str, object] | Sequence[object]) -> bytes:
    """As JSON without its brackets, to be joined to other parts."""
    return _encode(part)[1:-1]


_NO_SCORES = _inside(scores_on([]))
_NO_CHOICES: dict[str, object] = {"legal": [], "refusals": {}, "early_calls": []}


class _Viewer(msgspec.Struct, gc=False):
    """One viewer's own parts."""

    seat: int | None
    personal: bytes
    as_dealt: bytes = b""
    """Empty if they have no view."""
    actions: bytes = b""
    moves: bytes = b""
    """As far as the last secret call, and the same for `actions`."""


class Teller:
    def __init__(self) -> None:
        self._table: Table
        self._arrangement: tuple[object, ...] = ()
        self._viewers: dict[str | None, _Viewer] = {}
        self._sheet: list[EndedDeal] = []
        self._deal_number = 0
        self._onlooker: Onlooker
        self._setting = self._scores = self._moment = self._announced = self._on_the_table = b""
        self._actions = self._moves = self._comma = b""
        """The deal's since its last secret call."""
        self._in_hand: dict[int | None, bytes] = {}

    def look(self, table: Table, connected: frozenset[str], outages: list[Outage]) -> None:
        """At the table as it is now, which is never earlier than at the last look."""
        self._table, self._moment = table, _inside(moment_of(table, outages))
        arrangement = (table.arranged_version, table.seats, table.to_act is None, connected)
        if arrangement != self._arrangement:
            self._arrangement, self._viewers, self._in_hand = arrangement, {}, {}
            self._setting = _inside(setting_of(table, connected))
            self._fill_sheet(table)
        if table.deals:
            self._follow(table)

    def state_for(self, person: str | None) -> bytes:
        """As at the last look."""
        viewer = self._viewers.get(person) or self._meet(person)
        if not viewer.as_dealt:
            return b'{%b,%b,%b,"view":null}' % (self._setting, viewer.personal, self._moment)
        in_hand = self._in_hand.get(viewer.seat) or self._look_in_hand(viewer.seat)
        parts = (
            b"{", self._setting, b",", viewer.personal, b",", self._moment, b',"view":{',
            self._announced, b",", self._on_the_table, b",", viewer.as_dealt, b",", in_hand,
            b',"actions":[', viewer.actions, self._actions,
            b'],"moves":[', viewer.moves, self._moves, b"]}}",
        )  # fmt: skip
        return b"".join(parts)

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
        self._scores = _inside(scores_on(self._sheet))

    def _follow(self, table: Table) -> None:
        if len(table.deals) != self._deal_number:
            self._deal_number, self._onlooker = len(table.deals), Onlooker(table.deals[-1])
            self._announced = _inside(self._onlooker.as_announced())
            self._actions = self._moves = self._comma = b""
        onlooker = self._onlooker
        open_from, moves = onlooker.open_from, onlooker.follow(table.deals[-1])
        if onlooker.open_from != open_from:
            self._viewers, self._in_hand = {}, {}
            self._actions, self._moves, self._comma = b"", b"", b","
            moves = onlooker.moves(None)[onlooker.open_from :]
        for move in moves:
            self._note(move)
        if moves:
            self._in_hand.pop(table.to_act, None)
        on_the_table = onlooker.on_the_table()
        on_the_table["to_act"] = table.to_act
        self._on_the_table = _inside(on_the_table)

    def _note(self, move: SeenMove) -> None:
        self._actions += self._comma + _encode(move["action"])
        self._moves += self._comma + _encode(move)
        self._comma = b","
        if "winning" in move:
            self._in_hand.pop(move["seat"], None)
        else:
            self._in_hand.clear()

    def _look_in_hand(self, seat: int | None) -> bytes:
        in_hand = self._onlooker.in_hand(seat)
        self._in_hand[seat] = _inside(in_hand | _NO_CHOICES if self._table.abandoned else in_hand)
        return self._in_hand[seat]

    def _meet(self, person: str | None) -> _Viewer:
        table = self._table
        seat, is_shown = table.seat_shown_to(person), table.may_watch(person)
        scores = self._scores if is_shown else _NO_SCORES
        viewer = _Viewer(seat, b"%b,%b" % (scores, _inside(personal_to(person, table))))
        if is_shown and table.deals:
            viewer.as_dealt = _inside(self._onlooker.as_dealt(seat))
            if open_from := self._onlooker.open_from:
                moves = self._onlooker.moves(seat)[:open_from]
                viewer.actions = _inside([move["action"] for move in moves])
                viewer.moves = _inside(moves)
        self._viewers[person] = viewer
        return viewer
