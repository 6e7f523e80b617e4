"""Each lesson, from its way in to its end, by a pupil who tries every wrong card first."""

import re

from playwright.sync_api import expect

from tests.browser.access import misfits, violations
from tests.browser.player import MATCH_OVER, PHONE, SIDEWAYS

# What the pupil presses, deal by deal. "+" reads on, and "/" dismisses a result.
KOZEL = "+ AD + QS + TH 8H AC + JS QH KD / / accept:7D AS AH 7C / AD / JD KC"
PENKI = "+ + AH + 9D AD 3C / rob:TC 4D JD AD stop / + 8S JH / rob:3D 5C JC AH jink AC 2C"
TWENTY_FIVE = "+ + AH + 9D AD 3C 9C / rob:TC 4D JD + 4C"
BUTTONS = {"+": "read-on", "/": "continue"}

# The corrections of all the other choices that the rules allow.
_SLIPS = """async (answer) => {
    const corrections = [];
    const choices = document.querySelectorAll("[data-card][aria-disabled=false], .calls button");
    for (const one of choices) {
        if ((one.dataset.card ?? one.dataset.action) === answer) continue;
        one.click();
        await new Promise((drawn) => setTimeout(drawn));
        corrections.push(document.querySelector("[data-reason=slip]")?.textContent);
    }
    return corrections;
}"""


def card_of(answer):
    card = answer.split(":")[-1]
    return card if len(card) == 2 else None


def awaited(pupil, answer):
    button = pupil[
        f"[data-card='{card_of(answer)}'][aria-disabled=false]"
        if card_of(answer)
        else f"[data-action='{BUTTONS.get(answer, answer)}']"
    ]
    button.wait_for()
    return button


def by_touch(pupil, answer):
    if card_of(answer):
        pupil.play(card_of(answer), answer.rpartition(":")[0] or "play")
    else:
        pupil.call(BUTTONS.get(answer, answer))


def by_keys(pupil, answer):
    """The focus comes to the table by itself, so only arrows and Tab are needed from there."""
    expect(pupil[".stage :focus"]).to_have_count(1)
    for _ in range(12):
        if awaited(pupil, answer).and_(pupil[":focus"]).count():
            break
        pupil.page.keyboard.press("ArrowRight" if card_of(answer) else "Tab")
    pupil.page.keyboard.press("Enter")


def follow(pupil, answers, press=by_touch):
    stage = pupil[".stage"].bounding_box()
    for answer in answers:
        awaited(pupil, answer)
        step = pupil[".teacher [data-step]"].get_attribute("data-step")
        assert pupil[".stage"].bounding_box() == stage
        assert all(pupil.page.evaluate(_SLIPS, card_of(answer) or answer)), step
        press(pupil, answer)
        pupil[f"[data-step='{step}']"].wait_for(state="detached")


def test_the_kozel_lesson_on_a_phone_with_slips_and_a_reload(player, hurried_club):
    pupil = player(PHONE, at=hurried_club, settings={"trickPause": "short", "autoPlay": True})
    answers = KOZEL.split()
    pupil.page.clock.install()
    pupil.visit("/").press("[data-learn=kozel]")
    expect(pupil[".teacher [role=status]"]).to_contain_text("Welcome!")
    pupil["[data-card=AD]"].tap(force=True)
    pupil.hears("Read the note above")
    follow(pupil, answers[:1])
    pupil.page.clock.run_for(1_500)  # At any other table, the forced ace would play itself.
    follow(pupil, answers[1:3])

    pupil.press(awaited(pupil, "QH"))
    pupil.sees("Among queens, spades come before hearts.")
    pupil.press("[data-card=KD]")
    pupil.hears("king of diamonds is not a trump. Look at your queens. Try queen of spades.")
    assert len(pupil.hand) == 7
    assert violations(pupil) + misfits(pupil) == []
    follow(pupil, answers[3:4])

    pupil.reload()
    expect(pupil[".teacher [role=status]"]).to_contain_text("seven of clubs is the highest trump")
    follow(pupil, answers[4:5])
    awaited(pupil, "TH")
    pupil["[data-card=QH]"].tap(force=True)
    pupil.sees("The lead was in hearts")
    follow(pupil, answers[5:13])
    pupil.sees("Four queens!")
    follow(pupil, answers[13:])

    pupil.sees("You are ready to play!")
    pupil.call("play-now")
    expect(pupil["[data-card]"]).to_have_count(8)
    expect(pupil[".teacher"]).to_have_count(0)


def test_the_penki_kirciai_lesson_in_lithuanian_held_sideways_by_keyboard(player, hurried_club):
    settings = {"trickPause": "short", "playBy": "tap"}
    pupil = player(SIDEWAYS, at=hurried_club, locale="lt", settings=settings)
    pupil.visit("/rules/penki-kirciai").press("[data-learn]")
    awaited(pupil, "+").press("Shift")
    follow(pupil, PENKI.split(), by_keys)

    expect(pupil[MATCH_OVER]).to_contain_text("Jau galite žaisti!")
    progress = pupil[".teacher progress"]
    assert progress.get_attribute("value") == progress.get_attribute("max")
    assert violations(pupil) + misfits(pupil) == []
    pupil.press(pupil.page.get_by_role("link", name="Visos taisyklės"))
    expect(pupil.page).to_have_url(re.compile("/rules/penki-kirciai$"))


def test_the_twenty_five_lesson_in_russian(player, hurried_club):
    pupil = player(PHONE, at=hurried_club, locale="ru", settings={"trickPause": "short"})
    pupil.visit("/rules/twenty-five").press("[data-learn]")
    follow(pupil, TWENTY_FIVE.split())
    pupil.sees("Вы победили вместе!")
