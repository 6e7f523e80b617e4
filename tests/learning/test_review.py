"""What a review says of a decision."""

import json

import pytest

import kozyr
from kozyr.bots.review import appraise
from kozyr.rules.stepping import decisions_in
from tests.harness.club import run_kozyr
from tests.learning.matches import played, saved, with_a_blunder
from tests.rules.examples import kozel_play, penki

pytestmark = pytest.mark.slow


def reviewed(match):
    return [appraise(*decision) for deal in match.deals for decision in decisions_in(deal)]


@pytest.mark.parametrize(
    ("game", "options"), [("kozel", {"target": 6}), ("penki-kirciai", {"players": 4, "target": 9})]
)
def test_the_experts_own_play_is_marked_almost_never_and_a_beginners_often(game, options):
    experts, beginners = (reviewed(played(game, level, **options)) for level in ("expert", "easy"))
    assert len(experts) > 30
    assert sum(each["mistake"] for each in experts) <= len(experts) // 50
    assert sum(each["mistake"] for each in beginners) >= 3
    for each in (*experts, *beginners):
        best, mine = (
            each["actions"][0],
            next(one for one in each["actions"] if one["action"] == each["played"]),
        )
        assert each["loss"] == pytest.approx(best["chance"] - mine["chance"], abs=2e-5)
        assert each["mistake"] == (each["loss"] > mine["uncertainty"])
        assert all(0 <= one["chance"] <= best["chance"] <= 1 for one in each["actions"])


# Seat 0 may lead its Q♣. The shamok is with an opponent, or with its partner.
CAUGHT = "QC JD AS TS KH 7D / 7C QS AH TH KS AD / QH QD JC JS 7S TD / JH AC TC KC 7H KD"
SAFE = "QC JD AS TS KH 7D / QH QS AH TH KS AD / 7C QD JC JS 7S TD / JH AC TC KC 7H KD"


def test_only_hindsight_depends_on_the_cards_that_the_player_could_not_see():
    unlucky, lucky = (appraise(kozel_play(hands), "QC") for hands in (CAUGHT, SAFE))
    late = [
        {worth["action"]: worth.pop("hindsight") for worth in each["actions"]}
        for each in (unlucky, lucky)
    ]
    assert unlucky == lucky
    assert set(late[0]) == set(kozel_play(CAUGHT).legal)
    assert late[0]["QC"] < late[1]["QC"] - 0.1


def test_a_choice_that_decides_the_match_is_worth_all_or_nothing():
    deal = penki(
        "5S JS AH 9C 8D / KC QC KD QD 2H", "2S", "5S KC JS KD AH 2H", scores=[4, 4], target=5
    )
    appraisal = appraise(deal, "jink")
    stop, jink = appraisal["actions"]
    assert (stop["action"], stop["chance"], stop["hindsight"]) == ("stop", 1, 1)
    assert jink["hindsight"] == appraisal["chance_before_deal"] == 0.5
    assert appraisal["mistake"]


def test_every_way_of_robbing_is_valued_at_a_table_of_ten():
    deal = next(
        deal
        for seed in range(99)
        if len((deal := kozyr.new_match("penki-kirciai", seed=seed, players=10).deal).legal) == 10
    )
    worths = appraise(deal, deal.legal[0])["actions"]
    assert {worth["action"] for worth in worths} == set(deal.legal)
    assert worths[0]["action"].startswith("rob:")


def test_the_command_puts_a_planted_blunder_first(tmp_path):
    record, deal, index, seat = with_a_blunder()
    file = tmp_path / "match.json"
    file.write_bytes(saved(record))
    lines = run_kozyr("review", file).stdout.splitlines()
    first = lines[lines.index("The costliest mistakes:") + 1]
    assert first.startswith(f"1. Deal {deal}, action {index + 1}: ")
    assert f"({seat}) chose Q♣" in first
    decisions = json.loads(run_kozyr("review", file, "--json", "--seat", seat).stdout)["decisions"]
    assert {each["seat"] for each in decisions} == {seat}
