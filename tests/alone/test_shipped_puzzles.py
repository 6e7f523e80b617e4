"""The puzzles that come with the club, and the command that finds them."""

import json
from collections import Counter

import pytest

import kozyr
from kozyr.puzzles.puzzle import posed, verdict_on
from kozyr.puzzles.shipped import puzzles_of
from kozyr.rules.games import GAMES
from kozyr.rules.seat_view import read_view
from tests.harness.club import run_kozyr

LEAST = {"kozel": 500, "penki-kirciai": 500, "burkozel": 200, "twenty-five": 200}
NAMED = {
    "kozel": {"catch", "feeding", "counting-trumps"},
    "penki-kirciai": {"reneging", "spoiling", "counting-trumps"},
}


@pytest.mark.parametrize("game", GAMES)
def test_they_are_many_and_varied_and_normal_fails_half(game):
    puzzles = puzzles_of(game).values()
    themes = Counter(puzzle["theme"] for puzzle in puzzles)
    assert len(puzzles) >= LEAST[game]
    assert max(themes.values()) <= len(puzzles) / 4
    assert themes.keys() >= NAMED.get(game, set())
    deals = ((kozyr.read_position(each["position"]), each["right"]) for each in puzzles)
    solved = sum(
        [kozyr.Bot("normal").choose(deal.view(deal.to_act))] == right for deal, right in deals
    )
    assert solved <= len(puzzles) / 2


@pytest.mark.parametrize("game", GAMES)
def test_each_has_one_answer_a_reason_and_a_chance_for_every_action(game):
    for puzzle in puzzles_of(game).values():
        assert set(posed(puzzle)["view"]["legal"]) == puzzle["chances"].keys()
        verdict = verdict_on(puzzle, *puzzle["right"])
        assert verdict["chance"] - verdict["other_chance"] > 0.0285
        assert verdict["reason"]["code"] != "judgement"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_expert_as_it_is_now_agrees_with_a_sample(game):
    from kozyr.puzzles.setting import APPRAISAL, opinion_of

    for puzzle in list(puzzles_of(game).values())[::25]:
        view = read_view(posed(puzzle)["view"])
        assert [opinion_of(view, "a test", APPRAISAL).best] == puzzle["right"]


@pytest.mark.slow
def test_the_command_prints_the_same_puzzles_for_a_seed():
    first, again = (run_kozyr("puzzles", "twenty-five", "--count", 3, "--seed", 5) for _ in "12")
    assert first.stdout == again.stdout
    found = [json.loads(line) for line in first.stdout.splitlines()]
    assert [verdict_on(each, *each["right"])["is_right"] for each in found] == [True] * 3


def test_the_command_names_the_games():
    refused = run_kozyr("puzzles", "chess")
    assert refused.returncode == 2
    assert "burkozel" in refused.stderr
