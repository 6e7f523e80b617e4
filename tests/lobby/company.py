"""Tables opened as our own client opens them."""

from contextlib import ExitStack

from tests.harness.club import wait_for
from tests.harness.programs import Program, play_together

ONE_DEAL = {"kozel": {"target": 2, "cards": 24}, "penki-kirciai": {"target": 1}}


def people(club, count=4):
    return [Program(club, name) for name in ("Ona", "Jonas", "Vera", "Petras", "Rūta")[:count]]


def wish(host, others=("open",) * 3, game="kozel", **wishes):
    usual = {"options": ONE_DEAL[game], "turn_seconds": 600}
    return host.post("/api/web/tables", game=game, others=list(others), **usual | wishes)


def open_table(host, *args, **wishes):
    table = wish(host, *args, **wishes).raise_for_status().json()["id"]
    host.join(table)
    return table


def seat_all(company, game="kozel", **wishes):
    table = open_table(company[0], ["open"] * (len(company) - 1), game, **wishes)
    for person in company[1:]:
        person.join(table)
    return table


def play(table, company):
    with ExitStack() as sockets:
        play_together([sockets.enter_context(person.connect(table)) for person in company])


def listed(person, table, condition=bool):
    """The table's line in the lobby, or None, once the condition holds of that."""

    def look():
        lines = person.get("/api/web/lobby").json()
        line = next((line for line in lines if line["id"] == table), None)
        return condition(line) and [line]

    return wait_for(look, "the lobby")[0]


def career(person, game="kozel"):
    careers = person.get(f"/api/web/players/{person.id}").raise_for_status().json()["careers"]
    return next(each for each in careers if each["game"] == game)
