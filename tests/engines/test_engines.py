"""What must work in Firefox and WebKit as it does in Chromium."""

import re
from contextlib import ExitStack

import pytest

from kozyr.rules.games import GAMES
from kozyr.server.static.pages import client_folder
from tests.browser.burkozel import FOUR_SETS, burkozel_deal
from tests.browser.prepared import kozel_deal, penki_deal, prepare
from tests.engines.window import Window
from tests.harness.programs import Program
from tests.rules.examples import NOBODY_OFFERS

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's, about itself.
]

DEALS = {
    "kozel": kozel_deal(actions=NOBODY_OFFERS, catch=False),
    "penki-kirciai": penki_deal(2),
    "burkozel": burkozel_deal(FOUR_SETS, "6S+7S+8S+9S JS+KS+QS+TS throw:6D+7D+8D+AC"),
    "twenty-five": penki_deal(4, game="twenty-five", sides=2),
}
PLAYABLE = "[data-card][aria-disabled=false]"


def sit_down(window, deal, **settings):
    """The window takes seat 0. The others are programs, since a bot's play is not fixed."""
    seats = [Program(window.club, f"Player {seat}") for seat in range(len(deal.hands))]
    table = prepare(window.club, deal, seats)
    window.start_as(seats[0], **settings).open(f"/t/{table}")
    return table, seats


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_is_played_to_its_result(window, game):
    deal = DEALS[game]
    table, seats = sit_down(window, deal)
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.connect(table)) for seat in seats]
        while not deal.result:
            action, socket, made = deal.legal[0], sockets[deal.to_act], len(deal.actions)
            socket.until(lambda state, made=made: len(state["view"]["actions"]) == made)
            if deal.to_act == 0:
                window.choose(action)
            else:
                assert socket.act(action)["type"] == "ack"
            deal = deal.play(action)
        ended = sockets[0].until(lambda state: state["previous_deal"])["previous_deal"]
    assert ended["result"]["scores"] == list(deal.result.scores)
    window.shows("[data-result]")


def share_of(picture, is_wanted):
    pixels = picture.width * picture.height
    return sum(count for count, colour in picture.getcolors(pixels) if is_wanted(*colour)) / pixels


def shows_cloth_and_cards(picture):
    cloth = share_of(picture, lambda red, green, blue: green > 1.5 * red and green > blue + 10)
    hand = picture.crop((0, picture.height * 9 // 10, picture.width, picture.height))
    return cloth > 0.1 and share_of(hand, lambda *colour: min(colour) > 150) > 0.1


def test_the_table_switches_to_3d_and_a_card_is_played_there(window):
    deal = penki_deal(2, cards_played=1)
    table, seats = sit_down(window, deal, place="cardRoom")
    window.shows(PLAYABLE)
    window.press("[data-view-toggle]")
    window.shows("canvas[aria-busy=false]")
    # Only the canvas draws the cloth and the cards now.
    window.until(lambda: shows_cloth_and_cards(window.picture()), "the table to be drawn")
    window.choose(deal.legal[0])
    with seats[1].connect(table) as socket:
        socket.until(lambda state: state["view"]["actions"][1:] == [deal.legal[0]])
    assert window.all("canvas")


def test_a_stranger_follows_an_invitation_and_is_dealt_in(window, club):
    host = Program(club)
    table = host.create("kozel", ["me", "open", "bot:easy", "bot:easy"])
    window.start_as().visit(f"/t/{table}")
    window.press("[data-action=sit]")
    with host.connect(table) as socket:
        socket.until(lambda state: state["status"] == "playing")
    window.shows("[data-card]")


def test_the_language_menu_has_the_colour_that_its_text_was_chosen_for(window):
    menu = window.start_as().visit("/").shows("header select")
    x, y, width, height = (menu.rect[side] for side in ("x", "y", "width", "height"))
    picture = window.picture().crop((x, y, x + width, y + height))
    assert share_of(picture, lambda *colour: max(colour) < 100) > 0.6


def declarations():
    """Every one in the built styles, with the page's colours in the place of their variables."""
    styles = "".join(path.read_text() for path in sorted(client_folder().glob("assets/*.css")))
    styles = re.sub(r"@font-face\{.*?\}", "", styles)
    colours = set(re.findall(r"(--[\w-]+):#", styles))
    styles = re.sub(
        r"var\((--[\w-]+)\)", lambda use: "red" if use[1] in colours else use[0], styles
    )
    return sorted(set(re.findall(r"[{;]([a-z][a-z-]*):([^;{}!]+)(?=[;}!])", styles)))


def test_the_engine_understands_every_style(window):
    """What it does not, it drops without a word. A prefixed twin helps only an unknown name."""
    unknown = """return arguments[0].filter(([name, value]) =>
        !CSS.supports(CSS.supports(name, "inherit") ? name : `-webkit-${name}`, value))"""
    every = declarations()
    assert len(every) > 300
    assert window.visit("/").run(unknown, every) == []


def test_a_page_recovers_by_itself_whenever_the_club_stops_and_starts(driver, own_club):
    window, deal = Window(driver, own_club), penki_deal(2, cards_played=1)

    # At a table.
    table, seats = sit_down(window, deal)
    window.shows(PLAYABLE)
    own_club.kill()
    window.sees("Reconnecting")
    own_club.start()
    window.until(lambda: "Reconnecting" not in window.text, "the connection")
    window.choose(deal.legal[0])
    with seats[1].connect(table) as socket:
        socket.until(lambda state: len(state["view"]["actions"]) == 2)

    # On the way to a page whose code has not been fetched yet.
    window.visit("/")
    window.until(lambda: window.run("return !!navigator.serviceWorker.controller"), "the worker")
    own_club.kill()
    window.press("a[href^='/new?']")
    window.sees("cannot be reached")
    own_club.start()
    window.shows("#club form [type=submit]")

    # On opening an address.
    own_club.kill()
    window.open("/rules/kozel").sees("Your seat and your cards are kept.")
    own_club.start()
    window.shows("[data-learn]")
    driver.get("about:blank")
