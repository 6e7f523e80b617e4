"""The record against each level of bot."""

import pytest

from tests.alone.tries import play
from tests.harness.programs import Program, my_turn

pytestmark = pytest.mark.slow


def play_now(person, *levels):
    others = [f"bot:{level}" for level in levels]
    wishes = {"options": {"target": 3}, "others": others, "turn_seconds": None, "practice": True}
    table = person.post("/api/web/tables", game="penki-kirciai", **wishes).json()["id"]
    person.join(table)
    return table


def tallies(person):
    careers = person.get(f"/api/web/players/{person.id}").json()["careers"]
    return next(each["tallies"] for each in careers if each["game"] == "penki-kirciai")


def test_a_match_counts_against_its_weakest_opponent(hurried_club):
    ona = Program(hurried_club)
    result = play(ona, play_now(ona, "normal", "easy"))["previous_deal"]["result"]
    assert tallies(ona) == {"easy:won" if result["match_winner"] == 0 else "easy:lost": 1}


def test_a_hint_or_a_take_back_keeps_it_out(hurried_club):
    ona = Program(hurried_club)
    hinted, taken_back = play_now(ona, "easy"), play_now(ona, "easy")
    play(ona, hinted, until=my_turn)
    ona.web(hinted, "hint").raise_for_status()
    play(ona, taken_back, until=lambda state: len(state["view"]["hand"]) < 4)
    for table in (hinted, ona.web(taken_back, "take-back").json()["id"]):
        assert play(ona, table)["status"] == "finished"
    assert tallies(ona) == {}
