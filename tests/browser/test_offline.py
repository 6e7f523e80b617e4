"""Play with the club's server stopped. tests/engines has the same in Firefox and WebKit."""

import shutil

import pytest
from playwright.sync_api import expect

from kozyr.server.static.pages import client_folder
from tests.browser.access import misfits, violations
from tests.browser.offline import NO_THINKING, SHORT_MATCHES, next_action
from tests.browser.player import CHOOSABLE, MATCH_OVER, PHONE
from tests.browser.puzzles import give, puzzle_on_show
from tests.harness.club import ClubProcess, altered

QUICK = {"speed": "off", "trickPause": "short"}
PATIENT = {"timeout": 180_000}


@pytest.fixture
def own_club(tmp_path):
    with ClubProcess(tmp_path, command=altered("in_a_hurry")) as process:
        yield process


@pytest.fixture
def ona(player, own_club):
    ona = player(PHONE, at=own_club, settings=QUICK, service_workers="allow")
    ona.context.add_init_script(NO_THINKING)
    ona.asked = []
    ona.context.on("request", lambda request: ona.asked.append(request.url))
    return ona.visit("/")


def prepare(ona):
    ona.press("[data-offline]")
    ona["[data-offline=ready]"].wait_for(**PATIENT)


def play_to_the_end(ona):
    waiting = ona[f"{MATCH_OVER}, [data-action=continue], {CHOOSABLE}, .calls [data-action]"].first
    while waiting.wait_for(**PATIENT) or not ona.has_finished:
        if ona["[data-action=continue]"].count():
            ona.call("continue")
        elif action := next_action(ona.page.evaluate):
            before = ona.page.evaluate("JSON.stringify({...localStorage})")
            give(ona, action)
            ona.page.wait_for_function(
                "was => JSON.stringify({...localStorage}) !== was", arg=before
            )


def test_one_press_and_then_every_game_and_a_puzzle_with_the_server_stopped(ona, own_club):
    expect(ona["[data-offline]"]).to_contain_text(" MB)")
    assert not [url for url in ona.asked if "pyodide" in url or url.endswith(".zip")]
    prepare(ona)
    own_club.kill()

    for game, table in SHORT_MATCHES.items():
        ona.page.evaluate("table => { localStorage['kozyr.last-played'] = table }", table)
        ona.visit("/").sees("The club cannot be reached, but the bots are here.")
        ona.press(f"[data-play={game}]")
        ona[CHOOSABLE].first.wait_for(**PATIENT)
        if game == "kozel":
            hand = ona.hand
            ona.reload()
            ona[CHOOSABLE].first.wait_for(**PATIENT)
            assert ona.hand == hand
        play_to_the_end(ona)
    ona.call("review")
    ona.sees("The match is kept here until you are back online.")
    ona.press("[data-view-toggle]")
    ona["canvas"].wait_for()
    ona.press("[data-view-toggle]")

    ona.press(ona.page.get_by_role("link", name="Home"))
    ona.sees("The club cannot be reached")
    assert violations(ona) + misfits(ona) == []
    ona.press("[data-puzzles=kozel]")
    puzzle = puzzle_on_show(ona, "kozel")
    give(ona, *puzzle["right"])
    ona["[data-verdict=right]"].wait_for()
    assert {url.removeprefix("blob:").split("/")[2] for url in ona.asked} == {own_club.url[7:]}

    own_club.start()
    ona.visit("/puzzles/kozel")["[data-standing]"].wait_for()
    body = {"puzzle": puzzle["id"], "action": puzzle["right"][0]}
    again = ona.page.request.post(
        "/api/web/puzzles/kozel/answer", data=body, headers={"Origin": own_club.url}
    )
    assert again.json()["rated"] is None
    ona.visit("/").press(ona.page.get_by_role("link", name="Offline matches: 4"))
    ona.call("review")
    ona.sees("Only you can open this match.")
    ona["[data-reviewed=true]"].wait_for(state="attached", **PATIENT)


def test_an_upgrade_is_seen_at_once_renews_the_copy_and_keeps_the_match(
    ona, own_club, tmp_path, monkeypatch
):
    prepare(ona)
    ona.press("[data-offline=ready]")
    ona.press("[data-play=twenty-five]")
    ona[f"{CHOOSABLE}, .calls [data-action]"].first.wait_for(**PATIENT)
    hand, kept = ona.hand, ona.page.evaluate("localStorage['kozyr.offline-copy']")

    page = shutil.copytree(client_folder(), tmp_path / "next") / "index.html"
    page.write_text(page.read_text().replace("<body>", "<body data-next>"))
    monkeypatch.setenv("KOZYR_CLIENT", str(page.parent))
    own_club.kill()
    own_club.start()
    ona.reload()
    expect(ona["body[data-next]"]).to_have_count(1)
    renewed = "kept => localStorage['kozyr.offline-copy'] !== kept"
    ona.page.wait_for_function(renewed, arg=kept, **PATIENT)
    own_club.kill()
    ona.reload()
    ona["body[data-next] [data-card]"].first.wait_for(**PATIENT)
    assert ona.hand == hand
    assert len(ona.page.evaluate("caches.keys()")) == 2  # The notice, and one copy.


def test_a_download_that_is_cut_off_says_so_and_can_be_tried_again(ona, own_club):
    expect(ona["[data-offline]"]).to_contain_text(" MB)")
    ona.context.route("**/*.wasm", lambda route: route.abort())
    ona.press("[data-offline]")
    ona.sees("The club cannot be reached.")
    ona.context.unroute("**/*.wasm")
    prepare(ona)


def test_over_plain_http_the_page_says_why_not(player, club):
    ona = player(PHONE)
    ona.visit(f"http://club.local:{club.port}/").sees(
        "only at an address that begins with https://"
    )
    expect(ona["[data-offline]"]).to_be_disabled()
