"""Scripted entrants, who play their first legal card and carry on through a restart."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from threading import Event

import httpx
from websockets.exceptions import WebSocketException

from tests.harness.club import wait_for
from tests.harness.programs import Program, is_over, my_turn
from tests.harness.services import sql

HOUR = 3_600_000
SHORT = {
    "burkozel": {"target": 2},
    "kozel": {"cards": 24, "target": 2, "last_trump": False},
    "penki-kirciai": {"target": 1},
    "twenty-five": {"target": 5},
}


def hold(organiser, starts_in, game="kozel", **plan):
    usual = {
        "name": "Cup",
        "format": "swiss",
        "players": 4,
        "rounds": 2,
        "deals": 1,
        "public": True,
    }
    usual |= {"turn_seconds": 60, "size": 1000, "options": SHORT[game]}
    starts_at = round(time.time() * 1000) + starts_in
    reply = organiser.post("/api/web/tournaments", game=game, starts_at=starts_at, **usual | plan)
    assert reply.is_success, reply.text
    return reply.json()["id"]


def page(person, id):
    return person.get(f"/api/web/tournaments/{id}").raise_for_status().json()


def field(nodes, id, count, name=None):
    people = [Program(nodes[at % len(nodes)], name or f"Player {at}") for at in range(count)]
    for person in people:
        person.post(f"/api/web/tournaments/{id}/enter").raise_for_status()
    return people


def start_now(club, id):
    """Entering takes as long as the machine likes, so the start is brought forward afterwards."""
    execute(club, f"UPDATE tournaments SET starts_at = {time.time_ns() // 10**6} WHERE id = '{id}'")


def execute(club, statement):
    if "--database" in club.flags:
        return sql(club.flags[club.flags.index("--database") + 1], statement)
    with closing(sqlite3.connect(club.data / "kozyr.sqlite3", timeout=30)) as store, store:
        return store.execute(statement)


def play_table(person, table, leaves):
    person.join(table)
    with person.connect(table) as socket:
        while not is_over(socket.until(lambda state: is_over(state) or my_turn(state))):
            if leaves:
                return person.web(table, "leave")
            stored_at = socket.act(socket.state["view"]["legal"][0]).get("version", 0)
            socket.until(lambda state, at=stored_at: state["version"] >= at)
    return None


def _take_part(person, leaves, stop):
    done = set()
    while not stop.wait(0.8):
        with suppress(httpx.HTTPError, WebSocketException, OSError):
            for table in (
                {
                    each["table"]
                    for each in person.get("/api/web/me/tournaments").raise_for_status().json()
                }
                - {None}
                - done
            ):
                play_table(person, table, leaves)
                done.add(table)


@contextmanager
def taking_part(people, leavers=()):
    stop = Event()
    with ThreadPoolExecutor(len(people)) as pool:
        running = [pool.submit(_take_part, person, person in leavers, stop) for person in people]
        try:
            yield
        finally:
            stop.set()
    for each in running:
        each.result()


def until(person, id, condition, what):
    return wait_for(
        lambda: condition(told := page(person, id)) and told,
        what,
        patience=180,
        every=0.4,  # A tournament's page is dear, and up to a second old anyway.
    )


def finished(person, id):
    return until(person, id, lambda told: told["overview"]["status"] == "finished", "the podium")
