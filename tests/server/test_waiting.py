"""Tables whose people are missing: resting, and going on without somebody."""

from tests.harness.club import wait_for
from tests.harness.programs import Program, TableSocket, my_turn, refusal, table_for_two
from tests.lobby.company import open_table, people


def test_a_table_that_counts_for_nothing_rests_while_no_player_is_at_it(club):
    ona = Program(club)
    rules = {"options": {"target": 999}, "turn_seconds": 0.001}
    table = ona.create("penki-kirciai", ["me", "bot:easy"], **rules)
    with TableSocket(club, table) as spectator:
        resting = spectator.until(
            lambda state: state["view"]["to_act"] == 0 and state["clock_ms"] is None
        )
    with ona.connect(
        ona.create("penki-kirciai", ["me", "bot:easy"], options={"target": 5})
    ) as elsewhere:
        elsewhere.play_out()  # Time enough for dozens of turns.
    with ona.connect(table) as socket:
        assert socket.state["version"] == resting["version"]
        socket.until(lambda state: state["deal_number"] > 1)


def test_nobody_can_be_hurried_at_once_or_where_there_is_a_clock(club, restless_club):
    table, _, other = table_for_two(club)
    assert refusal(other.web(table, "hurry")) == (409, "too_soon")
    table, _, other = table_for_two(restless_club, turn_seconds=600)
    assert other.state(table)["awaited"] is None
    assert refusal(other.web(table, "hurry")) == (409, "too_soon")


def test_without_a_clock_the_others_call_a_stand_in_and_the_seat_can_be_taken_back(restless_club):
    table, gone, stays = table_for_two(restless_club)
    assert refusal(Program(restless_club).web(table, "hurry")) == (403, "not_seated")
    assert refusal(gone.web(table, "hurry")) == (409, "too_soon")
    with stays.connect(table) as socket:
        seat = socket.state["awaited"]["seat"]
        stays.web(table, "hurry").raise_for_status()
        assert socket.until(my_turn)["seats"][seat]["bot"] == "normal"
        gone.join(table)
        socket.until(lambda state: state["seats"][seat]["bot"] is None)


def test_a_missing_hosts_powers_pass_to_whoever_is_waiting(restless_club):
    ona, jonas = people(restless_club, 2)
    table = open_table(ona, ["open", "open"], "penki-kirciai")
    jonas.join(table)
    jonas.web(table, "hurry").raise_for_status()
    wait_for(lambda: jonas.state(table)["you"]["host"], "the warning to run out")
    jonas.web(table, "seats", seat=2, occupant="bot:easy").raise_for_status()
    assert jonas.state(table)["status"] == "playing"
