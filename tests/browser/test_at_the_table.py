"""What the table shows, and how it answers a player."""

import pytest
from playwright.sync_api import expect

import kozyr
from tests.browser.access import hiding_the_trick
from tests.browser.player import PHONE, PLAYABLE
from tests.browser.prepared import (
    FOUR_QUEENS,
    LONE_TRUMP,
    kozel_deal,
    penki_deal,
    prepare,
    secret_for_four_queens_after,
)
from tests.harness.programs import Program
from tests.rules import test_kozel as examples
from tests.rules.examples import NOBODY_OFFERS, penki, played_out


def test_the_hand_has_trumps_together_in_the_games_own_order(seated):
    assert seated(kozel_deal()).hand == ["QC", "JH", "AC", "AH", "TH", "KS", "9S", "AD"]


@pytest.mark.parametrize(
    ("locale", "why"),
    [("en", "The lead was in spades"), ("ru", "в масть (пики)"), ("lt", "kortą (pikai)")],
)
def test_a_card_that_cannot_be_played_says_why(seated, locale, why):
    ona = seated(kozel_deal(actions=NOBODY_OFFERS + "TS AS 8S", dealer=0), PHONE, locale=locale)
    expect(ona[PLAYABLE]).to_have_count(2)
    ona["[data-card=QC]"].tap(force=True)
    expect(ona[".objection"]).to_contain_text(why)
    expect(ona[".objection .chip"]).to_have_text(["К" if locale == "ru" else "K", "9"])
    assert len(ona.hand) == 8


def test_the_winning_card_is_marked_and_a_won_trick_says_why(seated):
    ona = seated(penki_deal(4, cards_played=3), PHONE)
    expect(ona[".sprite.winning"]).to_have_attribute("data-face", "2C")
    ona.play("AH")
    ona.press(ona.button("Last trick"))
    ona.sees("Your trick: the only trump")
    expect(ona[".last-trick .winner img"]).to_have_attribute("alt", "ace of hearts")


def test_the_ladder_is_one_tap_away_and_rings_the_players_cards(seated):
    ona = seated(penki_deal(4), PHONE)
    ona.press(ona.button("Which card beats which"))
    trumps = ona[".rungs"].first
    expect(trumps.locator("li")).to_have_text(
        ["5", "J", "A", "A", "K", "Q", "2", "3", "4", "6", "7", "8", "9", "10"]
    )
    expect(trumps.locator(".held")).to_have_count(3)


def test_on_a_touch_screen_one_tap_only_selects(seated):
    ona = seated(penki_deal(4), PHONE)
    for card in ("KD", "QC"):
        ona.press(f"[data-card={card}]")
    expect(ona["[aria-pressed=true]"]).to_have_attribute("data-card", "QC")
    assert len(ona.hand) == 5
    ona.press("[data-card=QC]")
    expect(ona["[data-card=QC]"]).to_have_count(0)


def eggs():
    """The first of these random deals that ends sixty each."""
    for seed in range(1000):
        deal = played_out(kozyr.new_match("kozel", seed=seed).deals[0])
        if deal.result.kind == "eggs":
            return deal
    raise AssertionError


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        (lambda: kozel_deal(FOUR_QUEENS), "Bot Owl holds all four"),
        (lambda: kozel_deal(actions=NOBODY_OFFERS + "QC 7C"), "We take 4 penalty points."),
        (lambda: played_out(kozel_deal(examples.ALL_TO_SEAT_0)), "Lyusya!"),
        (eggs, "Sixty each"),
    ],
)
def test_each_special_result_has_its_moment_and_stays_until_dismissed(seated, deal, words):
    ona = seated(deal(), pace="normal")
    ona.sees(words)
    with ona.program.connect(ona.table) as socket:
        socket.until(lambda state: state["deal_number"] >= 2)
    ona.sees(words)
    ona.press("[data-action=continue], .notice [aria-label=Close]")
    expect(ona[".stage"]).not_to_have_attribute("data-deal", "1")


def test_a_result_outlasts_a_void_deal_which_is_then_told(player, club):
    deal, program = kozel_deal(actions=NOBODY_OFFERS + "7C JC QH", dealer=0), Program(club, "Ona")
    secret = secret_for_four_queens_after(deal.play("QC"))
    table = prepare(club, deal, [program, *["easy"] * 3], "normal", secret=secret)
    ona = player().become(program).sit_at(table)
    ona.play("QC")
    ona.sees("We take 4 penalty points.")
    with program.connect(table) as socket:
        socket.until(lambda state: state["deal_number"] == 3)
    expect(ona["[data-result]"]).to_have_attribute("data-result", "catch")
    ona.call("continue")
    expect(ona[".notice"]).to_contain_text("Four queens!")
    expect(ona[".stage"]).to_have_attribute("data-deal", "3")


def test_an_offer_is_held_through_the_sorting_pause_and_nobody_else_sees_it(player, club):
    first, second = player().visit("/"), player().visit("/")
    ona, jonas = Program(club, "Ona"), Program(club, "Jonas")
    seats = [ona, "easy", jonas, "easy"]
    table = prepare(club, kozel_deal(LONE_TRUMP), seats, pace="normal", dealt_ago=-3_000)
    first.become(ona).sit_at(table)
    first.call("offer:JD")
    first.sees("You will offer it in a moment.")
    second.become(jonas).sit_at(table)
    second.sees("I offer my last trump")
    second.call("decline")
    first.sees("No, thanks")
    assert "JD" in first.hand


def test_a_spectator_sees_the_trick_and_no_hand(player, club):
    table = prepare(club, penki_deal(5, cards_played=4), [Program(club), *["easy"] * 4])
    watcher = player().sit_at(table)
    expect(watcher[".sprite[data-face]"]).to_have_count(5)  # Four played, and the turn-up.
    assert watcher.hand == []


def test_cards_are_shuffled_cut_and_dealt_in_twos_and_threes(player, club):
    ona, program = player(reduced_motion="no-preference"), Program(club)
    ona.page.add_init_script("""
        window.seen = new Set();
        new MutationObserver(() => {
            const stage = document.querySelector(".stage")?.dataset.stage;
            if (stage) seen.add(`${stage} ${document.querySelectorAll("[data-card]").length}`);
        }).observe(document, { subtree: true, attributes: true, childList: true });
    """)
    table = prepare(club, penki_deal(3), [program, "easy", "easy"], "normal", dealt_ago=-60_000)
    ona.become(program).sit_at(table)
    ona[PLAYABLE].first.wait_for()
    stages = ["lots 0", "shuffle 0", "cut 0", "deal 2", "deal 5", "play 5"]
    assert ona.page.evaluate("[...seen]") == stages


def test_a_call_gives_way_to_its_speakers_card_when_that_must_be_answered(player, club):
    me, robber = Program(club, "Ona"), Program(club, "Jonas")
    position = penki("5S JS AH KD QC / AS 2H 7D 3C 4C", "9S").position()
    deal = kozyr.read_position({**position, "dealer": 0, "actions": ["rob:2H"]})
    table = prepare(club, deal, [me, robber])
    ona = player(PHONE).become(me).sit_at(table)
    ona.sees("Ace of trumps!")
    with robber.connect(table) as socket:
        socket.act("7D")
        ona[PLAYABLE].first.wait_for()
    ona.sees("Ace of trumps!")
    assert hiding_the_trick(ona) == []
