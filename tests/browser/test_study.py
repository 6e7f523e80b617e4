"""Hints and take-backs at a practice table, and a match's replay and review."""

import copy
import re

from playwright.sync_api import expect

from kozyr.club.matches.pages import A_PAGE
from tests.browser.access import misfits, violations
from tests.browser.player import PHONE, PLAYABLE, Player, play_until
from tests.browser.prepared import LONE_TRUMP, kozel_deal
from tests.harness.programs import Program
from tests.learning.matches import record_of, round_of, saved, uploaded, with_a_blunder

# A worker may have to start first.
PATIENCE = 200_000


def open_file(player, content):
    file = {"name": "match.json", "mimeType": "application/json", "buffer": content}
    player["input[type=file]"].set_input_files(file)


def cards_of(player, seat):
    """As a screen reader finds them."""
    player[".plate"].first.wait_for()
    return "".join(player[f"[data-seat='{seat}'] [data-hand]"].all_text_contents())


def test_a_saved_round_is_found_again_among_ones_matches_and_removed(player, club):
    program, (record, total) = Program(club), round_of("kozel")
    oldest = uploaded(program, record)
    for name in range(A_PAGE):
        uploaded(program, {**record, "players": [{"name": str(name)}] * 4})
    ona = player(PHONE).become(program).visit("/")
    ona.press("[href='/matches']")
    ona.call("earlier")
    ona.press(f"[href='/r/{oldest}']")
    ona.sees(
        f"A round of a duplicate tournament. Penalty for the round: Ona and Jonas — {total[0]};"
    )
    expect(ona[".bar-score"]).not_to_contain_text("of 48")

    ona.visit("/matches").call("remove")
    ona.press(ona[".dialog"].get_by_role("button", name="Remove"))
    expect(ona.page.get_by_text("The match has been removed.")).to_be_focused()
    ona.visit("/matches")[f"[data-match='{oldest}']"].wait_for()


def test_a_planted_blunder_is_ranked_first_and_can_be_played_again(player, hurried_club):
    record, deal, index, seat = with_a_blunder()
    ona = player(PHONE, at=hurried_club).visit("/")
    ona.press("[href='/study']")
    broken = copy.deepcopy(record)
    broken["deals"][1]["actions"][7] = "AH"
    open_file(ona, saved(broken))
    ona.sees("The record is broken in deal 2, at action 8. The lead was in trumps")

    open_file(ona, saved(record).decode().encode("utf-16"))
    ona["[data-reviewed=true]"].wait_for(timeout=PATIENCE)
    expect(ona["[data-mistake]"].first).to_have_attribute("data-mistake", f"{deal}.{index}")
    ona.press("[data-mistake]")
    expect(ona[".verdict-line"]).to_contain_text("A mistake: it cost")
    expect(ona[".worths tbody tr"]).to_have_count(3)
    expect(ona[".worths thead"]).to_contain_text("Hindsight")
    expect(ona[".chances circle"]).not_to_have_count(0)
    assert violations(ona) + misfits(ona) == []

    # A stranger follows the link to this moment, as Ona saw it.
    assert cards_of(ona, 1).count(" of ") == 7
    ona.press("[name=open-cards]")
    expect(ona.page).to_have_url(re.compile(f"deal={deal}&move={index}&seat={seat}&cards=own"))
    friend = player(at=hurried_club, color_scheme="dark").visit(ona.page.url)
    expect(friend[".verdict-line"]).to_contain_text("A mistake")
    expect(friend[".worths"]).to_be_in_viewport()
    assert "queen of clubs" in cards_of(friend, seat)
    assert cards_of(friend, 1) == ""
    expect(friend[".in-hand[data-face], .in-open"]).to_have_count(0)
    assert violations(friend) == []
    friend.page.keyboard.press("ArrowLeft")
    friend.sees("This player's choices are hidden")
    friend.press("[data-step=on]")
    friend.press("[data-step=on]")
    friend.sees("The deal is over")

    ona.call("play-on")
    expect(ona[PLAYABLE]).to_have_count(3)
    assert len(ona.hand) == 8
    ona.sees("Practice")


def test_a_replay_from_one_seat_shows_no_card_that_the_seat_had_not_seen(player, club):
    deal = kozel_deal(LONE_TRUMP, "offer:JD accept:KH")
    match = uploaded(Program(club), record_of([deal]))
    jonas = player().visit(f"/r/{match}?seat=2&cards=own")
    heading = jonas["[data-choices] h2"]
    expect(heading).to_have_text("Ona: I offer my last trump")
    assert cards_of(jonas, 0) == ""
    jonas.press("[data-step=on]")
    jonas.press("[data-step=on]")
    expect(jonas[".replay-table"]).to_have_attribute("data-move", "2")
    expect(jonas["[data-seat='2'] [data-hand]"]).to_contain_text("jack of diamonds")
    jonas.visit(f"/r/{match}?seat=1&cards=own&move=1")
    expect(heading).to_have_text("Jonas: I accept")


def test_a_review_that_is_waiting_says_so_within_its_panel(player, club):
    match = uploaded(Program(club), record_of([kozel_deal()]))
    ona = player(PHONE)
    ona.page.route("**/review?*", lambda asked: asked.fulfill(json={"queued": True, "deals": []}))
    ona.visit(f"/r/{match}").sees("The expert is starting")
    assert misfits(ona) == []


def test_play_now_has_hints_and_a_move_can_be_taken_back(player, hurried_club):
    ona = player(PHONE, at=hurried_club).visit("/")
    ona.press("[data-play=kozel]")
    play_until(lambda: ona[PLAYABLE].count() > 1, ona, turn=forced_turn)
    table, hand = ona.page.url, ona.hand
    ona.press("[data-coach=hint]")
    expect(ona["[data-reason=hint]"]).to_contain_text("Hint:", timeout=PATIENCE)
    hint, button = (ona[each].bounding_box() for each in (".objection", "[data-action=confirm]"))
    assert hint["y"] + hint["height"] <= button["y"]
    assert violations(ona) + misfits(ona) == []
    with ona.until_the_hand_changes():
        ona.call("confirm")

    ona.press("[data-coach=take-back]")
    expect(ona.page).not_to_have_url(table)
    ona[PLAYABLE].first.wait_for()
    assert ona.hand == hand


def forced_turn(ona):
    choice = ona.next_choice()
    return ona[PLAYABLE].count() <= 1 and Player.take_turn(ona, choice)
