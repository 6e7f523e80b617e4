"""A result, and a call that decides one, explain themselves to the player who reads them."""

import pytest
from playwright.sync_api import expect

import kozyr
from kozyr.club.table.events import RoundTerms
from kozyr.rules.table_view import summary_of
from tests.browser.player import MATCH_OVER
from tests.browser.prepared import kozel_deal, penki_deal, prepare
from tests.harness.programs import Program
from tests.rules import test_kozel as examples
from tests.rules.examples import NOBODY_OFFERS, penki, played_out


def lost_with(points, **facts):
    """The first of these random deals in which the losers' card points are in that range."""
    for seed in range(1000):
        position = kozyr.new_match("kozel", seed=seed).deals[0].position()
        deal = played_out(kozyr.read_position({**position, "first_deal": False, **facts}))
        if deal.result.kind == "win" and min(summary_of(deal)["points"]) in points:
            return deal
    raise AssertionError


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        (lambda: lost_with(range(31)), ["With fewer than 31 card points, the penalty is 4."]),
        (
            lambda: lost_with(range(31, 60), doubled=True, options={"eggs": "double"}),
            ["With 31 card points or more", "4 penalty points. That is 2, doubled after eggs."],
        ),
        (
            lambda: played_out(kozel_deal(examples.ALL_TO_SEAT_0, scores=(4, 0))),
            ["They take 6 penalty points. Our penalty of 4 is wiped."],
        ),
    ],
)
def test_a_penalty_says_why_it_is_so_large(seated, deal, words):
    ona = seated(deal(), pace="normal")
    for each in words:
        ona.sees(each)


def test_a_jink_shows_its_stakes_and_ones_own_failure_is_told_to_oneself(seated):
    hands = "5S JS AH 2D 3D / KD QD JD 7H 8H / 2C 3C 4C 6H 9H"
    dealt = penki(hands, "9S", "5S 7H 2C JS 8H 3C AH JD 4C")
    ona = seated(dealt, pace="normal")
    stake = dealt.play("stop").result.scores[0]
    expect(ona["[data-action=stop]"]).to_have_text(f"Stop: +{stake}")
    expect(ona["[data-action=jink]"]).to_have_text("All five: +4 or 0")
    ona.call("jink")
    ona.play("2D")
    ona.sees("You went for all five and lost a trick.")


def test_the_jink_that_is_shown_is_the_jink_that_is_scored(seated):
    deal = penki_deal(4, "5S JS AH AS KS", robbing=False)
    while deal.legal != ("stop", "jink"):
        deal = deal.play(deal.legal[0])
    won = played_out(deal.play("jink")).result.scores[0]
    expect(seated(deal)["[data-action=jink]"]).to_contain_text(f"+{won} ")


def test_a_round_ends_with_its_total_and_not_its_last_deal(player, club):
    program, caught = Program(club, "Ona"), kozel_deal(actions=NOBODY_OFFERS + "QC 7C")
    last = kozel_deal(actions=NOBODY_OFFERS + "7C JC QH", dealer=0).play("QC")
    terms = RoundTerms("none", 1, deals=2, first_board=1)
    table = prepare(club, last, [program, *["easy"] * 3], earlier=[caught], round=terms)
    ona = player().become(program).sit_at(table)
    expect(ona[f"{MATCH_OVER} .standings li > b"]).to_have_text(["8", "0"])
    expect(ona[".bar-score"]).to_contain_text("Penalty 8:0")
    ona.sees("Penalty points in this round.")
