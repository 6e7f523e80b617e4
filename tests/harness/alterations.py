"""Runs the real `kozyr` with one thing changed from outside, so the product needs no test hooks.

Usage: python alterations.py [NAME,NAME] serve ...
"""

import asyncio
import os
import signal
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

CONDITIONS = {}
"""Handed to the club as it starts."""


def bots_think_until_released():
    """Each bot says that it is thinking, and answers as the easy level after SIGUSR1."""
    from kozyr.bots import Bot
    from kozyr.club.bot_pool.pool import BotPool, Choice

    released = []
    signal.signal(signal.SIGUSR1, lambda *_: released.append(True))

    async def choose(_pool, level, seed, view, *, for_people):
        print(f"thinking as {level}, for people: {for_people}", flush=True)
        while not released:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return Choice(Bot("easy", seed).choose(view), "easy")

    BotPool.choose = choose


def at_home_on_a_network():
    """The machine has a home address, and asking for every address still gets only loopback."""
    from kozyr.server.runtime import launch

    def on_loopback(host, port, listen=launch._listen):
        assert host == "0.0.0.0"
        return listen("127.0.0.1", port)

    launch.local_network_address = lambda: "192.168.1.20"
    launch._listen = on_loopback


def dies_before_publishing():
    """After SIGUSR2, the node is killed between its next commit at a table and the hint of it."""
    from kozyr.store.engine.redis_bus import RedisBus

    doomed = []
    signal.signal(signal.SIGUSR2, lambda *_: doomed.append(True))

    def publish(bus, channel, message, really=RedisBus.publish_to_others):
        if doomed and message.isdigit():
            os.kill(os.getpid(), signal.SIGKILL)
        really(bus, channel, message)

    RedisBus.publish_to_others = publish


def five_messages_an_hour():
    from kozyr.server.limits import RATES, Rate

    RATES["messages"] = Rate(5, 3600)


def clock_an_hour_fast():
    _clock_ahead_by(3600)


def a_minute_later():
    """To start a club again as if it had been down for so long."""
    _clock_ahead_by(60)


def a_day_later():
    _clock_ahead_by(24 * 3600)


def from_noon():
    """So that no test of a day's deals meets a real midnight."""
    _clock_ahead_by((43_200 - int(time.time())) % 86_400)


def _clock_ahead_by(seconds):
    from kozyr.store.clock import Clock

    before = CONDITIONS.get("clock", Clock()).machine_time
    CONDITIONS["clock"] = Clock(lambda: before() + seconds * 1000)


def never_polls():
    """So whatever it learns from other nodes has come over the bus."""
    from kozyr.club.club import Club

    Club._poll = lambda _club: asyncio.sleep(0)


def in_a_hurry():
    """Tables at normal pace have no pauses, and a rated match may be one short deal."""
    from kozyr.club.bot_pool import worker
    from kozyr.club.tournaments import scheduler
    from kozyr.rules.games import GAMES
    from tests.harness.conditions import NO_PAUSES

    CONDITIONS["pacing"] = NO_PAUSES
    scheduler.BETWEEN_ROUNDS = 0
    worker.NICENESS = 0  # Or it would starve among the other tests.
    GAMES["kozel"].quick_tables = ((4, {"target": 2, "cards": 24}),)
    for game in GAMES.values():
        game.rated_targets = range(1, 1000)


def quick_to_warn():
    """Anybody may be warned at once. The warning runs out at once too, unless they are Slow."""
    from kozyr.club.table.pacing import Pacing

    class QuickToWarn(Pacing):
        def step_due_at(self, table, outages):
            is_quick = table.hurry and all(seat.name != "Slow" for seat in table.seats)
            return table.hurry.at if is_quick else super().step_due_at(table, outages)

    usual = vars(CONDITIONS.get("pacing", Pacing()))
    CONDITIONS["pacing"] = QuickToWarn(**usual | {"idle": 0, "idle_host": 0, "warning": 600_000})


def barely_postpones():
    """A tournament whose start fell in an outage starts a second after it."""
    from kozyr.club.tournaments import scheduler

    scheduler.AFTER_AN_OUTAGE = 1_000


def small_limits():
    """Three guests, tables or sockets are the most, and one address has room for two people's."""
    from kozyr.server import limits

    small = {"guests": 3, "tables": 3, "tables from an address": 6, "calls": 40}
    limits.RATES.update({what: limits.Rate(most, 600) for what, most in small.items()})
    limits.MOST_SOCKETS.update(token=3, address=6)
    limits.SECONDS_FOR_A_REQUEST = 3


def little_disk():
    from kozyr.club.learning import replays
    from kozyr.server import limits

    limits.RATES["writes"] = limits.Rate(200, 86_400)
    replays.UPLOADS = replace(replays.UPLOADS, person=10)


def pushes_to_loopback():
    from kozyr.store import pushes
    from tests.hosting.push_service import ON_LOOPBACK

    CONDITIONS["push_services"], pushes.HELD_FOR = ON_LOOPBACK, 0


def reviews_never_end():
    from kozyr.club.bot_pool.pool import BotPool

    BotPool.appraise = lambda *_: asyncio.Event().wait()


def short_leases():
    """A review that a lost node was working on is taken over at once."""
    from kozyr.club.learning import reviewer

    reviewer._LEASE = 1
    reviewer.LOOK_EVERY_SECONDS = 0.1


def impatient():
    """Public and tournament tables give up on missing people after five seconds."""
    from kozyr.club.lobby import lapsing
    from kozyr.club.tournaments import scheduler

    scheduler.NO_SHOW_AFTER = 5_000
    lapsing.LOOK_EVERY_SECONDS = 0.2
    lapsing.PATIENCE = dict.fromkeys(lapsing.PATIENCE, 5_000)


def knows_who_will_not_come():
    """A tournament gives up at once on people named Absent, and waits for ever for any other."""
    from kozyr.club.tournaments import scheduler, tables

    def without_no_shows(table, really=tables.without_no_shows):
        awaited = {seat.name for seat in table.seats if seat.held_for}
        return really(table) if awaited == {"Absent"} else []

    scheduler.NO_SHOW_AFTER = 0
    tables.without_no_shows = without_no_shows


def waits_for_those_present():
    """Time runs out only for people who have gone or are named Idle, however slow the machine."""
    from kozyr.club.live.live_table import LiveTable

    async def may_time_out(live, really=LiveTable.may_time_out):
        if not await really(live):
            return False
        table = live.table
        if table.to_act is None:
            return True
        seat = table.seats[table.to_act]
        return seat.name == "Idle" or seat.person not in live.connected

    LiveTable.may_time_out = may_time_out


def run(names, *arguments):
    from kozyr.cli import app
    from kozyr.server.runtime import launch
    from tests.harness.conditions import SeededByTheTest

    for name in filter(None, names.split(",")):
        globals()[name]()
    launch.Conditions = partial(launch.Conditions, randomness=SeededByTheTest(), **CONDITIONS)
    app(arguments, prog_name="kozyr")


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    run(*sys.argv[1:])
