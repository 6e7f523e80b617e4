"""Matches to step through: the club's own once they are over, and records opened from files."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, NotRequired, TypedDict, TypeVar

import msgspec

from kozyr.club.learning.practice import successor_of
from kozyr.club.live.live_table import LiveTable
from kozyr.club.quotas import Quota, Quotas
from kozyr.club.records.reading import fields_of, recorded_in
from kozyr.club.records.writing import RecordPlayer, players_at, record_of
from kozyr.club.refusal import Refusal
from kozyr.club.table.messages import EndedDeal, RoundState, round_state
from kozyr.club.table.opening import could_be_table_id
from kozyr.club.table.state import Table
from kozyr.rules.deal import Deal
from kozyr.rules.options import OptionValue
from kozyr.rules.positions import read_position
from kozyr.rules.table_view import summary_of
from kozyr.store.clock import Clock
from kozyr.store.uploads import SIZES, Uploads

Outcome = TypeVar("Outcome")

MOST_DEALS = 200
"""In a file that the club keeps, and in a match that it reviews."""
_UPLOAD_ID_LENGTH = 20  # Unlike a table's, so that one address serves both.
UPLOADS = Quota("too_many_uploads", "KB of opened records", SIZES, 2_000, 10_000, 500_000)


class Summary(TypedDict):
    """An upload's is stored, so add only fields that may be absent."""

    game: str
    options: dict[str, OptionValue]
    players: list[RecordPlayer]
    deals: int
    sheet: list[EndedDeal]


class StoredSummary(Summary):
    round: NotRequired[RoundState]
    own_seat: NotRequired[int]
    """Of a match that the uploader played offline, which only they may open."""


class Replay(Summary):
    round: RoundState | None
    """A file does not say which, so its `tournament` is empty and its `number` is 0."""
    total: list[int]
    your_seat: int | None
    from_file: bool
    day: str | None
    private: bool
    """Nobody else may open it."""
    shuffled: bool
    """Every deal came from this club's secret, so a page can check the shuffles."""


def _missing() -> Refusal:
    return Refusal("no_replay", "There is no such match or deal. Check the link.")


def _summary(players: list[RecordPlayer], deals: Sequence[Deal]) -> Summary:
    ended = ((number, deal) for number, deal in enumerate(deals, 1) if deal.result)
    return {
        "game": deals[0].game,
        "options": deals[0].position()["options"],
        "players": players,
        "deals": len(deals),
        "sheet": [{"deal_number": number, **summary_of(deal)} for number, deal in ended],
    }


def total_of(summary: Summary) -> list[int]:
    """By side. It is added up, since each deal of a duplicate begins from nothing."""
    sheet = summary["sheet"]
    total = list(sheet[0]["scores_before"]) if sheet else []
    for ended in sheet:
        changes = zip(total, ended["scores_before"], ended["result"]["scores"], strict=True)
        total = [so_far + after - before for so_far, before, after in changes]
    return total


def _round_in(record: Mapping[str, Any], deals: Sequence[Deal]) -> RoundState | None:
    """Whatever a file says, deals that give a match its winner are no round."""
    told, result = record.get("round"), deals[-1].result
    if not isinstance(told, dict) or (result and result.match_winner is not None):
        return None
    return {
        "tournament": "",
        "number": 0,
        "deals": max(1, sum(bool(deal.actions) for deal in deals)),
        "duplicate": told.get("first_board") is not None,
        "revealed": True,
    }


def _to_store(saved: bytes, own_seat: int | None) -> tuple[str, str]:
    record = fields_of(saved)
    players, deals = recorded_in(record, MOST_DEALS)
    positions = [deal.position() for deal in deals]
    stored: dict[str, object] = {**_summary(players, deals)}
    if its_round := _round_in(record, deals):
        stored["round"] = its_round
    if own_seat is not None and own_seat < len(players):
        stored["own_seat"] = own_seat
    return msgspec.json.encode(stored).decode(), msgspec.json.encode(positions).decode()


def _record(table: Table) -> Mapping[str, object]:
    """A player's own copy of a day's deals lacks the secret, until the day has ended."""
    withheld = "shuffle" if table.opened.day and not table.revealed else None
    return {name: part for name, part in record_of(table).items() if name != withheld}


def _chooser(table: Table, number: int, seat: int, index: int) -> str | None:
    """Not a stand-in, nor whoever played the deals that the table was given."""
    prepared = table.opened.practice.prepared if table.opened.practice else 0
    by_a_bot = any(turn[:2] == (number, index) for turn in table.bot_turns)
    is_own = number >= table.seats[seat].from_deal and number > prepared and not by_a_bot
    return table.seats[seat].person if is_own else None


