import json

import pytest
from playwright.sync_api import expect

from kozyr.rules.games import GAMES
from tests.browser.access import misfits, violations
from tests.browser.hosting_tour import SUBMIT, hosting_tour
from tests.browser.player import PHONE
from tests.browser.test_sound_and_notices import WATCH_NOTIFICATIONS
from tests.harness.club import ClubProcess, altered, wait_for
from tests.hosting.owners import change_settings, owner_of, printed_code
from tests.hosting.push_service import PushService
from tests.hosting.slow_tables import awaited, come_and_play, slow_table
from tests.people.members import Member, moderator_of

# No browser's own service can be reached, so the page is handed the stand-in's subscription.
SUBSCRIBED = """({ endpoint, keys }) => {
  const bytes = (text) => Uint8Array.from(
    atob(text.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ endpoint, getKey: (name) => bytes(keys[name]) });
}"""


@pytest.fixture
def new_club(tmp_path):
    command = altered("in_a_hurry", "pushes_to_loopback")
    with ClubProcess(tmp_path, "--no-rate-limits", command=command) as club:
        yield club


def test_a_new_clubs_first_evening_on_a_phone(player, new_club):
    ona = player(PHONE, at=new_club, locale="lt", timezone_id="Europe/Vilnius")
    found = {}
    for stop in hosting_tour(ona):
        ona.page.evaluate("scrollTo(0, 0)")  # Or a notice lies over whatever has scrolled under it.
        found[stop] = violations(ona) + misfits(ona)
    assert {stop: faults for stop, faults in found.items() if faults} == {}


def test_an_invitation_lets_a_newcomer_into_a_closed_club_in_its_language(player, new_club):
    change_settings(
        owner_of(new_club, printed_code(new_club)), entry_code="rūta & co", language="lt"
    )
    stranger = player(PHONE, at=new_club, locale="de").visit("/#entry=old")
    stranger[".trouble"].wait_for()
    newcomer = player(PHONE, at=new_club, locale="de").visit("/#entry=r%C5%ABta%20%26%20co")
    newcomer["[data-play]"].first.wait_for()
    expect(newcomer["html"]).to_have_attribute("lang", "lt")
    assert newcomer.page.url == f"{new_club.url}/"


@pytest.mark.parametrize("width", [360, 900, 1366])
def test_a_moderators_longer_menu_leaves_the_settings_beside_the_clubs_name(player, club, width):
    screen = {"viewport": {"width": width, "height": 700}}
    ona = player(screen, locale="ru").become(moderator_of(club)).visit("/")
    ona["[href='/host']"].wait_for()
    name, settings = (ona[each].bounding_box() for each in (".brand", "header [href='/settings']"))
    assert settings["y"] < name["y"] + name["height"]


def test_a_league_can_be_held_in_every_game(player, club):
    ona = player().become(Member(club))
    for game in GAMES:
        ona.visit("/new-league")["[name=name]"].fill("Winter")
        ona.press(f"label:has([name=game][value={game}])")
        ona.press(SUBMIT)
        ona["[data-teams]"].wait_for()


def test_a_slow_table_asks_even_a_player_who_has_nothing_to_call(player, club):
    table, people = slow_table(club, "kozel", 4, last_trump=True)
    while (person := wait_for(lambda: awaited(table, people), "a turn")).state(table)["view"][
        "legal"
    ] != ["pass"]:
        come_and_play(person, table)
    ona = player(PHONE).become(person).sit_at(table)
    ona.sees("You have nothing to call.")
    assert awaited(table, people) is person
    ona.call("pass")
    wait_for(
        lambda: not person.state(table)["view"]["sorting"] or awaited(table, people) is not person,
        "the pass",
    )


def deliver(player, message):
    """To the service worker, as the browser's own service would."""
    devtools, workers = player.context.new_cdp_session(player.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda told: workers.extend(told["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: player.page.evaluate("1") and workers, "the worker")
    push = {"registrationId": workers[0]["registrationId"], "data": json.dumps(message)}
    devtools.send("ServiceWorker.deliverPushMessage", {"origin": player.club.url, **push})


def test_a_slow_game_offers_to_call_the_player_back_in_their_language(player, new_club):
    table, people = slow_table(new_club, target=5)
    first = wait_for(lambda: awaited(table, people), "a turn")
    [second] = (each for each in people if each is not first)
    with PushService() as service:
        inbox = service.inbox()
        ona = player(at=new_club, service_workers="allow", permissions=["notifications"])
        ona.context.add_init_script(
            f"({SUBSCRIBED})({json.dumps({'endpoint': inbox.endpoint, 'keys': inbox.keys})})"
        )
        ona.become(second).sit_at(table).press(ona.button("Tell me"))
        expect(ona[".push-offer"]).to_have_count(0)
        methods = []
        ona.page.on("request", lambda one: "/me/push" in one.url and methods.append(one.method))
        ona.visit("/settings").page.wait_for_load_state("networkidle")
        assert "POST" not in methods, "Nothing has changed, so nothing is sent again."
        ona["[name=quiet_from]"].select_option("8")
        wait_for(lambda: wishes_of(second)["quiet_from"] == 8, "no quiet hours")
        ona["select.language"].select_option("ru")
        wait_for(lambda: wishes_of(second)["language"] == "ru", "the new language")
        come_and_play(first, table)
        [worker] = ona.context.service_workers
        worker.evaluate(WATCH_NOTIFICATIONS)
        deliver(ona, inbox.wait_for()[0])
    shown = worker.evaluate("shown()")
    assert shown["body"] == "Пять взяток: Ваш ход."
    assert worker.evaluate("click", shown) == ["opened", f"{new_club.url}/t/{table}"]
    ona["[name=push]"].click()
    wait_for(lambda: wishes_of(second) is None, "the subscription to end")


def wishes_of(person):
    return person.get("/api/web/me/push").json()["wishes"]
