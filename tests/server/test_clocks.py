import pytest

from kozyr.club.table.outages import GRACE, merged, refunded
from kozyr.store.heartbeat import Outage
from tests.harness.club import altered
from tests.harness.programs import Program, is_over, table_for_two


@pytest.mark.parametrize(
    ("outages", "deadline"),
    [
        ([], 200),
        ([(10, 90)], 200),
        ([(210, 300)], 200),
        ([(150, 170)], 220 + GRACE),
        ([(50, 130)], 230 + GRACE),
        ([(150, 170), (400, 450)], 270 + 2 * GRACE),
    ],
)
def test_a_deadline_moves_by_the_outages_that_fell_while_its_clock_ran(outages, deadline):
    assert refunded(100, 200, [Outage(*outage) for outage in outages]) == deadline


def test_a_lost_node_and_an_outage_at_the_same_time_are_refunded_once():
    outages = [Outage(90, 95), Outage(10, 40), Outage(12, 20), Outage(30, 50)]
    assert merged(outages) == [(10, 50), (90, 95)]


def test_without_a_clock_no_time_is_shown(club):
    table, mover, _ = table_for_two(club)
    assert mover.state(table)["clock_ms"] is None


def test_when_time_runs_out_a_bot_plays_the_turn_and_the_record_says_so(club):
    ona = Program(club)
    seats = ["me", "bot:easy"]
    table = ona.create("penki-kirciai", seats, options={"target": 5}, turn_seconds=0.01)
    with ona.connect(table) as socket:
        assert socket.until(is_over)["status"] == "finished"
    assert {turn["level"] for turn in ona.record(table)["bot_turns"]} == {"normal"}


@pytest.mark.slow
def test_downtime_is_not_charged_to_a_players_clock(own_club):
    table, mover, _ = table_for_two(own_club, turn_seconds=30)
    own_club.kill()
    own_club.command = altered("a_minute_later")
    own_club.start()
    with mover.connect(table) as socket:
        state = socket.until(lambda state: state["clock_ms"] > 30_000 or state["view"]["actions"])
        assert state["view"]["actions"] == []
        assert socket.act(state["view"]["legal"][0])["type"] == "ack"
