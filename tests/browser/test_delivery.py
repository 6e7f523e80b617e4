"""How the client reaches a browser: its weight, its language, installing it, and new releases."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from kozyr.server.static.pages import client_folder
from tests.browser.player import PHONE
from tests.browser.prepared import penki_deal
from tests.harness.programs import Program

RECEIVED = """() => performance.getEntries()
    .filter(({ name, encodedBodySize }) => name.startsWith("http") && encodedBodySize)
    .map(({ name, encodedBodySize }) => [name, encodedBodySize])"""
# The pauses before the second and third reloads pass at once, and the next is written on the page.
NO_PAUSES = """
    const [wait, loads] = [setTimeout, (sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1)];
    window.setTimeout = (then, time) => {
        if (time === 26000) document.documentElement.dataset.held = `${time} after ${loads} loads`;
        else return wait(then, [2000, 8000].includes(time) ? 0 : time);
    };
"""


@pytest.mark.parametrize(("locale", "title"), [("ru-RU", "Козёл"), ("lt-LT", "Ožys")])
def test_the_first_table_weighs_under_400_kb_with_under_100_of_script(player, club, locale, title):
    newcomer = player(PHONE, locale=locale).visit("/")
    newcomer.sees(title)
    newcomer.press("[data-play=kozel]")
    expect(newcomer["[data-card]"]).to_have_count(8)
    newcomer.page.wait_for_load_state("networkidle")
    sizes = dict(newcomer.page.evaluate(RECEIVED))
    script = sum(size for name, size in sizes.items() if name.endswith(".js"))
    print(f"{locale}: {script} bytes of script, {sum(sizes.values())} in all")
    assert all(name.startswith(club.url) for name in sizes)
    assert any("courts" in name for name in sizes)
    assert any(name.endswith(".woff2") for name in sizes)
    assert sum("/game-" in name for name in sizes) == 1  # Its own game's code, and no other's.
    assert 0 < script <= 100_000
    assert sum(sizes.values()) <= 400_000


def test_an_unknown_language_gets_english_and_can_be_switched(player):
    ona = player(locale="de-DE").visit("/")
    ona.sees("Pull up a chair")
    ona[".language"].select_option("ru")
    ona.sees("Садитесь за стол")
    expect(ona.visit("/")["html"]).to_have_attribute("lang", "ru")


def test_an_old_browser_is_told_so_in_each_language(player):
    old = player()
    old.page.add_init_script("delete String.prototype.replaceAll")
    old.page.goto("/")
    for words in ("too old", "слишком старый", "per sena"):
        old.sees(words)
    expect(old["#club"]).to_be_empty()


def test_the_club_is_installable_and_has_a_notice_for_when_it_is_out_of_reach(player, own_club):
    ona = player(at=own_club, service_workers="allow").visit("/")
    ona.page.wait_for_function("() => navigator.serviceWorker.controller")
    browser = ona.context.new_cdp_session(ona.page)
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    own_club.kill()
    ona.page.goto("/new")
    ona.sees("The club cannot be reached.")
    own_club.start()
    ona.sees("New table")


def test_a_proxys_error_gets_the_same_notice(player, club):
    ona = player(service_workers="allow").visit("/")
    ona.page.wait_for_function("() => navigator.serviceWorker.controller")
    ona.context.route("**/*", lambda route: route.fulfill(status=502, body="Bad Gateway"))
    ona.page.goto("/new")
    ona.sees("The club cannot be reached.")
    ona.context.unroute("**/*")
    ona.sees("New table")


def lose(player, files):
    """Loses these files, and the page's own asking after the club, until the function is called."""
    is_out = True

    def answer(route):
        is_lost = route.request.method == "HEAD" or re.search(files, route.request.url)
        route.abort() if is_out and is_lost else route.fallback()

    def restore():
        nonlocal is_out
        is_out = False

    player.page.route("**/*", answer)
    return restore


@pytest.mark.parametrize(
    "files", [r"/en-.*\.js", r"/index-.*\.js", r"/index-.*\.css", r"/NewTable-.*\.js"]
)
def test_a_page_that_lost_a_file_says_so_and_recovers_by_itself(player, files):
    ona = player()
    restore = lose(ona, files)
    ona.page.goto("/new")
    ona.sees("The club cannot be reached")
    restore()
    ona.sees("New table")
    expect(ona["#unreachable"]).to_be_hidden()


def test_a_page_whose_greeting_was_lost_learns_who_is_at_it(player, club):
    me = Program(club)
    table = me.create("kozel", ["me", "open", "open", "open"])
    ona = player().become(me)
    restore = lose(ona, "/api/web/hello")
    ona.visit("/")
    restore()
    expect(ona[f"a[href='/t/{table}']"].first).to_be_visible()


def test_3d_that_was_lost_does_not_blame_the_browser_and_comes_by_itself(seated):
    ona = seated(penki_deal(2), PHONE)
    restore = lose(ona, "/SolidTable-")
    ona.press("[data-view-toggle]")
    ona.sees("No connection")
    expect(ona.page.get_by_text("This browser cannot")).to_have_count(0)
    restore()
    expect(ona["canvas"]).to_be_visible()


def test_a_file_that_is_lost_for_good_reloads_the_page_ever_more_rarely(player):
    ona = player()
    ona.page.add_init_script(NO_PAUSES)
    ona.page.route("**/NewTable-*", lambda route: route.abort())
    ona.page.goto("/new", wait_until="commit")
    expect(ona["html[data-held]"]).to_have_attribute("data-held", "26000 after 4 loads")


def test_an_open_page_replaces_itself_after_a_new_release(player, own_club, tmp_path, monkeypatch):
    at_home, at_table = player(at=own_club).visit("/"), player(at=own_club).visit("/new")
    at_table.press("[type=submit]")
    at_table.sees("Invite friends")
    page = shutil.copytree(client_folder(), tmp_path / "next") / "index.html"
    page.write_text(page.read_text().replace("<body>", "<body data-next>"))
    monkeypatch.setenv("KOZYR_CLIENT", str(page.parent))
    own_club.kill()
    own_club.start()
    expect(at_table["body[data-next] [name=invitation]"]).to_be_visible()
    at_home.press("[data-play=kozel]")
    expect(at_home["body[data-next] [data-play=kozel]"]).to_be_visible()
