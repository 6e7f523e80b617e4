"""Building each viewer's `State`, and no part of it more often than needed.

A part is shared between viewers only if a spectator could be given it. None is ever changed once
it has been handed out, so two states can be compared.
"""

from typing import Any, cast

from kozyr.club.table.messages import (
    EndedDeal,
    State,
    You,
    moment_of,
    scores_on,
    setting_of,
    stage_of,
    you_at,
)
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.state import Table
from kozyr.rules.table_view import TableView, ViewBuilder, summary_of
from kozyr.store.heartbeat import Outage

SHEET_ROWS = 100

_NO_CHOICES: dict[str, Any] = {"legal": [], "refusals": [], "early_calls": []}


class StateBuilder:
    def __init__(self, pacing: Pacing) -> None:
        self._pacing = pacing
        self._table: Table
        self._arrangement: tuple[object, ...] = ()
        self._setting: dict[str, object] = {}
        self._shared: dict[str, object] = {}
        self._yous: dict[str | None, You] = {}
        self._sheet: list[EndedDeal] = []
        self._deal_number = 0
        self._views: ViewBuilder

    def look(
        self, table: Table, connected: frozenset[str], outages: list[Outage], moment: int
    ) -> None:
        """At the table as it is now, which is never earlier than at the last look."""
        self._table = table
        if (arrangement := (table.arranged_version, table.seats, connected)) != self._arrangement:
            self._arrangement, self._yous = arrangement, {}
            self._setting = {**setting_of(table, connected)}
        timing = moment_of(table, connected, outages, self._pacing, moment)
        self._shared = {**self._setting, **stage_of(table), **timing}
        if table.deals:
            self._follow_the_deal(table)
            self._fill_sheet(table)

    def state_for(self, person: str | None) -> State:
        """As at the last look."""
        table, is_shown = self._table, self._table.may_watch(person)
        if person not in self._yous:
            self._yous[person] = you_at(table, person)
        state = {
            **self._shared,
            **scores_on(self._sheet if is_shown else []),
            "you": self._yous[person],
            "phrases_only": table.allows_phrases_only(person),
            "view": self._view_for(person) if is_shown and table.deals else None,
        }
        return cast(State, state)

    def forget(self, person: str | None) -> None:
        self._yous.pop(person, None)

    def _view_for(self, person: str | None) -> TableView:
        view = self._views.view(self._table.seat_shown_to(person))
        if self._table.abandoned:
            return cast(TableView, {**view, **_NO_CHOICES, "to_act": None})
        return view

    def _follow_the_deal(self, table: Table) -> None:
        if len(table.deals) == self._deal_number:
            self._views.follow(table.deals[-1])
        else:
            self._deal_number, self._views = len(table.deals), ViewBuilder(table.deals[-1])

    def _fill_sheet(self, table: Table) -> None:
        last = self._sheet[-1]["deal_number"] if self._sheet else 0
        left_off = len(table.deals) - SHEET_ROWS
        first = max(last, left_off)
        ended: list[EndedDeal] = [
            {"deal_number": number, **summary_of(deal)}
            for number, deal in enumerate(table.deals[first:], first + 1)
            if deal.result
        ]
        if ended or left_off > 0:
            self._sheet = [row for row in self._sheet + ended if row["deal_number"] > left_off]
