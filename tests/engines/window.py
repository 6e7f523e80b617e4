"""A person at Firefox or WebKit. Selenium waits for nothing by itself, so every step here does."""

import io
import json

from PIL import Image
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from kozyr.rules.actions import cards_of
from tests.browser.burkozel import button_for
from tests.harness.club import wait_for
from tests.harness.programs import cookie_name

PATIENCE = 300  # Beside other tests, Pyodide takes minutes to start.
SETTINGS = {"language": "en", "playBy": "tap", "speed": "off", "trickPause": "short", "mute": True}

# The page can move between a driver's aiming and its click. Only one that hits is let through.
AWAIT_CLICK = """
    if (!("awaitedClick" in window)) addEventListener("click", (event) => {
        if (window.awaitedClick && event.target.closest(window.awaitedClick)) {
            window.awaitedClick = null;
        } else {
            event.preventDefault();
            event.stopImmediatePropagation();
        }
    }, true);
    window.awaitedClick = arguments[0];
"""


class Window:
    def __init__(self, driver, club):
        self.driver = driver
        self.club = club

    def start_as(self, program=None, **settings):
        """The program's person, or a stranger, with nothing left from an earlier visit."""
        self.open("/offline.html")  # It runs nothing that could write these back.
        self.driver.delete_all_cookies()
        if program:
            self.driver.add_cookie({"name": cookie_name(self.club), "value": program.token})
        kept = json.dumps({**SETTINGS, **settings})
        self.run("localStorage.clear(); localStorage['kozyr.settings'] = arguments[0]", kept)
        return self

    def open(self, path):
        self.driver.get(self.club.url + path)
        return self

    def visit(self, path):
        self.open(path).shows("#club h1")
        return self

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what):
        """A page that is redrawing or reloading makes the driver raise, which means "not yet"."""
        last_error = None

        def attempt():
            nonlocal last_error
            try:
                return condition()
            except WebDriverException as error:
                last_error = error
                return None

        try:
            return wait_for(attempt, what, PATIENCE)
        except AssertionError as failure:
            failure.add_note(f"The page says: {self.text!r}")
            raise failure from last_error

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    @property
    def text(self):
        return self.run("return document.body?.innerText ?? ''")

    def shows(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def sees(self, words):
        self.until(lambda: words in self.text, repr(words))

    def press(self, selector):
        def has_landed():
            if not self.run("return window.awaitedClick"):
                return True
            self.driver.find_element(By.CSS_SELECTOR, selector).click()
            return False

        self.shows(selector)
        self.run(AWAIT_CLICK, selector)
        self.until(has_landed, f"{selector} to take a click")

    def choose(self, action):
        self.shows("[data-card]")
        if self.all(".of-sets"):
            self._choose_set(action)
        else:
            self.press(f"[data-card='{action}'][aria-disabled=false], [data-action='{action}']")

    def _choose_set(self, action):
        for card in cards_of(action):
            self.press(f"[data-card='{card}'][aria-disabled=false]")
        self.press(button_for(action))
        if self.all("[data-action=throw-anyway]"):
            self.press("[data-action=throw-anyway]")

    def picture(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
