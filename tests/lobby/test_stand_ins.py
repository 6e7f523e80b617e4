"""A clock with a reserve, and the bot that stands in when it keeps running out."""

import itertools

import pytest

from tests.harness.club import wait_for
from tests.harness.programs import Program, my_turn
from tests.lobby.company import open_table, people, seat_all

pytestmark = pytest.mark.slow


def clocked(club, **clock):
    """The table, the person to act, and the other."""
    company = people(club, 2)
    rules = {"target": 30, "robbing": False}
    table = seat_all(company, "penki-kirciai", options=rules, **clock)
    first = company[0].state(table)["view"]["to_act"]
    return table, company[first], company[1 - first]


def test_a_slow_turn_is_paid_for_from_the_reserve(hurried_club):
    table, mover, other = clocked(hurried_club, turn_seconds=1, reserve_seconds=600)
    wait_for(lambda: mover.state(table)["clock_ms"] < 599_500, "the turn's own time to run out")
    with mover.connect(table) as slow, other.connect(table) as next_up:
        slow.take_turn()
        assert next_up.until(my_turn)["reserve_ms"] == 600_000
        while my_turn(next_up.state):
            next_up.take_turn()
        assert 500_000 < slow.until(my_turn)["reserve_ms"] < 599_500


def test_one_miss_costs_a_turn_and_two_bring_a_stand_in_until_the_seat_is_taken_back(hurried_club):
    ona, jonas = Program(hurried_club, "Idle"), Program(hurried_club, "Jonas")
    table = open_table(ona, ["open"], "penki-kirciai", options={"target": 30}, turn_seconds=2)
    with ona.connect(table) as idle, jonas.connect(table) as busy:
        jonas.join(table)
        while not busy.until(lambda state: my_turn(state) or state["seats"][0]["bot"])["seats"][0][
            "bot"
        ]:
            busy.take_turn()
        ona.join(table)
        idle.until(lambda state: state["seats"][0]["bot"])
        assert idle.until(lambda state: not state["seats"][0]["bot"])

    def acted(state):
        return sum(move["seat"] == 0 for move in state["view"]["moves"])

    in_own_seat = itertools.takewhile(lambda state: not state["seats"][0]["bot"], idle.received)
    assert max(acted(state) for state in in_own_seat if state["view"]) == 1


def test_a_lost_connection_brings_a_stand_in_at_the_first_miss(hurried_club):
    ona, jonas = people(hurried_club, 2)
    table = open_table(ona, ["open"], "penki-kirciai", options={"target": 30}, turn_seconds=2)
    with jonas.connect(table) as socket:
        jonas.join(table)

        def has_played(state):
            return state["view"] and any(move["seat"] == 0 for move in state["view"]["moves"])

        while not has_played(socket.until(lambda state: my_turn(state) or has_played(state))):
            socket.take_turn()
        assert socket.state["seats"][0]["bot"] == "normal"


def test_leaving_and_coming_straight_back_does_not_restart_the_clock(club):
    table, mover, _ = clocked(club, turn_seconds=600)
    before = wait_for(lambda: (left := mover.state(table)["clock_ms"]) < 604_000 and left, "time")
    mover.web(table, "leave").raise_for_status()
    mover.join(table)
    assert mover.state(table)["clock_ms"] <= before
