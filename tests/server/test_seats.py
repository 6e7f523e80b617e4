"""Moving, leaving, reclaiming a seat from another browser, and the rematch."""

from tests.harness.club import wait_for
from tests.harness.programs import Program, TableSocket, play_together, refusal, table_for_two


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


def wait_until_gone(table, watcher, seat):
    wait_for(lambda: not watcher.state(table)["seats"][seat]["connected"], "the seat to be left")


def test_a_seat_is_reclaimed_with_another_players_approval_and_all_are_told(club):
    table, ona, jonas = table_for_two(club)
    returning, before = Program(club), ona.state(table)
    seat = before["you"]["seat"]
    wait_until_gone(table, jonas, seat)
    returning.web(table, "claim", seat=seat).raise_for_status()
    with returning.connect(table) as socket, TableSocket(club, table) as watching:
        assert socket.state["view"]["hand"] == []
        claim = socket.state["seats"][seat]["claim"]
        answer = {"claim": claim, "approve": True}
        assert refusal(returning.web(table, "answer-claim", **answer)) == (403, "not_seated")
        jonas.web(table, "answer-claim", **answer).raise_for_status()
        assert socket.until(lambda state: state["reclaimed"])["view"] == before["view"]
        [told] = watching.until(lambda state: state["reclaimed"])["reclaimed"]
        assert (told["seat"], told["approved_by"]) == (seat, 1 - seat)
    assert ona.state(table)["view"]["hand"] == []


def test_a_seat_cannot_be_reclaimed_while_its_player_is_connected(club):
    table, ona, jonas = table_for_two(club)
    stranger, seat = Program(club), ona.state(table)["you"]["seat"]
    wait_until_gone(table, jonas, seat)
    stranger.web(table, "claim", seat=seat).raise_for_status()
    with ona.connect(table) as socket:
        claim = socket.state["seats"][seat]["claim"]
        approval = jonas.web(table, "answer-claim", claim=claim, approve=True)
        assert refusal(approval) == (409, "seat_connected")
        assert refusal(Program(club).web(table, "claim", seat=seat)) == (409, "seat_connected")
        ona.web(table, "answer-claim", claim=claim, approve=False).raise_for_status()
    assert stranger.state(table)["view"]["hand"] == []


def test_an_approval_cannot_land_on_a_later_claim(club):
    table, ona, jonas = table_for_two(club)
    seat = ona.state(table)["you"]["seat"]
    wait_until_gone(table, jonas, seat)
    Program(club).web(table, "claim", seat=seat).raise_for_status()
    claim = jonas.state(table)["seats"][seat]["claim"]
    Program(club).web(table, "claim", seat=seat).raise_for_status()
    assert refusal(jonas.web(table, "answer-claim", claim=claim, approve=True)) == (409, "no_claim")
    assert refusal(jonas.web(table, "claim", seat=seat)) == (409, "already_seated")


def test_a_lone_players_seat_and_a_bots_cannot_be_claimed(club):
    table, stranger = Program(club).create("penki-kirciai", ["me", "bot:easy"]), Program(club)
    assert refusal(stranger.web(table, "claim", seat=0)) == (409, "nobody_to_approve")
    assert refusal(stranger.web(table, "claim", seat=1)) == (400, "bad_seats")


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
