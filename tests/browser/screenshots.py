"""Pictures to look at: `python -m tests.browser.screenshots [LANGUAGE ...]`, or `readme`."""

import sys
import tempfile
from pathlib import Path

import kozyr
from scripts.programs import CHROMIUM
from tests.browser.chromium import chromium
from tests.browser.player import DESKTOP, PHONE, PLAYABLE, SCREENS, Player
from tests.browser.prepared import kozel_deal, prepare
from tests.browser.tour import tour
from tests.harness.club import ClubProcess, altered
from tests.harness.programs import Program
from tests.rules.examples import NOBODY_OFFERS, penki

ROOT = Path(__file__).parents[2]


def snap(player, path, **options):
    player.page.wait_for_function("() => [...document.images].every((one) => one.complete)")
    player.page.evaluate("document.fonts.ready")
    if player["canvas"].count():
        player["canvas[aria-busy=false]"].wait_for()
    player.page.screenshot(path=path, **options)


def seat(player, deal):
    me = Program(player.club, "Ona")
    table = prepare(player.club, deal, [me, *["normal"] * (len(deal.hands) - 1)])
    player.become(me).sit_at(table)[PLAYABLE].first.wait_for()
    player.page.wait_for_load_state("networkidle")
    return player


def every_page(browser, club, language):
    for name, screen in SCREENS.items():
        player = Player(browser, club, screen, language)
        for stop in tour(player):
            snap(player, ROOT / "screenshots" / f"{language}-{name}-{stop}.png", full_page=True)
        player.context.close()


def for_the_readme(browser, club):
    kozel = kozel_deal(actions=NOBODY_OFFERS + "AS 7S 9S TS JC KC", dealer=1, scores=(4, 6))
    desktop = Player(browser, club, DESKTOP, settings={"view": "3d"}, device_scale_factor=1.25)
    snap(seat(desktop, kozel), ROOT / "docs/pictures/desktop-3d.jpg", quality=88)
    home = Player(browser, club, DESKTOP, device_scale_factor=2).visit("/")
    home.page.wait_for_load_state("networkidle")
    cover = home[".cover"].first.bounding_box()
    inside = {**cover, "x": cover["x"] + 20, "width": cover["width"] - 40}
    snap(home, ROOT / "web/public/preview.jpg", clip=inside, quality=80)
    hands = "5S JS AH KD 7C / QD 2H 3H 4H 6H / TD 2C 3C 4C 6C / KS 7H 8H 9H TH / "
    hands += "JD 8C 9C TC JC / QS QC KC JH QH"
    six = penki(hands, "9S", scores=[5, 0, 10, 5, 0, 0], target=15).position()
    six = kozyr.read_position({**six, "dealer": 0, "actions": ["QD", "TD", "KS", "JD", "QS"]})
    phone = Player(
        browser, club, PHONE, "lt", {"view": "3d", "place": "kitchen"}, device_scale_factor=2
    )
    snap(seat(phone, six), ROOT / "docs/pictures/phone-3d.jpg", quality=88)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        ClubProcess(Path(folder), "--no-rate-limits", command=altered("in_a_hurry")) as club,
        chromium(CHROMIUM.find()) as browser,
    ):
        for wanted in sys.argv[1:] or ["en", "ru", "lt"]:
            for_the_readme(browser, club) if wanted == "readme" else every_page(
                browser, club, wanted
            )
