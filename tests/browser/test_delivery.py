"""How the client reaches a browser: its weight, its language, installing it, and new releases."""

import shutil

import pytest
from playwright.sync_api import expect

from kozyr.server.pages import client_folder
from tests.browser.player import PHONE

RECEIVED = """() => performance.getEntries()
    .filter(({ name, encodedBodySize }) => name.startsWith("http") && encodedBodySize)
    .map(({ name, encodedBodySize }) => [name, encodedBodySize])"""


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
    ona.page.get_by_role("link").click()
    ona.sees("New table")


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
