"""Practice tables: what they count for, taking a move back, and a lesson's prepared deals."""

import pytest

import kozyr
from tests.harness.programs import Program, is_over, my_turn, refusal


def practice_table(person, others=("bot:normal",), game="penki-kirciai", **wishes):
    wishes = {"options": {}, "turn_seconds": None, "practice": True, **wishes}
    reply = person.post("/api/web/tables", game=game, others=others, **wishes)
    table = reply.raise_for_status().json()["id"]
    person.join(table)
    return table


def played_out(person, table):
    with person.connect(table) as socket:
        return socket.play_out()


def test_everybody_at_a_practice_table_can_see_that_it_is_one(club):
    host, guest = Program(club), Program(club, "Jonas")
    table = practice_table(host, ["open"])
    assert guest.state(table)["practice"] == {"lesson": False, "prepared": 0}
    assert host.state(host.create("penki-kirciai", ["me", "open"]))["practice"] is None


@pytest.mark.parametrize("wish", ["rated", "public"])
def test_a_practice_table_is_neither_rated_nor_listed(club, wish):
    wishes = {"options": {}, "others": ["open"], "turn_seconds": 30, "practice": True, wish: True}
    reply = Program(club).post("/api/web/tables", game="penki-kirciai", **wishes)
    assert refusal(reply) == (400, "bad_table")


def test_practice_is_in_no_history_and_its_rematch_is_practice_too(hurried_club):
    person = Program(hurried_club)
    history = f"/api/web/players/{person.id}/matches"
    table = practice_table(person, options={"target": 1})
    played_out(person, table)
    assert person.get(history).json() == []
    careers = person.get(f"/api/web/players/{person.id}").json()["careers"]
    counted = [kind for career in careers for kind in career["tallies"]]
    assert [kind.partition(":")[0] in kozyr.bots.LEVELS for kind in counted] == [True]
    assert person.state(person.web(table, "rematch").json()["id"])["practice"]

    played_out(person, practice_table(person, options={"target": 1}, practice=False))
    assert len(person.get(history).json()) == 1


def first_choice(socket):
    while len(socket.until(my_turn)["view"]["legal"]) == 1:
        socket.take_turn()
    return socket.state


def test_taking_a_move_back_forks_a_new_table_at_the_last_choice(hurried_club):
    person = Program(hurried_club)
    table = practice_table(person, ["bot:easy"], spectators=False, turn_seconds=600)
    with person.connect(table) as socket:
        while first_choice(socket)["deal_number"] < 2:
            socket.take_turn()
        before = socket.state
        socket.take_turn()
        fork = person.web(table, "take-back").json()["id"]
        assert socket.until(is_over)["status"] == "abandoned"
    assert person.web(table, "take-back").json()["id"] == fork != table

    after = person.state(fork)
    assert (after["view"], after["sheet"]) == (before["view"], before["sheet"])
    assert after["practice"] == {"lesson": False, "prepared": before["deal_number"]}
    assert after["seats"][1]["bot"] == "easy"
    assert (after["spectators"], after["turn_seconds"]) == (False, 600)
    # The old table's record will reveal its secret.
    assert after["commitment"] != before["commitment"]
    for door in ("/api/tables/{}/record", "/api/web/replays/{}", "/api/web/replays/{}/deals/1"):
        assert refusal(person.get(door.format(table))) == (409, "not_finished")
    assert played_out(person, fork)["status"] == "finished"
    assert person.record(table)["status"] == "abandoned"
    assert person.record(fork)["prepared"] == before["deal_number"]


def test_a_refused_take_back_leaves_the_table_open(club):
    host, friend = Program(club), Program(club, "Jonas")
    alone, shared = practice_table(host), practice_table(host, ["open"])
    earnest = practice_table(host, practice=False)
    friend.join(shared)
    assert refusal(host.web(alone, "take-back")) == (409, "nothing_to_take_back")
    assert refusal(friend.web(alone, "take-back")) == (403, "not_seated")
    assert refusal(host.web(shared, "take-back")) == (409, "not_alone")
    assert refusal(host.web(earnest, "take-back")) == (409, "not_practice")
    assert {host.state(table)["status"] for table in (alone, shared, earnest)} == {"playing"}


def match_of_beginners():
    match, bot = kozyr.new_match("penki-kirciai", seed=3, players=3, target=4), kozyr.Bot("easy")
    while match.winner is None:
        match = match.play(bot.choose(match.view(match.to_act)))
    return [deal.position() for deal in match.deals]


def test_a_lessons_bots_follow_its_line_from_where_each_exercise_begins(hurried_club):
    pupil, deals = Program(hurried_club), match_of_beginners()
    exercises = [{"position": deal, "begins_at": 3} for deal in deals]
    table = pupil.post("/api/web/lessons", seat=1, exercises=exercises).json()["id"]
    with pupil.connect(table) as socket:
        while not is_over(state := socket.until(lambda state: is_over(state) or my_turn(state))):
            played = len(state["view"]["actions"])
            assert played >= 3
            answer = socket.act(deals[state["deal_number"] - 1]["actions"][played])
            socket.until(lambda state, answer=answer: state["version"] >= answer["version"])
    assert pupil.record(table)["deals"] == deals


def test_a_lesson_with_an_illegal_line_is_refused(club):
    deal = match_of_beginners()[0]
    deal["actions"][2] = "jink"
    reply = Program(club).post("/api/web/lessons", seat=0, exercises=[{"position": deal}])
    assert refusal(reply) == (400, "bad_table")
    assert reply.json()["error"]["message"].startswith("Deal 1, action 3")


def test_a_lesson_begun_again_takes_the_place_of_the_unfinished_one(club):
    pupil, lesson = Program(club), [{"position": match_of_beginners()[0]}]
    match = practice_table(pupil)
    _, again = (pupil.post("/api/web/lessons", seat=0, exercises=lesson).json() for _ in range(2))
    listed = {table["id"]: table["kind"] for table in pupil.get("/api/web/tables").json()}
    assert listed == {match: "practice", again["id"]: "lesson"}
