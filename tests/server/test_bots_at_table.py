"""A table while its bots take their time."""

import signal

import pytest

from tests.harness.club import ClubProcess, altered, wait_for
from tests.harness.programs import Program, my_turn, table_for_two

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def slow_club(tmp_path_factory):
    command = altered("bots_think_until_released")
    with ClubProcess(tmp_path_factory.mktemp("club"), command=command) as club:
        yield club


def test_a_thinking_bot_holds_nobody_up_and_its_late_choice_is_dropped(slow_club):
    table, mover, other = table_for_two(slow_club)
    with other.connect(table):
        mover.web(table, "leave").raise_for_status()
        wait_for(lambda: "as normal, for people: False" in slow_club.output, "the stand-in")
        mover.join(table)
    slow_club.signal(signal.SIGUSR1)

    # A whole match elsewhere gives the dropped choice every chance to land.
    ona = Program(slow_club)
    elsewhere = ona.create("penki-kirciai", ["me", "bot:normal"], options={"target": 5})
    with ona.connect(elsewhere) as socket:
        socket.play_out()
    assert my_turn(mover.state(table))
    assert other.state(table)["view"]["actions"] == []
    assert {turn["level"] for turn in ona.record(elsewhere)["bot_turns"]} == {"easy"}


def test_bots_at_normal_pace_think_for_people(slow_club):
    table, mover, other = table_for_two(slow_club, pace="normal")
    with other.connect(table):
        mover.web(table, "leave").raise_for_status()
        assert wait_for(lambda: "for people: True" in slow_club.output, "the stand-in to think")
