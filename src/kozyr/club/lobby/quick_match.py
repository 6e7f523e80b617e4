"""Quick match. Each seeker's page asks every few seconds, and any node may answer."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from kozyr.club.live.live_table import LiveTable
from kozyr.club.lobby.listing import LobbyLine, has_room
from kozyr.club.lobby.pairing import company_for
from kozyr.club.lobby.public_tables import Lobby
from kozyr.club.people.admission import SEATS
from kozyr.club.people.rights import check_may_meet_strangers
from kozyr.club.quotas import Quota, Quotas
from kozyr.club.table.events import THE_CLUB, Event, SeatHeld
from kozyr.club.table.opening import TablePlan, open_table
from kozyr.club.table.seating import STAND_IN, Arrival
from kozyr.rules.games import GAMES
from kozyr.store.clock import Clock
from kozyr.store.people import Person
from kozyr.store.seekers import SEARCHES, Seeker, Seekers

STILL_THERE_FOR = 7_000
TURN_SECONDS, RESERVE_SECONDS = 20, 40
SEEKERS = Quota("too_many_seats", "searches for a quick match", SEARCHES, 1, 40)


class Search(NamedTuple):
    table: str | None = None
    """Where a seat is held for the seeker."""
    seeking: int = 0
    with_room: LobbyLine | None = None
    """A public table that the seeker could join instead of waiting."""


def _plan(game: str, size: int) -> TablePlan:
    options = dict(GAMES[game].quick_tables)[size]
    plan = TablePlan(game, options, ["open"] * size, "normal", TURN_SECONDS, RESERVE_SECONDS)
    return replace(plan, public=True, matched=True)


class QuickMatch:
    def __init__(
        self,
        seekers: Seekers,
        lobby: Lobby,
        quotas: Quotas,
        open: Callable[[Sequence[Event]], Awaitable[LiveTable]],
        clock: Clock,
    ) -> None:
        self._clock = clock
        self._seekers = seekers
        self._lobby = lobby
        self._quotas = quotas
        self._open = open

    async def search(self, arrival: Arrival, game: str) -> Search:
        person, moment = arrival.person, self._clock.now()
        fresh = moment - STILL_THERE_FOR
        check_may_meet_strangers(person, self._clock.now())

        def check(db: Connection) -> None:
            self._quotas.check(db, SEEKERS, person.id)
            self._quotas.check(db, SEATS, person.id, to_come=1)

        found = await self._seekers.renew(person.id, game, arrival.rating, moment, fresh, check)
        seekers = await self._seekers.waiting_for(game, fresh)
        me = next((each for each in seekers if each.person == person.id), None)
        if found or me is None:
            return Search(found)
        blocks = await self._seekers.blocks_among([each.person for each in seekers])
        sizes = [size for size, _ in GAMES[game].quick_tables]
        if company := company_for(me, seekers, sizes, blocks, moment):
            return Search(await self._seat(company, game, person))
        return Search(None, len(seekers), await self._table_with_room(me, game))

    async def stop(self, person: Person) -> None:
        await self._seekers.remove(person.id)

    async def start_with_bots(self, person: Person, game: str) -> str:
        """A casual table, at which those who come later can take the bots' seats."""
        await self.stop(person)
        size = GAMES[game].quick_tables[0][0]
        plan = replace(_plan(game, size), seats=["open", *[f"bot:{STAND_IN}"] * (size - 1)])
        held = SeatHeld(person.id, 0, person.id, person.name)
        return (await self._open([*open_table(plan, person), held])).table.id

    async def _seat(self, company: list[Seeker], game: str, host: Person) -> str | None:
        """The table comes first, so that no seeker is ever sent to one that is not there."""
        events = open_table(replace(_plan(game, len(company)), rated=True), host)
        events += [
            SeatHeld(THE_CLUB, seat, each.person, each.name) for seat, each in enumerate(company)
        ]
        live = await self._open(events)
        if await self._seekers.send([each.person for each in company], game, live.table.id):
            return live.table.id
        await live.close_unplayed()  # Another node was quicker.
        return None

    async def _table_with_room(self, me: Seeker, game: str) -> LobbyLine | None:
        def suits(line: LobbyLine) -> bool:
            lowest, highest = line["ratings"] or (me.rating, me.rating)
            has_people = any(seat["person"] for seat in line["seats"])
            return line["game"] == game and has_people and lowest <= me.rating <= highest

        avoided = {me.person, me.owner, *await self._lobby.kept_from(me.person)}
        lines = (await self._lobby.page()).without(avoided).values()
        return next((line for line in lines if has_room(line) and suits(line)), None)
