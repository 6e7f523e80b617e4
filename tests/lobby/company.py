"""Tables opened as our own client opens them."""

from contextlib import ExitStack

from tests.harness.club import wait_for
from tests.harness.programs import Program, play_together

ONE_DEAL = {
    "burkozel": {"target": 2},
    "kozel": {"target": 2, "cards": 24},
    "penki-kirciai": {"target": 1},
    "twenty-five": {"target": 5},
}


def people(club, count=4):
    return [Program(club, name) for name in ("Ona", "Jonas", "Vera", "Petras", "Rūta")[:count]]


def wish(host, others=("open",) * 3, game="kozel", **wishes):
    clock = {"turn_seconds": 60, "reserve_seconds": 120}
    is_for_strangers = wishes.get("public") or wishes.get("rated")
    usual = {"options": ONE_DEAL[game], **(clock if is_for_strangers else {"turn_seconds": 600})}
    return host.post("/api/web/tables", game=game, others=list(others), **usual | wishes)


def open_table(host, *args, **wishes):
    table = wish(host, *args, **wishes).raise_for_status().json()["id"]
    host.join(table)
    return table


def seat_all(company, game="kozel", bots=0, **wishes):
    others = ["open"] * (len(company) - 1) + ["bot:easy"] * bots
    table = open_table(company[0], others, game, **wishes)
    for person in company[1:]:
        person.join(table)
    start(table, company)
    return table


def start(table, company):
    """Among strangers a match begins only when everybody is at the table."""
    with ExitStack() as sockets:
        for socket in [sockets.enter_context(person.connect(table)) for person in company]:
            socket.until(lambda state: state["view"])


def play(table, company):
    with ExitStack() as sockets:
        play_together([sockets.enter_context(person.connect(table)) for person in company])


def listed(person, table, condition=bool):
    """The table's line in the lobby, or None, once the condition holds of that."""

    def look():
        lines = person.lobby()
        line = next((line for line in lines if line["id"] == table), None)
        return condition(line) and [line]

    return wait_for(look, "the lobby")[0]


def career(person, game="kozel"):
    careers = person.get(f"/api/web/players/{person.id}").raise_for_status().json()["careers"]
    return next(each for each in careers if each["game"] == game)
