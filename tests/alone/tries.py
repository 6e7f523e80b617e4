"""Playing a day's deals through the club's routes."""

import kozyr
from tests.harness.club import wait_for
from tests.harness.programs import is_over, my_turn


def begin(person, game):
    return person.post(f"/api/web/daily/{game}").raise_for_status().json()["id"]


def page(person, game, day=""):
    return person.get(f"/api/web/daily/{game}{day and '?day='}{day}").raise_for_status().json()


def play(person, table, level="normal", until=is_over):
    def has_stopped(state):
        return until(state) or my_turn(state)

    with person.connect(table) as socket:
        while not until(socket.until(has_stopped)):
            version = socket.act(kozyr.Bot(level).choose(socket.state["view"]))["version"]
            socket.until(lambda state, version=version: state["version"] >= version)
        return socket.state


def finish(person, game, level="normal"):
    """Gives the table, once the two bots have finished their tries too."""
    play(person, table := begin(person, game), level)
    wait_for(lambda: sum(bool(line["bot"]) for line in page(person, game)["day"]) == 2, "bots", 120)
    return table


def own_record(person, table):
    return person.get(f"/api/web/replays/{table}/record").raise_for_status().json()
