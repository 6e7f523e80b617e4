"""A real club on a real database, in this process, in which nothing moves until it is told to."""

import secrets
from functools import partial

from sqlalchemy import update

import kozyr
from kozyr.club.club import Club
from kozyr.club.cluster.node import Node
from kozyr.club.live.steps import servers_step
from kozyr.club.live.turn_scheduler import TurnScheduler
from kozyr.club.people.moderation import Decision
from kozyr.club.quotas import Quotas
from kozyr.club.table import seating
from kozyr.club.table.events import SeatHeld
from kozyr.club.table.opening import TablePlan, open_table
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.playing import Act, on_arrival
from kozyr.club.tournaments.plan import Plan
from kozyr.rules.games import GAMES
from kozyr.store import schema
from kozyr.store.clock import MINUTE
from kozyr.store.engine import sqlite
from kozyr.store.engine.bus import Bus
from kozyr.store.people import change_person
from tests.harness.conditions import StillClock
from tests.harness.installing import bare_installation

SHORT = {"kozel": {"target": 4, "cards": 24, "last_trump": False}, "penki-kirciai": {"target": 2}}


def hold_still(monkeypatch, luck):
    """No table moves by itself, and every id follows from `luck`."""
    monkeypatch.setattr(TurnScheduler, "plan", lambda _: None)
    monkeypatch.setattr(Node, "is_up", True)
    monkeypatch.setattr(sqlite, "_WHILE_SERVING", (*sqlite._WHILE_SERVING, "synchronous=OFF"))
    monkeypatch.setattr(secrets, "token_hex", lambda size: luck.randbytes(size).hex())
    monkeypatch.setattr(secrets, "choice", luck.choice)
    for game in GAMES.values():
        monkeypatch.setattr(game, "rated_targets", range(1, 1000))


class DrivenClub:
    def __init__(self, folder, luck):
        self.clock = StillClock()
        self.database = sqlite.SqliteFolder(folder).open(self.clock)
        self.club = Club(
            self.database, Bus(), bare_installation(folder), Quotas(enabled=True), Pacing(), luck
        )
        self.tournaments = self.club.tournaments

    async def rows(self, query):
        return await self.database.read(lambda db: db.execute(query).all())

    async def newcomer(self, name, **standing):
        person, _ = await self.club.guests.admit(name)
        if standing:
            await self.database.write(partial(change_person, person_id=person.id, **standing))
        return person._replace(**standing)

    async def measure(self, moderator, person, kind):
        await self.club.people.moderation.decide(moderator, person.id, Decision(kind, 1, "", None))

    async def open_rated(self, host, game, seats):
        plan = TablePlan(game, SHORT[game], ["open"] * seats, "normal", 20, public=True, rated=True)
        held = SeatHeld(host.id, 0, host.id, host.name)
        live = await self.club.open([*open_table(plan, host), held])
        await self.join(host, live)
        return live

    async def join(self, person, live):
        arrival = await self.club.arrivals.arrival(person, live.table.opened.game)
        await live.log.change(lambda table: seating.join(table, arrival, None, ""))
        await live.log.change(lambda table: on_arrival(table, table.people))

    async def play(self, live, steps):
        """Everybody who has not left plays their own cards."""
        for _ in range(steps):
            table = live.table
            if table.status != "playing":
                return
            if table.to_act is None or table.seats[table.to_act].bot:
                events = await servers_step(table, self.club.bots, table.people)
                await live.log.change(lambda _, events=events: events)
            else:
                action = kozyr.Bot("easy").choose(table.deals[-1].view(table.to_act))
                act = Act(str(table.version), table.version, action)
                await live.log.act(table.seats[table.to_act].person, act)

    async def hold(self, organiser, game, format):
        plan = Plan(
            game, format, "Cup", SHORT[game], 4 if game == "kozel" else 2, rounds=2, deals=1
        )
        starts_at = self.clock.now() + 10 * MINUTE
        return await self.tournaments.create(organiser, plan, starts_at, public=True, repeat=None)

    async def start(self, tournament):
        query = (
            update(schema.tournaments).filter_by(id=tournament).values(starts_at=self.clock.now())
        )
        await self.database.write(lambda db: db.execute(query).rowcount)

    def wait(self, milliseconds):
        self.clock.time += milliseconds

    async def direct(self):
        await self.club._scheduler.step()
