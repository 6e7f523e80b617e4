"""Moving, leaving, and the rematch."""

from tests.harness.programs import Program, play_together, refusal, table_for_two
from tests.lobby.company import people, seat_all


def kinds(state):
    return [seat["kind"] for seat in state["seats"]]


def test_opening_the_link_takes_no_seat(club):
    ona, jonas = Program(club), Program(club)
    table = ona.create("penki-kirciai", ["me", "open"])
    assert jonas.get(f"/t/{table}").status_code == 200
    assert jonas.state(table)["you"]["seat"] is None
    assert kinds(ona.state(table)) == ["person", "open"]


def test_only_the_host_changes_seats_and_only_before_the_start(club):
    ona, jonas = Program(club), Program(club)
    table = ona.create("penki-kirciai", ["me", "open", "open"])
    jonas.join(table)
    jonas.web(table, "move", seat=2).raise_for_status()
    assert refusal(jonas.web(table, "move", seat=0)) == (409, "seat_taken")
    assert refusal(jonas.web(table, "seats", seat=1, occupant="bot:easy")) == (403, "not_host")
    ona.web(table, "seats", seat=1, occupant="bot:easy").raise_for_status()
    assert kinds(ona.state(table)) == ["person", "bot", "person"]
    assert refusal(ona.web(table, "seats", seat=2, occupant="open")) == (409, "already_started")


def test_a_bot_stands_in_for_a_leaver_and_the_record_says_so(club):
    table, leaver, stayer = table_for_two(club, options={"target": 5})
    leaver.web(table, "leave").raise_for_status()
    with stayer.connect(table) as socket:
        assert socket.play_out()["status"] == "finished"
    first = stayer.record(table)["bot_turns"][0]
    assert first == {"deal_number": 1, "action_index": 0, "level": "normal"}


def test_a_rematch_holds_the_same_people_new_seats_under_a_new_commitment(club):
    ona, jonas, stranger = Program(club), Program(club), Program(club)
    table = ona.create("penki-kirciai", ["me", "open", "bot:easy"], options={"target": 5})
    jonas.join(table)
    assert refusal(ona.web(table, "rematch")) == (409, "not_finished")
    with ona.connect(table) as first, jonas.connect(table) as second:
        old, _ = play_together([first, second])
        assert refusal(stranger.web(table, "rematch")) == (403, "not_seated")
        assert refusal(ona.web(table, "rematch", order=[0, 0, 1])) == (400, "bad_seats")
        new = ona.web(table, "rematch", order=[2, 0, 1]).json()
        assert second.until(lambda state: state["rematch"])["rematch"]["table"] == new["id"]

    assert jonas.web(table, "rematch").json() == new
    assert new["commitment"] != old["commitment"]
    assert refusal(stranger.post(f"/api/tables/{new['id']}/join")) == (409, "table_full")
    assert [ona.join(new["id"]), jonas.join(new["id"])] == [1, 2]
    state = ona.state(new["id"])
    assert (state["status"], state["options"]) == ("playing", old["options"])


def test_a_rematch_of_strangers_has_no_host_and_is_off_if_one_declines(club):
    ona, jonas = people(club, 2)
    table = seat_all([ona, jonas], "penki-kirciai", public=True, options={})
    for person in (ona, jonas):
        person.web(table, "leave").raise_for_status()
    offer = ona.web(table, "rematch").json()["id"]
    ona.join(offer)
    assert refusal(ona.web(offer, "seats", seat=1, occupant="bot:easy")) == (403, "not_host")
    with ona.connect(table) as old:
        jonas.web(offer, "leave").raise_for_status()
        old.until(lambda state: state["rematch"] is None)
    assert ona.state(offer)["status"] == "abandoned"
