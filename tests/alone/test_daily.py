"""Today's deals, at a real club with real experts."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kozyr.club.records.verifying import verify_record
from kozyr.rules.games import GAMES
from tests.alone.tries import begin, finish, own_record, page, play
from tests.harness.club import ClubProcess, altered, http, wait_for
from tests.harness.conditions import name_the_test
from tests.harness.programs import Program, my_turn, refusal
from tests.harness.services import nodes_on

pytestmark = pytest.mark.slow

TODAY = altered("in_a_hurry", "from_noon")
TOMORROW = altered("in_a_hurry", "from_noon", "a_day_later")
SHORT = "twenty-five"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with ClubProcess(tmp_path_factory.mktemp("daily"), command=TODAY) as process:
        yield process


@pytest.mark.parametrize("game", GAMES)
def test_the_same_play_meets_the_same_deals_and_answers(club, game):
    people = [Program(club, name) for name in ("Ona", "Jonas")]
    first, second = (own_record(person, finish(person, game)) for person in people)
    assert first["deals"] == second["deals"]
    assert len(first["deals"]) == 4
    assert {player["bot"] for player in first["players"][1:]} == {"expert"}
    assert first["bot_turns"] == []  # The first try began before any expert had started.
    lines = {line["person"] or line["bot"]: line for line in page(people[0], game)["day"]}
    assert lines["expert"]["marks"] == [1, 1, 1, 1]
    assert lines[people[0].id]["place"] == lines[people[1].id]["place"]


def test_there_is_one_try_with_no_help(club):
    ona = Program(club)
    with ThreadPoolExecutor() as taps:
        (table,) = set(taps.map(begin, [ona] * 4, [SHORT] * 4))
    play(ona, table, until=my_turn)
    assert refusal(ona.web(table, "hint"))[1] == "not_practice"
    assert refusal(ona.web(table, "take-back"))[1] == "not_practice"
    assert refusal(ona.get(f"/api/web/replays/{table}"))[1] == "not_finished"
    ona.web(table, "leave").raise_for_status()
    assert refusal(ona.web(table, "rematch"))[1] == "table_closed"
    assert begin(ona, SHORT) == table
    assert ona.state(table)["status"] == "abandoned"
    assert page(ona, SHORT)["streak"] == {"now": 0, "best": 0}


def test_results_come_a_deal_at_a_time_and_the_clubs_only_after_the_last(club):
    finish(Program(club, "Jonas"), SHORT)
    ona = Program(club)
    table = begin(ona, SHORT)
    play(ona, table, until=lambda state: state["deal_number"] == 2)
    told = page(ona, SHORT)
    assert (told["day"], told["week"], len(told["own"]["deals"])) == (None, [], 1)
    assert told["own"]["deals"][0]["experts_gain"] is not None
    assert told["players"] > 0
    play(ona, table)
    assert {"Ona", "Jonas"} <= {line["name"] for line in page(ona, SHORT)["day"]}
    assert not any(line["table"] for line in page(ona, SHORT)["day"])


def ways_in(person, table):
    replay = f"/api/web/replays/{table}"
    return [
        *(person.get(replay + part) for part in ("", "/deals/1", "/review", "/record")),
        person.post(f"{replay}/review"),
        person.post(f"{replay}/play-on", deal=1, step=0, seat=0),
    ]


def test_a_try_and_all_that_is_played_on_from_it_are_the_players_alone(club):
    ona, spy = Program(club), Program(club, "Spy")
    table = finish(ona, SHORT)
    assert [reply.is_success for reply in ways_in(ona, table)] == [True] * 6
    assert "shuffle" not in own_record(ona, table)
    wait_for(
        lambda: len(ona.get(f"/api/web/replays/{table}/review").json()["deals"]) == 4, "it", 90
    )
    fork = ways_in(ona, table)[-1].json()["id"]
    play(ona, fork, until=lambda state: len(state["view"]["hand"]) == 1)
    taken_back = ona.web(fork, "take-back").json()["id"]
    for each in (table, fork, taken_back):
        assert (spy.state(each)["view"], spy.state(each)["sheet"]) == (None, [])
        assert not spy.web(each, "claim", seat=0).is_success
    ona.web(taken_back, "leave").raise_for_status()
    for each in (table, fork, taken_back):
        assert {refusal(reply) for reply in ways_in(spy, each)} == {(409, "not_finished")}
        assert refusal(ona.get(f"/api/tables/{each}/record")) == (409, "not_finished")


def test_bad_requests_are_refused_by_name(club):
    ona = Program(club)
    assert refusal(ona.post("/api/web/daily/chess")) == (400, "bad_table")
    assert refusal(ona.get("/api/web/daily/kozel?day=0001-01-01")) == (400, "bad_request")
    assert page(ona, "kozel", "9999-12-31")["is_today"]


def test_the_next_day_closes_tries_then_opens_the_secret_and_deals_anew(tmp_path):
    with ClubProcess(tmp_path, command=TODAY) as club:
        ona, slow, gone = (Program(club, name) for name in ("Ona", "Slow", "Gone"))
        table, unfinished, _ = finish(ona, SHORT), begin(slow, SHORT), begin(gone, SHORT)
        play(slow, unfinished, until=lambda state: state["deal_number"] == 3)
        gone.post("/api/web/me/delete", password="").raise_for_status()
        date = page(ona, SHORT)["date"]
        club.kill()
        club.command = TOMORROW
        name_the_test("the next day")  # Or the seeded club would draw the same secret again.
        club.start()
        public = f"{club.url}/api/tables/{table}/record"
        wait_for(lambda: http.get(public).is_success, "the secret")
        assert slow.state(unfinished)["status"] == "abandoned"
        assert verify_record(http.get(public).content).commitment == ona.state(table)["commitment"]

        lines = wait_for(lambda: page(Program(club), SHORT, date)["day"], "the standings")
        assert {line["name"]: len(line["marks"]) for line in lines} == {"": 4, "Ona": 4, "Slow": 2}
        experts = next(line["table"] for line in lines if line["bot"] == "expert")
        hands = [[deal["hands"] for deal in ona.record(each)["deals"]] for each in (table, experts)]
        assert hands[0] == hands[1]

        assert page(ona, SHORT)["streak"] == {"now": 1, "best": 1}
        assert own_record(ona, finish(ona, SHORT))["deals"][0]["hands"] != hands[0][0]
        told = page(ona, SHORT)
        assert (told["streak"], told["earlier"]) == ({"now": 2, "best": 2}, date)
        assert [len(line["marks"]) for line in told["week"] if line["name"] == "Ona"] == [2]
        assert slow.get("/api/web/today").json()["lately"] == [{"id": ona.id, "name": "Ona"}]


def test_two_nodes_give_one_try_at_the_same_deals(tmp_path, postgres, redis):
    with nodes_on(tmp_path, postgres.new_database(), redis.url, (TODAY, TODAY)) as nodes:
        people = [Program(nodes[0], name) for name in ("Ona", "Jonas")]
        callers = [person.at(node) for person in people for node in nodes]
        with ThreadPoolExecutor() as taps:
            tables = list(taps.map(begin, callers, [SHORT] * 4))
        assert len(set(tables)) == 2
        records = [own_record(each, finish(each, SHORT)) for each in (callers[0], callers[3])]
        assert records[0]["deals"] == records[1]["deals"]