class Replays:
    def __init__(
        self,
        uploads: Uploads,
        quotas: Quotas,
        table: Callable[[str], Awaitable[LiveTable]],
        clock: Clock,
    ) -> None:
        self._clock = clock
        self._uploads = uploads
        self._quotas = quotas
        self._table = table
        self._working = asyncio.Lock()

    async def upload(self, saved: bytes, person: str, own_seat: int | None = None) -> str:
        """Its id, which is the same when one person opens a match again. Raises `BadRecord`."""
        summary, deals = await self._off_the_loop(partial(_to_store, saved, own_seat))
        upload = hashlib.sha256((person + summary + deals).encode()).hexdigest()[:_UPLOAD_ID_LENGTH]
        check = partial(self._quotas.check, quota=UPLOADS, person_id=person)
        await self._uploads.add(upload, person, summary, deals, self._clock.now(), check)
        return upload

    async def remove(self, upload: str, person: str) -> None:
        await self._uploads.remove(upload, person)

    async def summary_of_file(self, upload: str, person: str | None) -> StoredSummary:
        summary: StoredSummary = await self._uploaded(self._uploads.summary, upload)
        if "own_seat" in summary and person != await self._uploads.uploader(upload):
            raise _missing()
        return summary

    async def record(self, table_id: str, person: str | None = None) -> bytes:
        """As JSON."""
        table = await self.revealed(table_id, person)
        return await self._off_the_loop(lambda: msgspec.json.encode(_record(table)))

    async def revealed(self, table_id: str, person: str | None) -> Table:
        """The one way to a table's hidden cards."""
        table = (await self._table(table_id)).table
        if not table.is_open_to(person) or await self._has_a_deal_in_play(table):
            raise Refusal("not_finished", "The record is kept secret while its cards are in play.")
        return table

    async def replay(self, match: str, person: str | None) -> Replay:
        if not could_be_table_id(match):
            return await self._replay_of_file(match, person)
        table = await self._revealed(match, person)
        summary = await self._off_the_loop(partial(_summary, players_at(table), table.deals))
        is_prepared = table.opened.practice and table.opened.practice.prepared
        return {
            **summary,
            "round": round_state(table),
            "total": total_of(summary),
            "your_seat": table.seat_played_by(person),
            "from_file": False,
            "day": table.opened.day,
            "private": not table.is_open_to_view,
            "shuffled": table.is_open_to_view and not is_prepared,
        }

    async def check_open(self, match: str, person: str | None) -> None:
        if could_be_table_id(match):
            await self._revealed(match, person)
        else:
            await self.summary_of_file(match, person)

    async def deals(
        self, match: str, person: str | None, last: int, most: int = 1
    ) -> Sequence[Deal]:
        """Deal number `last`, after those that lead up to it."""
        wanted = slice(max(0, last - most), last)
        if could_be_table_id(match):
            deals = (await self._revealed(match, person)).deals
            found, count = deals[wanted], len(deals)
        else:
            await self.check_open(match, person)
            positions = await self._uploaded(self._uploads.deals, match)
            found, count = tuple(map(read_position, positions[wanted])), len(positions)
        if not 1 <= last <= count:
            raise _missing()
        return found

    async def choosers(self, match: str, number: int) -> Callable[[int, int], str | None]:
        """From a seat and an action's index in that deal, to the person who chose it."""
        if could_be_table_id(match):
            return partial(_chooser, (await self._table(match)).table, number)
        uploader = await self._uploads.uploader(match)
        own_seat = (await self.summary_of_file(match, uploader)).get("own_seat")
        return lambda seat, _: uploader if seat == own_seat else None

    async def _replay_of_file(self, upload: str, person: str | None) -> Replay:
        stored = await self.summary_of_file(upload, person)
        summary: Summary = stored
        return {
            **summary,
            "round": stored.get("round"),
            "total": total_of(stored),
            "your_seat": stored.get("own_seat"),
            "from_file": True,
            "day": None,
            "private": "own_seat" in stored,
            "shuffled": False,
        }

    async def _revealed(self, table_id: str, person: str | None) -> Table:
        table = await self.revealed(table_id, person)
        if not table.deals:
            raise _missing()
        return table

    async def _has_a_deal_in_play(self, table: Table) -> bool:
        """A move taken back carries its deal on at another table, and so may one taken there."""
        shown = {deal.dealt for deal in table.deals}
        while table.opened.practice and any(deal.dealt in shown for deal in table.deals):
            try:
                table = (await self._table(successor_of(table.opened))).table
            except Refusal:
                return False
            if table.to_act is not None and table.deals[-1].dealt in shown:
                return True
        return False

    async def _off_the_loop(self, work: Callable[[], Outcome]) -> Outcome:
        """Tables must go on while a long match is gone through, and one thread slows them least."""
        async with self._working:
            return await asyncio.to_thread(work)

    async def _uploaded(self, read: Callable[[str], Awaitable[str | None]], upload: str) -> Any:
        is_an_id = len(upload) == _UPLOAD_ID_LENGTH and upload.isascii() and upload.isalnum()
        stored = await read(upload) if is_an_id else None
        if stored is None:
            raise _missing()
        return msgspec.json.decode(stored)
