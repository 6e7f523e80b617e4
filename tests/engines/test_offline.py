"""Play with the server stopped, in Firefox and WebKit."""

import pytest

from kozyr.puzzles.shipped import puzzles_of
from tests.browser.offline import SHORT_MATCHES, next_action
from tests.engines.window import Window

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's, about itself.
]

ASKED = "[data-result], [data-card][aria-disabled=false], .calls [data-action]"
STORED = "return JSON.stringify({...localStorage})"


def take_turn(window):
    if window.all("[data-action=continue]"):
        window.press("[data-action=continue]")
    elif action := next_action(lambda script: window.run(f"return {script}")):
        before = window.run(STORED)
        window.choose(action)
        window.until(lambda: window.run(STORED) != before, "the action to be kept")


def test_a_match_a_reload_and_a_puzzle_with_the_server_stopped(driver, own_club):
    window = Window(driver, own_club).start_as().visit("/")
    window.press("[data-offline]")
    window.shows("[data-offline=ready]")
    window.run("localStorage['kozyr.last-played'] = arguments[0]", SHORT_MATCHES["penki-kirciai"])
    own_club.kill()

    window.visit("/").sees("the bots are here")
    window.press("[data-play=penki-kirciai]")
    window.shows(ASKED)
    # The driver's own refresh is a forced one, which passes a service worker by.
    window.run("window.isOld = true; location.reload()")
    window.until(lambda: not window.run("return window.isOld"), "the reload")
    while window.shows(ASKED) and not window.all("[data-result=match]"):
        take_turn(window)
    window.press("[data-view-toggle]")
    window.shows("canvas")
    window.press("[data-view-toggle]")

    window.press(".result [href='/']")
    window.press("[data-puzzles=kozel]")
    puzzle = window.shows("[data-puzzle]").get_attribute("data-puzzle")
    window.choose(*puzzles_of("kozel")[puzzle]["right"])
    window.shows("[data-verdict=right]")
    driver.get("about:blank")
