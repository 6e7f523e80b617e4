"""Writing a table's `State` in JSON for each viewer, and no part of it more often than needed.

A part is shared between viewers only if a spectator could be given it.
"""

from collections.abc import Mapping, Sequence

import msgspec

from kozyr.club.table.messages import EndedDeal, moment_of, scores_on, setting_of, stage_of, you_at
from kozyr.club.table.state import Table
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
    ending: bytes = b""
    """Of their state, from their hand on."""
    secrets: tuple[bytes, bytes] | None = None
    """The actions and the moves as far as the deal's last secret call, if it has had one."""


class Teller:
    __slots__ = (
        "_actions", "_announced", "_arrangement", "_beginning", "_comma", "_head",
        "_moment", "_moves", "_on_the_table", "_onlooker", "_scores", "_setting", "_sheet",
        "_stage", "_staged", "_table", "_viewers", "_yous",
    )  # fmt: skip

    def __init__(self) -> None:
        self._table: Table
        self._arrangement: tuple[object, ...] = ()
        self._staged = (0, True)
        """The number of the deal, and whether nobody is to act."""
        self._viewers: dict[str | None, _Viewer] = {}
        self._yous: dict[str | None, bytes] = {}
        self._sheet: list[EndedDeal] = []
        self._onlooker: Onlooker
        self._setting = self._stage = self._moment = self._announced = self._on_the_table = b""
        self._scores = _NO_SCORES
        self._head = b""
        """What follows the moment in a state with a view: it is shared, and no card changes it."""
        self._beginning = b""
        """All that comes before a viewer's `ending`, unless the deal has had a secret call."""
        self._actions = self._moves = self._comma = b""
        """The deal's since its last secret call."""

    def look(self, table: Table, connected: frozenset[str], outages: list[Outage]) -> None:
        """At the table as it is now, which is never earlier than at the last look."""
        self._table, self._moment = table, _encode(moment_of(table, connected, outages))[:-1]
        if (arrangement := (table.arranged_version, table.seats, connected)) != self._arrangement:
            self._arrangement, self._yous = arrangement, {}
            self._setting = _inside(setting_of(table, connected))
            self._set_stage(table)
        elif (len(table.deals), table.to_act is None) != self._staged:
            self._set_stage(table)
        if table.deals:
            self._follow(table)

    def state_for(self, person: str | None) -> bytes:
        """As at the last look."""
        viewer = self._viewers.get(person) or self._meet(person)
        if not viewer.as_dealt:
            return self._moment + viewer.ending
        return (self._begin(*viewer.secrets) if viewer.secrets else self._beginning) + viewer.ending

    def forget(self, person: str | None) -> None:
        self._viewers.pop(person, None)
        self._yous.pop(person, None)

    def _set_stage(self, table: Table) -> None:
        is_new_deal = len(table.deals) != self._staged[0]
        self._staged = (len(table.deals), table.to_act is None)
        self._viewers = {}
        self._stage = _inside(stage_of(table))
        self._fill_sheet(table)
        if is_new_deal:
            self._onlooker = Onlooker(table.deals[-1])
            self._announced = _inside(self._onlooker.as_announced())
            self._actions = self._moves = self._comma = b""
        parts = (self._setting, self._stage, self._scores, self._announced)
        self._head = b',%b,%b,%b,"view":{%b,' % parts

    def _fill_sheet(self, table: Table) -> None:
        last = self._sheet[-1]["deal_number"] if self._sheet else 0
        first = max(last, len(table.deals) - SHEET_ROWS)
        ended: list[EndedDeal] = [
            {"deal_number": number, **summary_of(deal)}
            for number, deal in enumerate(table.deals[first:], first + 1)
            if deal.result
        ]
        oldest = len(table.deals) - SHEET_ROWS + 1
        if ended or oldest > 1:
            self._sheet = [row for row in self._sheet + ended if row["deal_number"] >= oldest]
            self._scores = _inside(scores_on(self._sheet))

    def _follow(self, table: Table) -> None:
        onlooker = self._onlooker
        open_from, moves = onlooker.open_from, onlooker.follow(table.deals[-1])
        if onlooker.open_from != open_from:
            self._viewers = {}
            self._actions, self._moves, self._comma = b"", b"", b","
            moves = onlooker.moves(None)[onlooker.open_from :]
        for move in moves:
            self._actions += self._comma + _encode(move["action"])
            self._moves += self._comma + _encode(move)
            self._comma = b","
        if moves:
            self._look_in_hands(moves)
        on_the_table = onlooker.on_the_table()
        on_the_table["to_act"] = table.to_act
        self._on_the_table = _inside(on_the_table)
        self._beginning = self._begin()

    def _begin(self, actions: bytes = b"", moves: bytes = b"") -> bytes:
        parts = (
            self._moment, self._head, self._on_the_table,
            b',"actions":[', actions, self._actions, b'],"moves":[', moves, self._moves,
        )  # fmt: skip
        return b"".join(parts)

    def _look_in_hands(self, moves: Sequence[SeenMove]) -> None:
        """One card changes only its player's hand, and the next player's choices."""
        is_one_card = len(moves) == 1 and "winning" in moves[0]
        seats = (moves[0]["seat"], self._table.to_act)
        for viewer in self._viewers.values():
            if viewer.as_dealt and (viewer.seat in seats or not is_one_card):
                self._look_in_hand(viewer)

    def _look_in_hand(self, viewer: _Viewer) -> None:
        in_hand = self._onlooker.in_hand(viewer.seat)
        own = _encode(in_hand | _NO_CHOICES if self._table.abandoned else in_hand)[1:]
        viewer.ending = viewer.as_dealt + own + viewer.personal

    def _meet(self, person: str | None) -> _Viewer:
        table = self._table
        seat, is_shown = table.seat_shown_to(person), table.may_watch(person)
        if person not in self._yous:
            self._yous[person] = _encode(you_at(table, person))
        phrases_only = _encode(table.allows_phrases_only(person))
        personal = b',"you":%b,"phrases_only":%b}' % (self._yous[person], phrases_only)
        viewer = self._viewers[person] = _Viewer(seat, personal)
        if is_shown and table.deals:
            viewer.as_dealt = b"],%b," % _inside(self._onlooker.as_dealt(seat))
            self._look_in_hand(viewer)
            if open_from := self._onlooker.open_from:
                moves = self._onlooker.moves(seat)[:open_from]
                viewer.secrets = _inside([move["action"] for move in moves]), _inside(moves)
        else:
            scores = self._scores if is_shown else _NO_SCORES
            parts = (self._setting, self._stage, scores, personal)
            viewer.ending = b',%b,%b,%b,"view":null%b' % parts
        return viewer
