"""Named forms of a game, and Kozel's regional options, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from kozyr.rules.games import GAMES
from kozyr.rules.match import Match
from kozyr.rules.shuffle import Shuffle
from tests.browser.access import violations
from tests.browser.player import PHONE
from tests.browser.prepared import kozel_deal, prepare
from tests.harness.programs import Program
from tests.people.members import Member
from tests.rules.test_kozel_regional import FIRST_CATCH, HEARTS, NO_SUIT


def test_a_named_form_sets_its_rules_and_has_experts_and_hints(player):
    host = player(PHONE).visit("/new?game=kozel")
    for seat in (1, 2, 3):
        host[f"[name=seat-{seat}]"].select_option("bot:expert")
    host["[name=practice]"].check()
    host["[name=preset][value=nizhny]"].check()
    expect(host["[name=seat-1]"]).to_have_value("bot:expert")
    assert violations(host) == []
    host.press("[type=submit]")
    expect(host["[data-card]"]).to_have_count(9)
    expect(host["[data-coach=take-back]"]).to_be_visible()
    expect(host["[data-coach=hint]"]).to_be_visible()


def test_a_wrong_rule_is_unfolded_when_the_form_is_sent(player):
    host = player().visit("/new?game=kozel")
    host.press(".single-rules summary")
    host["[name=target]"].fill("99")
    host.press(".single-rules summary")
    expect(host["[name=target]"]).to_be_hidden()
    host.press("[type=submit]")
    expect(host["[name=target]"]).to_be_focused()


def test_a_tournament_is_held_under_a_named_form(player, club):
    organiser = player(PHONE).become(Member(club)).visit("/new-tournament")
    organiser["[name=preset][value=khvalyonka]"].check()
    organiser["[name=public]"].uncheck()
    organiser.press("[type=submit]")
    organiser.sees("Trump suit: Changes")
    organiser.sees("Pack: 28 cards")


def test_the_table_tells_this_deals_trumps(seated):
    ona = seated(kozel_deal(HEARTS, trumps="shown"), PHONE)
    expect(ona[".bar-score"].get_by_role("img")).to_have_accessible_name(re.compile("hearts", re.I))
    expect(ona[".bubble .chip"]).to_have_count(2)
    assert ona.hand[:3] == ["QC", "JS", "AH"]


@pytest.mark.parametrize(
    ("hands", "actions", "rules", "words"),
    [
        (NO_SUIT, "", {"trumps": "shown"}, "all permanent trumps"),
        (FIRST_CATCH, "AD QC 7C", {"first_deal": True, "first_catch": "match"}, "loses the match"),
    ],
    ids=["no suit", "a first catch"],
)
def test_a_regional_result_is_put_into_words(player, club, hands, actions, rules, words):
    ona, deal = Program(club, "Ona"), kozel_deal(hands, actions, last_trump=False, **rules)
    table = prepare(club, deal, [ona, *["normal"] * 3], "normal")
    player(PHONE).become(ona).sit_at(table).sees(words)


@pytest.mark.parametrize(("cards", "low_rank", "number"), [(28, "6", 148), (36, "7", 93)])
def test_the_shuffles_are_verified_through_eggs_and_a_deal_with_no_suit(
    player, club, cards, low_rank, number
):
    rules = {"cards": cards, "low_rank": low_rank, "trumps": "shown", "eggs_dealer": "same"}
    options, secret = GAMES["kozel"].read_options(rules), number.to_bytes(32)
    match = Match("kozel", options, Shuffle.of(secret, [""] * 4))._dealt()
    while match.winner is None:
        match = match.play(match.legal[0])
    assert {"eggs", "redeal"} <= {deal.result.kind for deal in match.deals[1:]}
    ona = Program(club, "Ona")
    table = prepare(club, match.deal, [ona, *["easy"] * 3], earlier=match.deals[:-1], secret=secret)
    browser = player(PHONE).become(ona).sit_at(table)
    browser.press("[data-verify]")
    browser.sees(f"Deals checked: {len(match.deals)}.")
