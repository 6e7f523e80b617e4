"""Makes this release's fixtures: `python -m tests.releases.keep`. Never remake an older one's."""

import gzip
import json
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

from tests.alone.tries import finish
from tests.harness.club import ClubProcess, altered, run_kozyr, wait_for
from tests.harness.programs import Program, my_turn
from tests.hosting.leagues import League
from tests.hosting.owners import change_settings, host_page, printed_code
from tests.hosting.slow_tables import slow_table
from tests.learning.matches import played, record_of, uploaded
from tests.learning.test_practice import first_choice, practice_table
from tests.lobby.company import career, open_table, play, seat_all
from tests.people.members import PASSWORD, Member, befriend, moderator_of, tie
from tests.tournaments.entrants import field, finished, hold, start_now, taking_part

HERE = Path(__file__).parent
SETTINGS = {"theme": "dark", "view": "3d", "language": "lt"}


def done(reply):
    return reply.raise_for_status()


def rated_match(company):
    table = seat_all(company, rated=True, options={"target": 6})
    done(company[0].web(table, "chat", phrase="hello"))
    play(table, company)
    done(company[0].web(table, "rematch"))
    return table


def eventful_match(ona, jonas, vera):
    """Seats kept, swapped, left, booked and claimed: one of each entry that a log can hold."""
    table = open_table(ona, ["open", "partner", "open"], turn_seconds=None)
    done(ona.web(table, "swap", seat=0, other=1))
    for person in (jonas, vera):
        person.join(table)
    free = next(at for at, seat in enumerate(ona.state(table)["seats"]) if seat["kind"] == "open")
    done(ona.web(table, "seats", seat=free, occupant="bot:easy"))
    seat, other_browser = vera.state(table)["you"]["seat"], Program(ona.club, "Vera")
    wait_for(lambda: other_browser.web(table, "claim", seat=seat).is_success, "the claim")
    claim = ona.state(table)["seats"][seat]["claim"]
    done(ona.web(table, "answer-claim", claim=claim, approve=True))
    done(other_browser.web(table, "leave"))
    play(table, [ona, jonas])
    listed = open_table(ona, ["bot:easy"], "penki-kirciai", public=True, options={"target": 30})
    with ona.connect(listed) as socket:
        socket.until(lambda state: state["status"] == "playing")
        done(jonas.web(listed, "book"))
    return table


def tournament(host):
    event = hold(host, 300_000, "penki-kirciai", format="duplicate", players=2, rounds=1)
    entrants = field([host.club], event, 4)
    start_now(host.club, event)
    with taking_part(entrants):
        told = finished(host, event)
    return {"id": event, "standings": [row["people"] for row in told["standings"]]}


def unfinished_fork(person):
    table = practice_table(person, ["bot:normal"] * 2, options={"target": 4})
    with person.connect(table) as socket:
        first_choice(socket)
        socket.take_turn()
    fork = done(person.web(table, "take-back")).json()["id"]
    with person.connect(fork) as socket:
        return {"id": fork, "hand": socket.until(my_turn)["view"]["hand"]}


def reviewed_upload(person):
    record = record_of(played("penki-kirciai", players=2, target=1).deals)
    match = uploaded(person, record)
    lesson = [{"position": record["deals"][0], "begins_at": 1}]
    done(person.post("/api/web/lessons", seat=0, exercises=lesson))
    path = f"/api/web/replays/{match}/review"
    done(person.post(path))
    wait_for(lambda: not person.get(path).json()["queued"], "the review", patience=600)
    return {"id": match, "review": person.get(path).json()["deals"]}


def hosted(club, ona, jonas):
    """An owner's settings, a league with a result, a slow game, and a day's deals."""
    done(ona.post("/api/web/host/claim", code=printed_code(club)))
    change_settings(ona, name="Kaimo klubas", language="lt")
    done(ona.post("/api/web/host/announce", text="Penktadienį 19:00"))
    league = League.drawn(club, 2)
    [home], [away] = league.sides()
    done(league.enter(home, 2, 1))
    done(league.answer(away, 2, 1))
    slow, _ = slow_table(club, people=[ona, jonas], target=30)
    done(ona.web(slow, "answer-ahead", action=None, always_passes=True))
    finish(ona, "twenty-five", "easy")
    return {"settings": host_page(ona)["settings"], "league": league.page(ona)}


def fill(club):
    """What the club was told and what it answered, for a later release to answer again."""
    ona, jonas = Member(club), Member(club, "Йонас")
    vera, petras = Program(club, "Vera"), Program(club, "Petras")
    befriend(ona, jonas)
    tie(ona, moderator_of(club), "block")
    done(ona.post("/api/web/me/settings", changes=SETTINGS))
    tables = [rated_match([ona, jonas, vera, petras]), eventful_match(ona, jonas, vera)]
    return {
        "member": {"id": ona.id, "name": ona.name, "password": PASSWORD, "token": ona.token},
        "settings": SETTINGS,
        "friend": jonas.id,
        "records": {table: ona.record(table) for table in tables},
        "tournament": tournament(jonas),
        "unfinished": unfinished_fork(ona),
        "upload": reviewed_upload(ona),
        "hosted": hosted(club, ona, jonas),
        "career": career(ona),
    }


def rows_in(file):
    with closing(sqlite3.connect(file)) as store:
        names = store.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: store.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0] for (name,) in names
        }


def keep(folder, scratch):
    backup = scratch / "backup.sqlite3"
    with ClubProcess(scratch, command=altered("in_a_hurry")) as club:
        facts = fill(club)
        club.stop()
    run_kozyr("backup", backup, "--data", club.data, check=True)
    folder.mkdir()
    (folder / "club.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes()))
    (folder / "record.json").write_text(json.dumps(next(iter(facts["records"].values()))), "utf-8")
    (folder / "facts.json").write_text(json.dumps({**facts, "rows": rows_in(backup)}), "utf-8")


if __name__ == "__main__":
    project = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    with tempfile.TemporaryDirectory() as temporary:
        keep(HERE / project["version"], Path(temporary))
