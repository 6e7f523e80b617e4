"""The table in 3D."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import PHONE, PLAYABLE, play_until
from tests.browser.prepared import LONE_TRUMP, kozel_deal, penki_deal
from tests.harness.club import wait_for
from tests.rules.examples import NOBODY_OFFERS

# WebGL is drawn in software here, so the window is small.
SMALL = {"viewport": {"width": 480, "height": 560}}
SOLID = {"view": "3d"}
COUNT_FRAMES = """
    window.draws = 0;
    const clear = WebGL2RenderingContext.prototype.clear;
    WebGL2RenderingContext.prototype.clear = function (...all) { draws++; clear.apply(this, all); };
"""


MEASURE_FRAMES = """{
    window.heaviest = { calls: 0, triangles: 0 };
    let frame;
    const gl = WebGL2RenderingContext.prototype;
    const watch = (name, note) => {
        const really = gl[name];
        gl[name] = function (...all) { note(...all); really.apply(this, all); };
    };
    const count = (corners, copies = 1) => {
        heaviest.calls = Math.max(heaviest.calls, ++frame.calls);
        frame.triangles += (corners * copies) / 3;
        heaviest.triangles = Math.max(heaviest.triangles, frame.triangles);
    };
    watch("clear", () => { frame = { calls: 0, triangles: 0 }; });
    watch("drawArrays", (_, __, corners) => count(corners));
    watch("drawElements", (_, corners) => count(corners));
    watch("drawArraysInstanced", (_, __, corners, copies) => count(corners, copies));
    watch("drawElementsInstanced", (_, corners, __, ___, copies) => count(corners, copies));
}"""
FETCHED = "performance.getEntriesByType('resource').map((one) => [one.name, one.encodedBodySize])"
# A feat then lasts until it is skipped, however slow the machine.
FEATS_WAIT = """{
    const later = setTimeout;
    window.setTimeout = (work, wait, ...rest) => later(work, wait === 1800 ? 6e5 : wait, ...rest);
}"""
COUNT_NOTES = """
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;
"""
THE_CATCH = NOBODY_OFFERS + "QC 7C"


def drawn(player):
    player["canvas[aria-busy=false]"].wait_for()


def point_at_a_card(player):
    """Click where the picture shows a bright card, and check that it is that card that goes."""
    card = player.next_choice().get("card")
    if not card:
        return player.take_turn()
    drawn(player)
    box = player[f"[data-card='{card}']"].bounding_box()
    patch = {"x": box["x"] + 10, "y": box["y"] + 10, "width": 24, "height": 40}
    picture = Image.open(io.BytesIO(player.page.screenshot(clip=patch))).convert("L")
    darkest, brightest = picture.getextrema()
    assert (darkest < 130, brightest > 235) == (True, True), "No index is drawn under the button."
    held = len(player.hand)
    with player.until_the_hand_changes():
        player.page.mouse.click(patch["x"] + 12, patch["y"] + 20)
    assert card not in player.hand or len(player.hand) >= held
    return True


@pytest.mark.parametrize(
    "deal", [kozel_deal(LONE_TRUMP, NOBODY_OFFERS, catch=False, target=2), penki_deal(4, target=1)]
)
def test_a_deal_is_played_by_pointing_at_the_rendered_cards(seated, deal):
    ona = seated(deal, SMALL, settings=SOLID)
    drawn(ona)
    expect(ona[".sprite"]).to_have_count(0)
    play_until(lambda: ona["[data-result]"].count(), ona, turn=point_at_a_card)


def test_switching_views_in_mid_trick_loses_nothing(seated):
    ona = seated(penki_deal(4, cards_played=3), SMALL, settings={"playBy": "confirm"})
    trick = "all => all.map(card => card.dataset.face)"
    before = (ona.hand, ona[".in-trick"].evaluate_all(trick))
    ona.press("[data-card=QC]")
    ona.press("[data-view-toggle]")
    drawn(ona)
    expect(ona["[data-card=QC]"]).to_have_attribute("aria-pressed", "true")
    ona.press("[data-view-toggle]")
    expect(ona["canvas"]).to_have_count(0)
    assert (ona.hand, ona[".in-trick"].evaluate_all(trick)) == before
    ona.press("[data-view-toggle]")
    ona.call("confirm")
    expect(ona["[data-card=QC]"]).to_have_count(0)


def test_frames_are_drawn_only_for_a_change_and_the_camera_moves_within_limits(seated):
    ona = seated(penki_deal(2), SMALL, settings=SOLID, script=COUNT_FRAMES)
    ona.page.wait_for_load_state("networkidle")
    drawn(ona)
    idle_frames = """async () => {
        const before = draws;
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
        return draws - before;
    }"""
    assert ona.page.evaluate(idle_frames) == 0

    def opponent_after_dragging(distance):
        ona.page.mouse.move(470, 300)
        ona.page.mouse.down()
        ona.page.mouse.move(470 - distance, 300)
        ona.page.mouse.up()
        drawn(ona)
        return ona[".plate[data-seat='1']"].bounding_box()["x"]

    straight, draws = opponent_after_dragging(0), ona.page.evaluate("draws")
    turned = opponent_after_dragging(400)
    assert abs(turned - straight) > 50
    assert ona.page.evaluate("draws") > draws
    assert opponent_after_dragging(400) == turned
    ona.page.mouse.dblclick(470, 300)
    assert opponent_after_dragging(0) == straight


def test_without_webgl_the_table_is_flat_and_says_so(seated):
    no_webgl = "HTMLCanvasElement.prototype.getContext = () => null"
    ona = seated(penki_deal(2), SMALL, settings=SOLID, script=no_webgl)
    ona.sees("cannot show 3D")
    ona.play("KD")


def test_a_lost_context_falls_back_in_mid_deal(seated):
    ona = seated(penki_deal(2), SMALL, settings=SOLID)
    drawn(ona)
    lose = "one => one.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    ona["canvas"].evaluate(lose)
    ona.sees("cannot show 3D")
    expect(ona[".sprite.in-own"]).to_have_count(5)
    expect(ona[PLAYABLE]).to_have_count(5)


@pytest.mark.parametrize("place", ["courtyard", "kitchen", "cardRoom"])
def test_a_place_with_ten_at_its_table_is_light_and_is_fetched_only_for_3d(seated, place):
    ona = seated(
        penki_deal(10, cards_played=9), PHONE, settings={"place": place}, script=MEASURE_FRAMES
    )
    ona.page.wait_for_load_state("networkidle")
    flat = dict(ona.page.evaluate(FETCHED))
    assert not any("Solid" in name for name in flat)
    ona.press("[data-view-toggle]")
    drawn(ona)
    weight = sum(size for name, size in ona.page.evaluate(FETCHED) if name not in flat)
    heaviest = ona.page.evaluate("heaviest")
    print(f"{place}: {weight} bytes, {heaviest}")
    assert 0 < weight <= 700_000
    assert 50 < heaviest["calls"] <= 150
    assert 10_000 < heaviest["triangles"] <= 100_000


def test_a_feat_comes_before_its_result_and_any_press_skips_it(seated):
    deal = kozel_deal(actions=THE_CATCH, scores=(10, 4))
    ona = seated(deal, SMALL, settings=SOLID, script=FEATS_WAIT, reduced_motion="no-preference")
    expect(ona[".celebrating .result"]).to_have_css("opacity", "0")
    ona.page.mouse.click(240, 300)
    expect(ona[".result"]).to_have_css("opacity", "1")
    drawn(ona)


def test_under_reduced_motion_the_result_comes_at_once(seated):
    ona = seated(
        kozel_deal(actions=THE_CATCH, scores=(10, 4)), SMALL, settings=SOLID, script=FEATS_WAIT
    )
    drawn(ona)
    expect(ona[".celebrating"]).to_have_count(0)
    expect(ona[".result"]).to_have_css("opacity", "1")


def test_a_place_is_silent_until_it_is_asked_for(player):
    ona = player(SMALL, settings=SOLID)
    ona.page.clock.install()
    ona.page.add_init_script(COUNT_NOTES)
    ona.visit("/settings").press("h1")
    ona["canvas"].wait_for()
    ona.page.clock.fast_forward(5_000)
    assert ona.page.evaluate("notes") == 0
    ona["[name=soundPlace]"].check()
    wait_for(lambda: ona.page.evaluate("notes"), "the crickets")
