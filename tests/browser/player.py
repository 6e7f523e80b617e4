"""A person at a real browser."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.harness.programs import cookie_name

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
SCREENS = {"phone": PHONE, "sideways": SIDEWAYS, "desktop": DESKTOP}

CHOOSABLE = "[data-card][aria-disabled=false]"
PLAYABLE = f"[data-verb=play] {CHOOSABLE}"
MATCH_OVER = "[data-result=match]"
# What a player might press next, the most pressing first.
NEXT = ("[data-action=continue]", PLAYABLE, "[data-action=pass]", ".calls [data-action]")

# Chromium reports each refused request itself, as when a test has killed the server.
_NETWORK = re.compile(r"Failed to load resource|WebSocket connection to")
# A page's share of the shuffle is its only draw of 16 bytes. Action ids start at random.
SAME_ENTROPY = """{
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.length === 16 ? bytes.fill(7) : draw(bytes));
}"""

# A dialog that has closed steps back out of its history entry, which aborts a page being loaded.
HISTORY_AT_REST = "() => history.state !== 'dialog' || !!document.querySelector('.dialog')"


class Player:
    def __init__(self, browser, club, screen=DESKTOP, locale="en", settings=None, **options):
        self.club = club
        self.is_touch = bool(screen.get("has_touch"))
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        self.context = browser.new_context(base_url=club.url, locale=locale, **screen, **options)
        self.context.set_default_timeout(45_000)
        self.context.add_init_script(SAME_ENTROPY)
        if settings:
            kept = json.dumps(json.dumps(settings))
            self.context.add_init_script(f"localStorage['kozyr.settings'] ??= {kept}")
        self.faults = []
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._hear)

    def _hear(self, message):
        if message.type == "error" and not _NETWORK.search(message.text):
            self.faults.append(message.text)

    def become(self, program):
        """Be the same person as a program that the test also acts through."""
        cookie = {"name": cookie_name(self.club), "value": program.token, "url": self.club.url}
        self.context.add_cookies([cookie])
        return self

    def go_to(self, path):
        self.page.wait_for_function(HISTORY_AT_REST)
        self.page.goto(path)

    def reload(self):
        self.page.wait_for_function(HISTORY_AT_REST)
        self.page.reload()

    def visit(self, path):
        self.go_to(path)
        self.page.locator("#club h1").wait_for(state="attached")
        return self

    def sit_at(self, table):
        self.go_to(f"/t/{table}")
        self.page.locator(".plate").first.wait_for()
        return self

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sees(self, text):
        """Wait for words that are on the screen, and not only told to a screen reader."""
        shown = self.page.get_by_text(text).and_(self[":not([role=log] *)"])
        expect(shown.filter(visible=True).first).to_be_visible()

    def hears(self, text):
        expect(self["[role=log]"]).to_contain_text(text)

    def press(self, target):
        target = self[target].first if isinstance(target, str) else target
        target.tap() if self.is_touch else target.click()

    @property
    def hand(self):
        return self["[data-card]"].evaluate_all("all => all.map(card => card.dataset.card)")

    @contextmanager
    def until_the_hand_changes(self):
        """The card itself may be back at once, in the next deal."""
        before = self.hand
        yield
        held = "[...document.querySelectorAll('[data-card]')].map((one) => one.dataset.card).join()"
        self.page.wait_for_function(f"(before) => {held} !== before", arg=",".join(before))

    def play(self, card, verb="play"):
        """With another verb, give the card for that call."""
        button = self[f"[data-verb={verb}] [data-card='{card}'][aria-disabled=false]"]
        button.wait_for()
        with self.until_the_hand_changes():
            self.press(button)
            # A mouse is asked too, for a trump whose offer has just lapsed.
            if self.is_touch or self["[data-action=confirm]"].count():
                self.press("[data-action=confirm]")

    def call(self, action):
        self.press(f"[data-action='{action}']")

    def next_choice(self):
        return self.page.evaluate(
            "all => ({...all.map(one => document.querySelector(one)).find(Boolean)?.dataset})",
            NEXT,
        )

    def take_turn(self, choice=None):
        """Do the first thing that the table offers. False if it offers nothing."""
        choice = choice or self.next_choice()
        if "card" in choice:
            self.play(choice["card"])
        elif choice.get("action") in ("continue", "pass"):
            # In company the next deal, or the end of a pause, can take these away at any moment.
            button = self[f"[data-action={choice['action']}]"]
            button.evaluate_all("all => all.forEach(one => one.click())")
        elif choice:
            self.call(choice["action"])
        return bool(choice)

    @property
    def has_finished(self):
        return self[MATCH_OVER].count() > 0


def play_until(condition, *players, turn=Player.take_turn):
    idle = 0
    while not condition():
        idle = 0 if [player for player in players if turn(player)] else idle + 1
        assert idle < 600, "Nobody has anything to press."
        if idle:
            players[0].page.wait_for_timeout(min(200, 40 * idle))


def play_out(*players):
    play_until(lambda: all(player.has_finished for player in players), *players)
