"""A replay on the club's table: open hands, in 2D and 3D, with motion, sound and speech."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import kozyr
from tests.browser.access import hiding_the_trick, misfits, violations
from tests.browser.player import PHONE, SCREENS
from tests.browser.prepared import LONE_TRUMP, kozel_deal, penki_deal
from tests.browser.test_sound_and_notices import METER
from tests.harness.programs import Program
from tests.learning.matches import record_of, uploaded
from tests.rules.examples import NOBODY_OFFERS

FACES = "all => all.map(card => card.dataset.face).sort()"
COUNT_FLIGHTS = """
    window.flights = [];
    addEventListener("transitionrun", ({ target }) => flights.push(target.dataset.face));
"""


def played_out(deal):
    """By the longest action, which is a call where there is one."""
    while deal.result is None:
        deal = deal.play(max(deal.legal, key=len))
    return deal


def before(deal, step):
    return kozyr.read_position({**deal.position(), "actions": list(deal.actions[:step])})


@pytest.fixture
def replay(player, club):
    def watch(deals, query, *screen, script="", **options):
        ona = player(*screen, **options)
        ona.page.add_init_script(script)
        ona.visit(f"/r/{uploaded(Program(club), record_of(deals))}?{query}")
        ona[".plate"].first.wait_for()
        return ona

    return watch


@pytest.mark.parametrize(
    ("deal", "call"),
    [
        (kozel_deal(LONE_TRUMP, "offer:JD accept:KH", catch=False), "accept"),
        (penki_deal(3, hand="5S JS AS KD QC"), "rob"),
    ],
)
def test_every_hand_is_as_the_rules_have_it_at_every_step(replay, deal, call):
    deal = played_out(deal)
    assert any(action.startswith(call) for action in deal.actions)
    ona, step = replay([deal], "seat=1"), 0
    while True:
        ona[".stage:is([data-stage=play], [data-stage=result])"].wait_for()
        hands = [before(deal, step).view(seat)["hand"] for seat in range(len(deal.dealt))]
        others = sorted(card for seat, hand in enumerate(hands) if seat != 1 for card in hand)
        expect(ona[".in-open, .in-own"]).to_have_count(sum(map(len, hands)))
        ona.page.wait_for_function(
            f"cards => ({FACES})([...document.querySelectorAll('.in-open')]).join() === cards",
            arg=",".join(others),
        )
        assert ona[".in-own"].evaluate_all(FACES) == sorted(hands[1])
        if step == len(deal.actions):
            break
        ona.page.keyboard.press("ArrowRight")
        expect(ona[".replay-table"]).not_to_have_attribute("data-move", str(step))
        step = int(ona[".replay-table"].get_attribute("data-move"))
    ona.sees("The deal is over")


def test_a_step_flies_sounds_and_is_spoken_and_a_step_back_is_spoken(replay):
    deal = kozel_deal(actions=NOBODY_OFFERS + "KS TS AS 8S KD", catch=False)
    script = METER + COUNT_FLIGHTS
    ona = replay([deal], "move=7", script=script, reduced_motion="no-preference")
    expect(ona[".sprite.marked"]).to_have_attribute("data-face", "8S")
    ona.press("[data-step=on]")
    ona.hears("Rūta: eight of spades.")
    ona.page.wait_for_function("() => flights.includes('8S') && energy > 0")
    ona.press("[data-step=on]")
    expect(ona[".in-pile"]).to_have_count(4)
    expect(ona[".in-trick"]).to_have_attribute("data-face", "KD")
    ona.press("[data-step=back]")
    expect(ona[".in-trick"]).to_have_count(4)
    ona.hears("Jonas is winning the trick.")


@pytest.mark.parametrize("screen", SCREENS)
def test_ten_open_hands_and_the_trick_fit_every_screen(replay, screen):
    deal = played_out(penki_deal(10, hand="5S JS AH KD AS"))
    ona = replay([deal], "move=9&seat=all", SCREENS[screen])
    expect(ona["[data-hand]"]).to_have_count(10)
    expect(ona[".stage"]).to_be_in_viewport(ratio=0.99)
    expect(ona["[data-step=on]"]).to_be_in_viewport(ratio=0.99)
    assert violations(ona) + misfits(ona) + hiding_the_trick(ona) == []


def test_3d_draws_the_open_hands_where_2d_does_and_leaves_the_page_to_scroll(replay):
    ona = replay([kozel_deal(actions=NOBODY_OFFERS + "KS TS")], "move=5", PHONE)
    expect(ona[".stage"]).to_be_in_viewport(ratio=0.99)
    card, stage = (ona[each].bounding_box() for each in (".in-open[data-face='7D']", ".stage"))
    left, top = card["x"] - stage["x"], card["y"] - stage["y"]
    index = (left, top, left + card["width"] / 3, top + card["height"] / 2)
    ona.press("[data-view-toggle]")
    ona["canvas[aria-busy=false]"].wait_for()
    picture = Image.open(io.BytesIO(ona[".stage"].screenshot()))
    red, green, _ = picture.convert("RGB").crop(index).split()
    assert green.getextrema()[1] > 235, "No face is drawn there."
    assert ImageChops.subtract(red, green).getextrema()[1] > 100, "It has no red index."
    expect(ona["canvas"]).to_have_css("touch-action", "auto")


def test_a_panel_of_the_table_opens_over_a_replay_and_back_closes_it(replay):
    ona = replay([kozel_deal(actions=NOBODY_OFFERS + "KS TS AS 8S KD")], "move=8")
    ona.press("[data-step=on]")
    ona.press(ona.button("Last trick"))
    expect(ona[".dialog .last-trick li"]).to_have_count(4)
    ona.page.evaluate("history.back()")
    expect(ona[".dialog"]).to_have_count(0)
    expect(ona[".replay-table"]).to_have_attribute("data-move", "9")
    ona.page.wait_for_url("**/r/*move=9*")
