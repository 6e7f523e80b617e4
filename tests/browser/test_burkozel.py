"""Choosing several cards, and a table with a stock, by touch, keyboard and screen reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import double_the_text, hiding_the_trick, misfits, violations
from tests.browser.burkozel import ALL_BEAT, FOUR_SETS, burkozel_deal, make, pick, picked
from tests.browser.player import MATCH_OVER, PHONE, SIDEWAYS
from tests.browser.prepared import prepare
from tests.harness.programs import Program
from tests.learning.matches import record_of, uploaded

MAY_BEAT = burkozel_deal("TS 7H 8C AD / QS 8S JD AC", "8S+QS")
ROWS = """() => {
    const cards = [...document.querySelectorAll(".in-trick")].map((one) => ({
        face: one.dataset.face ?? "??", row: +one.style.zIndex, x: one.getBoundingClientRect().x,
    }));
    const rows = [...new Set(cards.map(({ row }) => row))].sort();
    return rows.map((row) => cards.filter((card) => card.row === row)
        .sort((a, b) => a.x - b.x).map(({ face }) => face).join(" "));
}"""


def rows(player):
    """The trick as it is drawn, from the far side."""
    return player.page.evaluate(ROWS)


@pytest.fixture
def among_people(player, club):
    """Ona's browser at seat 0. The others are programs, which wait until they are told to act."""

    def sit(deal, *screen, **options):
        seats = [Program(club, name) for name in ("Ona", "Jonas", "Rūta", "Petras")]
        table = prepare(club, deal, seats[: len(deal.hands)])
        ona = player(*screen, **options).become(seats[0]).sit_at(table)

        def act(seat, action):
            with seats[seat].connect(table) as socket:
                socket.until(lambda state: action in state["view"]["legal"])
                assert socket.act(action)["type"] == "ack"

        return ona, act

    return sit


def test_a_thumb_picks_cards_is_told_what_they_can_do_and_throws_none_by_accident(among_people):
    ona, _ = among_people(MAY_BEAT, PHONE)
    ona.sees("Beat or throw 2 cards")
    pick(ona, "TS")
    ona.sees("Choose 1 more")
    pick(ona, "8C", "AD")
    ona.sees("Too many. Put back 1 card")
    pick(ona, "AD")
    ona.sees("These do not beat them all")
    expect(ona["[data-action=confirm]"]).to_have_attribute("aria-disabled", "true")
    places = ona[".uses button"].evaluate_all("all => all.map(one => one.offsetLeft)")
    ona.call("put-back")
    assert picked(ona) == []

    pick(ona, "7H", "TS")
    ona.sees("These cards beat")
    assert ona[".uses button"].evaluate_all("all => all.map(one => one.offsetLeft)") == places
    throw = ona["[data-action=throw]"].bounding_box()
    for _ in range(2):
        ona.page.touchscreen.tap(throw["x"] + 20, throw["y"] + 20)
        ona.sees("You could beat!")
    assert picked(ona) == ["7H", "TS"]
    assert violations(ona) + misfits(ona) + hiding_the_trick(ona) == []

    ona.call("confirm")
    ona.hears("You: seven of hearts on queen of spades; ten of spades on eight of spades.")
    ona.hears("You draw: ")
    expect(ona[".stock-count"]).to_have_text("24")
    ona.sees("Points face up 13:0")
    pick(ona, "8C", "AD")
    ona.sees("Lead cards of one suit")
    expect(ona[".uses .button"]).to_have_count(0)


def test_a_keyboard_throws_cards_that_could_beat_and_only_the_thrower_sees_them(among_people):
    ona, _ = among_people(MAY_BEAT)
    keys = ona.page.keyboard
    ona["[data-card='7H'][aria-disabled=false]"].focus()
    for key in ("Space", "End", "Enter", "Escape", "Enter", "Home", "Space"):
        keys.press(key)
    ona.hears("These cards beat")
    assert picked(ona) == ["7H", "TS"]
    keys.press("ArrowUp")
    expect(ona[":focus"]).to_have_accessible_name("Beat seven of hearts, ten of spades")
    for key in ("Tab", "Enter", "Enter"):
        keys.press(key)
    ona.hears("You could beat! — You also have the button “Throw anyway”")
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)

    ona.hears("Jonas takes it, +3 face up")
    ona.sees("Points face up 0:3")
    expect(ona[".last-trick .thrown [alt='ten of spades']"]).to_be_visible()
    keys.press("t")
    ona.hears("Cards in the stock: 24. Trumps are hearts.")
    ona.context.clear_cookies()
    ona.reload()
    expect(ona[".last-trick .thrown [alt='A card, face down']"]).to_have_count(2)


