"""What every page must satisfy."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

_VIOLATIONS = """async () => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .filter((one) => one.offsetWidth && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => `small: ${one.outerHTML}`)"""
_OVERFLOWING = """() => [...document.querySelectorAll("#club :is(a, button, input, p, h1, h2)")]
    .filter((one) => !one.closest(".unseen, .hand-buttons"))
    .filter((one) => one.getBoundingClientRect().right > document.documentElement.clientWidth + 1
        || one.getBoundingClientRect().left < -1)
    .map((one) => `off the screen: ${one.outerHTML}`)"""
_SPILLING = """() => [...document.querySelectorAll("#club label:not(.unseen)")]
    .filter((one) => one.clientHeight > 1 && one.scrollHeight > one.clientHeight + 8)
    .map((one) => `spills over: ${one.outerHTML}`)"""
_OVER_THE_TRICK = """() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .map((one) => [one, one.getBoundingClientRect()]);
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const trick = boxes(".stage .in-trick");
    const covers = ".note, .status p, .status button, .bubble, .plate, .teacher, .notices";
    return boxes(`${covers}, .pop-up, .reminders`)
        .flatMap(([cover, box]) => trick.filter(([, card]) => meet(box, card))
            .map(([card]) => `hides ${card.dataset.face}: ${cover.outerHTML}`));
}"""
_SQUEEZED = """() => [...document.querySelectorAll(".note")]
    .filter((one) => one.scrollWidth > one.clientWidth || one.clientHeight
        < Math.min(one.scrollHeight, 3 * parseFloat(getComputedStyle(one).lineHeight)))
    .map((one) => `squeezed: ${one.outerHTML}`)"""


def violations(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE.read_text())
    return player.page.evaluate(_VIOLATIONS)


def misfits(player):
    """Controls too small for a finger, and anything that runs off the side or out of its box."""
    checks = (_SMALL_TARGETS, _OVERFLOWING, _SPILLING)
    return [misfit for check in checks for misfit in player.page.evaluate(check)]


def double_the_text(player):
    sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
    player.context.new_cdp_session(player.page).send("Page.setFontSizes", sizes)


def hiding_the_trick(player):
    """Whatever lies over the trick, and any note that scrolls in fewer than three lines."""
    return player.page.evaluate(_OVER_THE_TRICK) + player.page.evaluate(_SQUEEZED)
