"""Small tournaments, held one after another while the faults strike."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

from tests.faults.players import BEFORE_RETRYING, Match
from tests.tournaments.entrants import SHORT

ENTRANTS = 6
TIME_TO_ENTER = 2_000
_KINDS = [
    ("swiss", "penki-kirciai", 2),
    ("knockout", "kozel", 4),
    ("duplicate", "penki-kirciai", 3),
    ("swiss", "kozel", 4),
    ("knockout", "penki-kirciai", 2),
    ("duplicate", "kozel", 4),
]


@dataclass
class Held:
    id: str
    matches: dict = field(default_factory=dict)
    told: dict | None = None
    trophies: dict = field(default_factory=dict)

    @property
    def records(self):
        return {table: match.record for table, match in self.matches.items()}

    @property
    def path(self):
        return f"/api/web/tournaments/{self.id}"


def _is_live(told):
    return told["overview"]["status"] in ("coming", "running")


class Tournaments:
    def __init__(self, organiser, entrants):
        self._organiser, self._entrants = organiser, entrants
        self.held = []

    @property
    def matches(self):
        return [match for each in self.held for match in list(each.matches.values())]

    @property
    def finished(self):
        return [each for each in self.held if each.told and each.told["rounds"]]

    async def keep_holding(self, is_time_to_stop):
        await asyncio.gather(*(person.sign_in() for person in self._entrants))
        for kind in itertools.cycle(_KINDS):
            if is_time_to_stop():
                return
            self.held.append(held := Held(await self._announce(*kind)))
            await asyncio.gather(*(self._take_part(person, held) for person in self._entrants))
            await self._read_results(held)

    async def _announce(self, format, game, players):
        plan = {"format": format, "game": game, "players": players, "options": SHORT[game]}
        plan |= {"name": "Cup", "rounds": 2, "deals": 1, "turn_seconds": 60, "size": ENTRANTS}
        starts_at = time.time_ns() // 10**6 + TIME_TO_ENTER
        created = await self._organiser.call(
            "POST", "/api/web/tournaments", starts_at=starts_at, public=True, **plan
        )
        return created["id"]

    async def _take_part(self, person, held):
        """Somebody whom a fault keeps from entering in time sits this one out."""
        await person.call("POST", f"{held.path}/enter", unless="entries_closed", pair_key=None)
        played = set()
        while _is_live(told := await person.call("GET", held.path)):
            table = told["me"] and told["me"]["table"]
            join = f"/api/tables/{table}/join"
            if table and table not in played and await person.call("POST", join, unless="no_table"):
                played.add(table)
                await person.play(held.matches.setdefault(table, Match(table, None, False)))
            else:
                await asyncio.sleep(3 * BEFORE_RETRYING)

    async def _read_results(self, held):
        call = self._organiser.call
        while _is_live(told := await call("GET", held.path)):  # noqa: ASYNC110
            await asyncio.sleep(BEFORE_RETRYING)  # This node's reading may be a second old.
        for table in (row["table"] for round in told["rounds"] for row in round if row["table"]):
            match = held.matches.setdefault(table, Match(table, None, False))
            while not match.record:  # A duplicate's is revealed a moment after its end.
                await asyncio.sleep(BEFORE_RETRYING)
                match.record = await call(
                    "GET", f"/api/tables/{table}/record", unless="not_finished"
                )
        for person in self._entrants:
            won = await call("GET", f"/api/web/players/{person.id}/trophies")
            held.trophies[person.id] = [
                each["place"] for each in won if each["overview"]["id"] == held.id
            ]
        held.told = told