@pytest.mark.parametrize(("screen", "locale"), [(PHONE, "ru"), (SIDEWAYS, "lt")])
def test_each_card_lies_on_the_one_it_covers_and_large_text_hides_none(
    among_people, screen, locale
):
    deal = burkozel_deal(ALL_BEAT, "6S+7S+8S+9S JS+KS+QS+TS throw:7H+8H+9H+AS")
    ona, _ = among_people(deal, screen, locale=locale)
    double_the_text(ona)
    ona.reload()
    expect(ona[".uses .button"]).to_have_count(3)
    assert rows(ona) == ["?? ?? ?? ??", "9S 8S 7S 6S", "TS KS QS JS"]
    expect(ona[".row-name"]).to_have_text(["Petras", "Jonas", "Rūta"])
    ona.call("throw")
    expect(ona["[data-action=throw-anyway]"]).to_be_visible()
    assert violations(ona) + misfits(ona) + hiding_the_trick(ona) == []


def test_the_second_question_leaves_a_tall_trick_of_single_cards_in_view(among_people):
    ona, _ = among_people(burkozel_deal(FOUR_SETS, "6S TS throw:6D"), PHONE)
    pick(ona, "9C", "AS")
    assert picked(ona) == ["AS"]
    ona.call("throw")
    ona.sees("You could beat!")
    assert hiding_the_trick(ona) == []


def test_a_seize_sends_the_cards_back_and_a_bura_ends_the_match(among_people):
    hands = "KC JC 9C 7C / QS 8S JD AC / AH TH 8H 7H"
    deal = burkozel_deal(hands, "8S throw:7H", doubled=True)
    ona, act = among_people(deal, PHONE)
    ona.call("seize")
    ona.hears("The cards on the table go back to their hands.")
    expect(ona[".in-hand"]).to_have_count(8)
    assert rows(ona) == ["KC JC 9C 7C"]
    act(1, "throw:8S+AC+JD+QS")
    act(2, "bura")
    ona.sees("The match goes to Rūta")
    ona.sees("Every other side takes 12 penalty points. Penalties are doubled after eggs.")


def test_a_replay_shows_thrown_cards_dimmed_and_trumps_after_the_stock_is_gone(player, club):
    deal = burkozel_deal(FOUR_SETS, "6S+7S+8S+9S JS+KS+QS+TS throw:6D+7D+8D+AC throw:7H+8H+9C+AS")
    while not deal.result:
        deal = deal.play(deal.legal[0])
    replay = f"/r/{uploaded(Program(club), record_of([deal]))}?deal=1&seat=0"
    ona = player(PHONE).visit(f"{replay}&move=3")
    expect(ona[".in-trick.dim"]).to_have_count(4)
    assert rows(ona) == ["6D 7D 8D AC", "9S 8S 7S 6S", "TS KS QS JS"]
    assert violations(ona) + hiding_the_trick(ona) == []
    # The next lead is chosen from the cards that are drawn, so the won trick does not stay.
    ona.visit(f"{replay}&move=4")
    expect(ona[".in-own, .in-open"]).to_have_count(16)
    expect(ona[".in-trick"]).to_have_count(0)
    ona.visit(f"{replay}&move=3&cards=own")
    expect(ona[".in-trick:not([data-face])"]).to_have_count(4)
    ona.visit(f"{replay}&move={len(deal.actions) - 1}")
    expect(ona[".trump-suit"]).to_have_accessible_name("Cards in the stock: 0. Trumps are hearts.")


LESSON = "+ AS + 9C+KC + 7H+TS 7D throw:7C+8C seize 9D+KD+QD AH+KH+TH / AD bura"


def test_the_lesson_on_a_phone_with_slips(player, hurried_club):
    pupil = player(PHONE, at=hurried_club, settings={"trickPause": "short"})
    pupil.visit("/rules/burkozel").press("[data-learn]")
    for answer in LESSON.split():
        if answer == "9C+KC":
            for card in ("9C", "7D"):
                pick(pupil, card)
                pupil.call("confirm")
            pupil.hears("Choose both before you press")
            pupil.hears("is not a club. Try nine of clubs, king of clubs.")
        if answer in ("+", "/", "seize", "bura"):
            pupil.call({"+": "read-on", "/": "continue"}.get(answer, answer))
        else:
            make(pupil, answer)
    expect(pupil[MATCH_OVER]).to_contain_text("You are ready to play!")


def test_the_browser_checks_the_shuffles_of_a_match_for_three(player, club):
    program = Program(club, "Ona")
    table = program.create("burkozel", ["me", "bot:easy", "bot:easy"], options={"target": 8})
    with program.connect(table) as socket:
        assert socket.play_out()["deal_number"] > 1
    ona = player(PHONE).become(program).sit_at(table)
    ona.press("[data-verify]")
    expect(ona["[data-verdict]"]).to_have_attribute("data-verdict", "unseen")
