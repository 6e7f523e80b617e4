from tests.harness.programs import Program

A_DAY = 86_400


def slow_table(club, game="penki-kirciai", players=2, seconds=A_DAY, people=None, **options):
    """A started one: its id, and the people by their seats."""
    people = people or [Program(club, f"Player {seat}") for seat in range(players)]
    wishes = {"game": game, "options": options, "others": ["open"] * (len(people) - 1)}
    reply = people[0].post("/api/web/tables", turn_seconds=seconds, **wishes)
    table = reply.raise_for_status().json()["id"]
    for each in people:
        each.join(table)
    return table, people


def waiting_for(person):
    tables = person.get("/api/me/tables").raise_for_status().json()["tables"]
    return [each["id"] for each in tables if each["my_turn"]]


def awaited(table, people):
    return next((each for each in people if table in waiting_for(each)), None)


def come_and_play(person, table):
    with person.connect(table) as socket:
        return socket.take_turn()
