"""A person's matches, a page at a time.

A line comes from the table's replayed log, so a page ends early rather than replay too much.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from kozyr.club.learning.practice import successor_of
from kozyr.club.learning.replays import Replays
from kozyr.club.live.live_table import LiveTable
from kozyr.club.matches.lines import MatchLine, line_of_file, line_of_table
from kozyr.club.refusal import Refusal
from kozyr.club.table.events import Opened, read_event
from kozyr.store.own_matches import Found, OwnMatches, Which

A_PAGE = 10
MOST_LOOKED_AT = 100
MOST_ENTRIES = 5_000
"""A page begins no further log after this many. A usual match has a few hundred."""


class MatchPage(Struct, frozen=True):
    matches: list[MatchLine]
    next: tuple[int, str] | None
    """Where the next page begins. There may be one even after a page that is empty."""


def _successor(first_entry: str) -> str | None:
    with suppress(ValueError):  # A damaged log, which its replay will report.
        if isinstance(opened := read_event(first_entry), Opened) and opened.practice:
            return successor_of(opened)
    return None


class MatchPages:
    def __init__(
        self, own: OwnMatches, replays: Replays, table: Callable[[str], Awaitable[LiveTable]]
    ) -> None:
        self._own = own
        self._replays = replays
        self._table = table

    async def page(
        self, person: str, which: Which, before: tuple[int, str] | None = None, most: int = A_PAGE
    ) -> MatchPage:
        found = await self._own.find(person, which, before, MOST_LOOKED_AT + 1)
        replaced = await self._taken_back(found)
        # An earlier release's rules for leaving were different, and what it recorded stands.
        recorded = await self._own.outcomes(person, [each.id for each in found])
        lines: list[MatchLine] = []
        entries = 0
        for count, each in enumerate(found):
            if each.id in replaced and count < MOST_LOOKED_AT:
                continue
            if len(lines) == most or entries >= MOST_ENTRIES or count == MOST_LOOKED_AT:
                return MatchPage(lines, (found[count - 1].at, found[count - 1].id))
            entries += each.entries
            if line := await self._line(each, person):
                lines.append(replace(line, outcome=recorded.get(each.id, line.outcome)))
        return MatchPage(lines, None)

    async def to_go_back_to(self, person: str, most: int) -> list[MatchLine]:
        """The slow tables that wait for them, however old, and then the latest others."""
        waiting = [
            await self._line(each, person) for each in await self._own.slow_turns(person, most)
        ]
        latest = (await self.page(person, "in_progress", most=most)).matches
        lines = {line.id: line for line in (*waiting, *latest) if line and line.place != "gone"}
        return list(lines.values())[:most]

    async def all_in_progress(self, person: str) -> list[MatchLine]:
        page = await self.page(person, "in_progress", most=MOST_LOOKED_AT)
        lines = page.matches
        while page.next:
            page = await self.page(person, "in_progress", page.next, MOST_LOOKED_AT)
            lines += page.matches
        return [line for line in lines if line.place != "gone"]

    async def _taken_back(self, found: Sequence[Found]) -> set[str]:
        """The tables that another has replaced. A match may leave dozens, so none is replayed."""
        firsts = await self._own.first_entries([each.id for each in found])
        formers = {new: old for old, first in firsts.items() if (new := _successor(first))}
        return {formers[new] for new in await self._own.first_entries(list(formers))}

    async def _line(self, found: Found, person: str) -> MatchLine | None:
        try:
            if found.entries:
                return line_of_table((await self._table(found.id)).table, person, found.at)
            summary = await self._replays.summary_of_file(found.id, person)
            return line_of_file(found.id, summary, found.at)
        except Refusal:  # The log is damaged, or the file has just been removed.
            return None
