"""A person's own list of matches."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kozyr.club.matches.lines import line_of_table
from kozyr.club.matches.pages import A_PAGE, MOST_ENTRIES
from kozyr.club.table import events
from kozyr.club.table.applying import after_all
from kozyr.club.table.state import Table
from kozyr.store.engine.sqlite import FILE_NAME
from tests.harness.club import ClubProcess, http, wait_for
from tests.harness.programs import Program, refusal
from tests.learning.matches import played, record_of, round_of, uploaded
from tests.learning.test_practice import first_choice, played_out, practice_table
from tests.lobby.test_tables import play_to_deal
from tests.people.members import Member
from tests.server.test_claims import approve, away
from tests.tournaments.entrants import HOUR, execute, field, finished, hold, start_now, taking_part

MATCH = played("penki-kirciai", seed=4, players=3, target=6)
TAKEN_BACK = "r25zqzrtnfwj"  # In the first release's club.


def pages(person, which):
    before = ""
    while before is not None:
        page = person.get(f"/api/web/matches?which={which}{before}").raise_for_status().json()
        yield page["matches"]
        before = page["next"] and "&before={},{}".format(*page["next"])


def listed(person, which="over"):
    return {line["id"]: line for page in pages(person, which) for line in page}


def file_of(person, name):
    return uploaded(person, {**record_of(MATCH.deals), "players": [{"name": name}, {}, {}]})


def closed_table(person):
    table = practice_table(person)
    person.web(table, "leave").raise_for_status()
    return table


def test_everything_that_was_played_or_opened_is_listed_newest_first(club):
    ona = Program(club)
    ended = ona.create("penki-kirciai", ["bot:easy", "me"], options={"target": 2})
    result = played_out(ona, ended)["view"]["result"]
    file, left, going = file_of(ona, "Rūta"), closed_table(ona), practice_table(ona)
    ona.web(ona.create("kozel", ["me", "open", "open", "open"]), "leave").raise_for_status()

    over = listed(ona)
    assert [(match, line["kind"], line["status"]) for match, line in over.items()] == [
        (left, "practice", "abandoned"),
        (file, "file", None),
        (ended, "casual", "finished"),
    ]
    assert over[ended]["scores"] == result["scores"][::-1]
    assert over[ended]["outcome"] == ("won" if result["match_winner"] == 1 else "lost")
    assert over[file]["others"] == ["Rūta"]
    assert over[file]["scores"] == list(MATCH.deals[-1].result.scores)
    assert (list(listed(ona, "in_progress")), list(listed(ona, "files"))) == ([going], [file])
    assert listed(Program(club)) == {}
    assert http.get(f"{club.url}/api/web/matches?which=over").status_code == 401
    assert ona.get("/api/web/matches?which=over&before=yesterday").status_code == 400


def test_a_table_that_a_take_back_has_replaced_is_left_out(hurried_club):
    ona = Program(hurried_club)
    table = practice_table(ona)
    with ona.connect(table) as socket:
        first_choice(socket)
        socket.take_turn()
    successor = ona.web(table, "take-back").raise_for_status().json()["id"]
    assert (listed(ona), list(listed(ona, "in_progress"))) == ({}, [successor])


def test_pages_lose_and_repeat_nothing_among_matches_of_one_moment(club):
    ona = Program(club)
    matches = [closed_table(ona), *(file_of(ona, str(name)) for name in range(A_PAGE + 1))]
    execute(club, f"UPDATE uploads SET at = 5 WHERE person_id = '{ona.id}'")
    execute(club, f"UPDATE tables SET updated_at = 5 WHERE id = '{matches[0]}'")
    found = [[line["id"] for line in page] for page in pages(ona, "over")]
    assert [len(page) for page in found] == [A_PAGE, 2]
    assert sorted(found[0] + found[1]) == sorted(matches)


def test_a_page_ends_early_after_a_very_long_log(club):
    ona = Program(club)
    short, long = closed_table(ona), closed_table(ona)
    padding = events.write_event(events.RematchWithdrawn())
    more = f"""
        WITH RECURSIVE padding(version) AS (
            SELECT version + 1 FROM tables WHERE id = '{long}'
            UNION ALL SELECT version + 1 FROM padding WHERE version < {MOST_ENTRIES}
        )
        INSERT INTO entries SELECT '{long}', version, 1, '{padding}', NULL FROM padding"""
    execute(club, more)
    execute(club, f"UPDATE tables SET version = {MOST_ENTRIES} WHERE id = '{long}'")
    assert [[line["id"] for line in page] for page in pages(ona, "over")] == [[long], [short]]


def test_a_claimed_seat_puts_the_match_in_both_of_its_holders_lists(club):
    table, seat, ona, jonas = away(club)
    claimant, refused = Program(club, "Ona again"), Program(club, "Nobody")
    for asker in (refused, claimant):
        asker.web(table, "claim", seat=seat).raise_for_status()

    def places():
        lists = (listed(person, "in_progress") for person in (ona, claimant))
        return [lines[table]["place"] for lines in lists]

    with claimant.connect(table), jonas.connect(table) as other:
        approve(jonas, table, seat).raise_for_status()
        assert places() == ["seated", "expected"]
        play_to_deal(other, 2)
    assert places() == ["lent", "seated"]
    assert [line["id"] for line in ona.get("/api/web/tables").json()] == [table]
    ona.join(table)
    assert places() == ["seated", "gone"]
    assert claimant.get("/api/web/tables").json() == []

    for person in (ona, jonas):
        person.web(table, "leave").raise_for_status()
    for holder in (ona, claimant):
        line = listed(holder)[table]
        assert (line["in_part"], line["others"]) == (True, [jonas.name])
        assert holder.get(f"/api/web/replays/{table}").json()["your_seat"] == seat
    assert (listed(jonas)[table]["in_part"], listed(refused)) == (False, {})


def table_after(*log, terms=None):
    options = MATCH.deals[0].position()["options"]
    opened = events.Opened("ona", "penki-kirciai", options, 3, "normal", None, "00", 1, round=terms)
    seated = [events.SeatTaken(name, seat, name) for seat, name in enumerate(["a", "b", "c"])]
    return after_all(Table.open("table", opened), [*seated, *log], 1)


def test_a_seat_handed_over_at_once_as_in_the_first_release_leaves_its_holder_the_match():
    dealt = events.Dealt({**MATCH.deals[0].position(), "actions": []})
    claim = (events.SeatClaimed("d", 1), events.ClaimAnswered("a", 1, approved=True))
    table = table_after(dealt, *claim, events.Abandoned("a"))
    lines = [line_of_table(table, person, 1) for person in "bd"]
    assert [(line.others, line.in_part) for line in lines] == [(["a", "c"], True)] * 2


@pytest.mark.parametrize("is_revealed", [False, True])
def test_a_duplicates_line_has_the_rounds_total_and_waits_to_be_revealed(is_revealed):
    record, total = round_of("penki-kirciai", players=3)
    log = [*map(events.Dealt, record["deals"]), *[events.Revealed()] * is_revealed]
    terms = events.RoundTerms("cup", 2, deals=len(record["deals"]), first_board=1)
    line = line_of_table(table_after(*log, terms=terms), "a", 1)
    assert (line.kind, line.status, line.outcome) == ("duplicate", "finished", None)
    assert (line.scores, line.revealed, line.round.number) == (total, is_revealed, 2)


@pytest.mark.slow
def test_a_round_of_a_real_tournament_is_listed_and_plays_on_as_a_match(hurried_club):
    plan = {"format": "duplicate", "players": 2, "rounds": 1, "deals": 2}
    cup = hold(Member(hurried_club), HOUR // 6, "penki-kirciai", **plan)
    ona, *_ = entrants = field([hurried_club], cup, 4)
    start_now(hurried_club, cup)
    with taking_part(entrants):
        finished(ona, cup)
    (line,) = wait_for(lambda: [each for each in listed(ona).values() if each["revealed"]], "cards")
    assert (line["kind"], line["round"]) == ("duplicate", {"tournament": cup, "number": 1})
    replay = ona.get(f"/api/web/replays/{line['id']}").json()
    assert replay["total"][replay["your_seat"]] == line["scores"][0]
    fork = ona.post(f"/api/web/replays/{line['id']}/play-on", deal=2, step=0, seat=0).json()
    state = ona.state(fork["id"])
    assert (state["options"]["target"], state["deal_number"]) == (30, 1)


def test_only_its_owner_removes_a_file_and_its_review_goes_too(club):
    ona = Program(club)
    file = file_of(ona, "Rūta")
    execute(club, f"INSERT INTO reviewed_deals VALUES ('{file}', 1, '[]')")
    Program(club).post(f"/api/web/records/{file}/remove").raise_for_status()
    assert ona.get(f"/api/web/replays/{file}/review").json()["deals"] == [[]]
    for _ in range(2):
        ona.post(f"/api/web/records/{file}/remove").raise_for_status()
    assert refusal(ona.get(f"/api/web/replays/{file}")) == (404, "no_replay")
    assert listed(ona) == {}
    assert execute(club, f"DELETE FROM reviewed_deals WHERE match_id = '{file}'").rowcount == 0


def test_what_the_first_release_stored_is_listed(tmp_path):
    release = Path(__file__).parents[1] / "releases" / "0.1.0"
    facts, club = json.loads((release / "facts.json").read_text("utf-8")), ClubProcess(tmp_path)
    club.data.mkdir()
    database = club.data / FILE_NAME
    database.write_bytes(gzip.decompress((release / "club.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(database)) as store:
        sat_at = "SELECT table_id FROM sitters WHERE person_id = ?"
        tables = {table for (table,) in store.execute(sat_at, [facts["member"]["id"]])}
    with club:
        ona = Program(club)
        ona.headers = {"Authorization": f"Bearer {facts['member']['token']}"}
        over, going = listed(ona), listed(ona, "in_progress")
        assert over[facts["upload"]["id"]]["kind"] == "file"
        assert facts["unfinished"]["id"] in going
        assert tables - over.keys() - going.keys() == {TAKEN_BACK}
        assert all(ona.get(f"/api/web/replays/{match}").is_success for match in over)
