import pytest
from playwright.sync_api import expect

from tests.browser.access import double_the_text, misfits, violations
from tests.browser.player import CHOOSABLE, DESKTOP, PHONE, PLAYABLE, SIDEWAYS, play_until
from tests.browser.prepared import LONE_TRUMP, kozel_deal, penki_deal
from tests.browser.tour import tour
from tests.rules.examples import NOBODY_OFFERS


@pytest.mark.parametrize(
    ("screen", "theme", "locale"), [(PHONE, "light", "ru"), (DESKTOP, "dark", "en")]
)
def test_no_page_has_an_axe_violation_or_a_small_target(
    player, hurried_club, screen, theme, locale
):
    ona = player(screen, at=hurried_club, color_scheme=theme, locale=locale)
    found = {stop: violations(ona) + misfits(ona) for stop in tour(ona)}
    assert {stop: faults for stop, faults in found.items() if faults} == {}


@pytest.mark.parametrize(("screen", "is_doubled"), [(PHONE, True), (SIDEWAYS, False)])
def test_every_page_fits_a_phone_sideways_and_with_text_at_200_percent(
    player, hurried_club, screen, is_doubled
):
    ona = player(screen, at=hurried_club, locale="lt")
    if is_doubled:
        double_the_text(ona)
    found = {stop: misfits(ona) for stop in tour(ona)}
    assert {stop: faults for stop, faults in found.items() if faults} == {}
    size = ona.page.evaluate("getComputedStyle(document.documentElement).fontSize")
    assert size == ("32px" if is_doubled else "16px")
    ona.play(ona.next_choice()["card"])


def press_enter(player):
    """The focus has come to something that can be pressed, without any help."""
    if not player.next_choice():
        return False
    focused = player[f"{CHOOSABLE}, [data-action]"].and_(player[":focus"]).element_handle()
    player.page.keyboard.press("Enter")
    focused.wait_for_element_state("hidden")
    return True


def test_a_match_is_played_by_keyboard_alone_and_told_aloud(seated):
    ona = seated(kozel_deal(LONE_TRUMP, target=6, catch=False))
    keys = ona.page.keyboard
    keys.press("h")
    ona.hears("Your cards: jack of diamonds, ace of hearts, ten of hearts, ace of spades")
    keys.press("s")
    ona.hears("We: 0. They: 0.")
    for _ in range(20):
        keys.press("Tab")
        if ona["[data-action=pass]:focus"].count():
            break
    keys.press("Enter")
    expect(ona["[data-card=JD]"]).to_be_focused()
    keys.press("ArrowRight")
    keys.press("Enter")
    for words in ("You: ace of hearts.", "Bot Owl: seven of hearts.", "Bot Hare takes it"):
        ona.hears(words)
    ona[PLAYABLE].first.wait_for()
    keys.press("t")
    ona.hears("is winning the trick.")
    play_until(lambda: ona.has_finished, ona, turn=lambda _: ona.has_finished or press_enter(ona))
    ona.hears("The match is over")


def test_the_reading_keys_can_be_turned_off(seated):
    ona = seated(penki_deal(3), settings={"readingKeys": False})
    ona.page.keyboard.press("s")
    ona.play("KD")
    ona.hears("You: king of diamonds.")
    expect(ona["[role=log]"]).not_to_contain_text("Leader: 0 of 30")


def test_a_dialog_keeps_the_focus_and_gives_it_back(seated):
    ona = seated(penki_deal(3))
    ona.button("Menu").press("Enter")
    for key in ["Tab"] * 15 + ["Shift+Tab"] * 15:
        ona.page.keyboard.press(key)
        assert ona[".dialog :focus"].count() == 1
    ona.page.keyboard.press("Escape")
    expect(ona.button("Menu")).to_be_focused()


@pytest.mark.parametrize(("wish", "seconds"), [("reduce", "0s"), ("no-preference", "0.34s")])
def test_reduced_motion_is_respected(seated, wish, seconds):
    caught = kozel_deal(actions=NOBODY_OFFERS + "QC 7C", scores=(10, 0))
    ona = seated(caught, reduced_motion=wish)
    ona[".result .card"].first.wait_for()
    is_animated = "all => all.some((one) => getComputedStyle(one).animationName !== 'none')"
    assert ona["body *"].evaluate_all(is_animated) == (wish != "reduce")
    expect(ona[".sprite"].first).to_have_css("transition-duration", seconds)
