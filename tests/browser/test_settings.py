"""Each setting is changed in the table's own dialog, has its effect, and survives a reload."""

import pytest
from playwright.sync_api import expect

from kozyr.server.static.atlas import extra_decks
from tests.browser.player import PLAYABLE
from tests.browser.prepared import kozel_deal, penki_deal
from tests.rules.examples import NOBODY_OFFERS

MID_TRICK = kozel_deal(actions=NOBODY_OFFERS + "TS AS 8S", dealer=0)
LOOKING = """
    window.one = (selector) => document.querySelector(selector);
    window.count = (selector) => document.querySelectorAll(selector).length;
    window.style = (selector) => getComputedStyle(one(selector));
    window.firstCard = () => one("[data-card]")?.dataset.card;
    const drawings = {}, address = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        const made = address(blob);
        blob.text().then((text) => { drawings[made] = text; });
        return made;
    };
    window.drawing = (selector) => drawings[one(selector).src] ?? "";
    window.face = (card) => drawing(`.stage [data-face="${card}"]`);
"""
# What is true of the page with each setting, and not without it.
EFFECTS = [
    ("faces", "large", "face('AH').includes('scale(1.25)')"),
    ("indices", "cyrillic", "face('AH').includes('M2 0h52M28 0v80')"),
    ("palette", "four", "face('AD').includes('#1554c0')"),
    ("palette", "safe", "face('AC').includes('#c4efe2')"),
    ("back", "blue", "drawing('.stage .in-hand').includes('#1f3f7d')"),
    ("cloth", "wine", "style('.stage .cloth').backgroundColor === 'rgb(119, 36, 54)'"),
    ("cardSize", "large", "one('.stage .in-own').offsetWidth > 120"),
    ("theme", "dark", "style('body').backgroundColor === 'rgb(20, 26, 23)'"),
    ("order", "reversed", "firstCard() === 'AD'"),
    ("trumpMarks", False, "face('QC').includes('#fffefb')"),
    ("speed", "slow", "style('.stage .sprite').transitionDuration === '0.51s'"),
    ("speed", "off", "style('.stage .sprite').transitionDuration === '0s'"),
    ("showSheet", False, "count('[data-panel=sheet]') === 0"),
    ("showLastTrick", False, "count('[data-panel=last-trick], [title=\"Last trick\"]') === 0"),
    ("showLadder", False, "count('.ladder, [title^=\"Which card\"]') === 0"),
    ("showAvatars", False, "count('.plate .avatar') === 0"),
    ("showClocks", False, "count('.clock') === 0"),
    ("showLegal", False, "count('.stage .dim') === 0"),
    ("panelSide", "left", "one('.side-panel').offsetLeft === 0"),
    ("language", "lt", "one('.status').textContent === 'Jūsų eilė'"),
]


def choose(player, name, value):
    if not player[".settings"].count():
        player.press(".bar button")
        player.press(".menu button:has(.lucide-settings)")
    if isinstance(value, bool):
        player[f"[name={name}]"].set_checked(value)
    else:
        player[f"[name={name}][value='{value}']"].check()


def set_and_reload(player, name, value):
    choose(player, name, value)
    player.sit_at(player.table)


def test_each_look_has_its_effect_and_survives_a_reload(seated):
    ona = seated(MID_TRICK, script=LOOKING, turn_seconds=3600, reduced_motion="no-preference")
    # In two batches, because a setting with two values to try can hold only one across a reload.
    last_of_each = list({each[0]: each for each in EFFECTS}.values())
    for batch in ([each for each in EFFECTS if each not in last_of_each], last_of_each):
        ona[PLAYABLE].first.wait_for()
        for name, value, effect in batch:
            assert not ona.page.evaluate(effect), f"{name} is already {value}"
            choose(ona, name, value)
            ona.page.wait_for_function(f"() => {effect}")
        ona.sit_at(ona.table)
        for _, _, effect in batch:
            ona.page.wait_for_function(f"() => {effect}")


