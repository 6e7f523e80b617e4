"""When the server takes its own next step, in milliseconds.

Timing is a view too: no wait here depends on anybody's cards.
"""

from dataclasses import dataclass

from kozyr.club.table.outages import refunded
from kozyr.club.table.slow import played_for_them
from kozyr.club.table.state import Table
from kozyr.rules.moves import Move
from kozyr.rules.table_view import in_sorting_pause, last_move
from kozyr.store.heartbeat import Outage


def is_alone(table: Table) -> bool:
    return len(table.playing_people) == 1


@dataclass(frozen=True)
class Pacing:
    drawing_lots: int = 2_000
    dealing: int = 2_800
    sorting: int = 5_000
    thinking: int = 800
    passing: int = 100
    watching_a_trick: int = 1_500
    hearing_a_call: int = 900
    each_further_card: int = 300
    """Of several that are laid at once."""
    each_draw: int = 150
    reading_the_result: int = 8_000
    between_deals_alone: int = 2_000
    """A player alone among bots dismisses the result in their own time, so the cards are ready."""
    idle: int = 60_000
    """Where there is no clock, before the others may warn somebody."""
    idle_host: int = 300_000
    warning: int = 20_000

    def cards_sorted_at(self, table: Table) -> int:
        """The end of the dealing, and of the pause in which players prepare their secret calls."""
        if table.opened.pace == "instant":
            return table.dealt_at
        lots = self.drawing_lots if len(table.deals) == 1 else 0
        sorting = self.sorting if in_sorting_pause(table.deals[-1]) and not is_alone(table) else 0
        return table.dealt_at + lots + self.dealing + sorting

    def _watching(self, move: Move | None) -> int:
        if move is None or move.quiet:
            return 0
        if not (laid := len(move.laid)):
            return self.hearing_a_call
        wait = self.each_further_card * (laid - 1)
        if move.won:
            return wait + self.watching_a_trick + self.each_draw * len(move.draws)
        return wait + self.hearing_a_call if move.takes_cards_back else wait

    def _turn_begins_at(self, table: Table) -> int:
        if table.opened.pace == "instant":
            return table.moved_at
        watching = self._watching(last_move(table.deals[-1]))
        return max(self.cards_sorted_at(table), table.moved_at + watching)

    def turn_deadline(self, table: Table, outages: list[Outage]) -> int | None:
        """When the person to act runs out of time, if there is a clock."""
        seconds = table.opened.turn_seconds
        if (
            seconds is None
            or table.resting
            or (seat := table.to_act) is None
            or table.seats[seat].bot
        ):
            return None
        allowed = round(seconds * 1000) + table.seats[seat].reserve_ms
        return refunded(table.moved_at, self._turn_begins_at(table) + allowed, outages)

    def step_due_at(self, table: Table, outages: list[Outage]) -> int | None:
        seat, instant = table.to_act, table.opened.pace == "instant"
        if table.hurry:
            return table.hurry.at + self.warning
        if table.resting:
            return None
        if seat is not None and not table.seats[seat].bot and not played_for_them(table):
            return self.turn_deadline(table, outages)
        if table.status != "playing":
            return None
        if instant:
            return table.moved_at
        if seat is None:
            unhurried = is_alone(table) and table.opened.turn_seconds is None
            pause = self.between_deals_alone if unhurried else self.reading_the_result
            return max(table.moved_at, table.dealt_at + self.dealing) + pause
        return self._turn_begins_at(table) + (
            self.passing if in_sorting_pause(table.deals[-1]) else self.thinking
        )