@pytest.mark.skipif(not extra_decks(), reason="This host has no gnome-cards-data.")
def test_the_atlas_deck_is_offered_where_the_host_has_it(seated):
    ona = seated(MID_TRICK, script=LOOKING)
    set_and_reload(ona, "faces", "atlas")
    ona.page.wait_for_function("() => face('QC').includes('club_queen')")


def test_the_preview_follows_the_settings(player):
    ona = player().visit("/settings")
    first = ona[".preview .in-own"].first
    expect(first).to_have_attribute("data-face", "QC")
    ona["[name=order][value=reversed]"].check()
    expect(first).to_have_attribute("data-face", "KS")
    ona["[name=view][value='3d']"].check()
    ona[".preview canvas[aria-busy=false]"].wait_for()
    before = ona[".preview"].screenshot()
    ona["[name=camera][value=above]"].check()
    ona.reload()
    ona[".preview canvas[aria-busy=false]"].wait_for()
    assert ona[".preview"].screenshot() != before


def drag(player, card, across, up):
    box = player[f"[data-card='{card}']"].bounding_box()
    x, y = box["x"] + 25, box["y"] + 40
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(x + across, y - up, steps=4)
    player.page.mouse.up()


def test_a_hand_dragged_into_order_keeps_it(seated):
    ona = seated(penki_deal(4))
    set_and_reload(ona, "order", "manual")
    assert ona.hand == ["5S", "JS", "AH", "QC", "KD"]
    drag(ona, "5S", across=160, up=0)
    expect(ona["[data-card]"].nth(2)).to_have_attribute("data-card", "5S")
    ona["[data-card=KD]"].press("Shift+ArrowLeft")
    assert ona.sit_at(ona.table).hand == ["JS", "AH", "5S", "KD", "QC"]


def test_a_card_is_played_by_dragging_it_onto_the_table(seated):
    ona = seated(penki_deal(4))
    set_and_reload(ona, "playBy", "drag")
    drag(ona, "KD", across=40, up=0)
    ona.press("[data-card=AH]")
    ona["[data-action=confirm]"].wait_for()
    drag(ona, "QC", across=0, up=220)
    expect(ona["[data-card=QC]"]).to_have_count(0)
    assert ona.hand == ["5S", "JS", "AH", "KD"]


def test_a_forced_card_can_play_itself(seated):
    ona = seated(kozel_deal(actions=NOBODY_OFFERS, first_deal=True))
    expect(ona[PLAYABLE]).to_have_attribute("data-card", "AD")
    choose(ona, "autoPlay", True)
    expect(ona["[data-card=AD]"]).to_have_count(0)


@pytest.mark.parametrize(("pause", "is_gathered"), [("short", True), ("long", False)])
def test_the_pause_after_a_trick_is_as_long_as_chosen(seated, pause, is_gathered):
    ona = seated(MID_TRICK, pace="normal")
    ona.page.clock.install(time=0)
    set_and_reload(ona, "trickPause", pause)
    ona[PLAYABLE].first.wait_for()
    ona.page.clock.pause_at(ona.page.evaluate("Date.now()") / 1000 + 2)
    ona["[data-card='9S']"].dispatch_event("click")
    ona.sees("Bot Elk takes it: highest of the suit, +21")
    ona.page.clock.run_for(1_000)
    assert ona["[data-face=AS]"].count() == (0 if is_gathered else 1)


def test_settings_that_are_damaged_or_from_another_release_spoil_nothing(player):
    ona = player(settings={"cloth": "tartan", "back": "blue", "volume": "loud", "later": 1})
    ona.visit("/settings")["[name=theme][value=dark]"].check()
    expect(ona["[name=cloth][value=green]"]).to_be_checked()
    expect(ona["[name=back][value=blue]"]).to_be_checked()
    assert ona.page.evaluate("JSON.parse(localStorage['kozyr.settings']).later") == 1
