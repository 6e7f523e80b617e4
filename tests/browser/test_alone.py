"""One person at a new club, on a phone: today's deals, puzzles, and the home page next time."""

import pytest
from playwright.sync_api import expect

from kozyr.puzzles.shipped import puzzles_of
from kozyr.rules.games import GAMES
from tests.alone.tries import finish
from tests.browser.access import misfits, violations
from tests.browser.player import MATCH_OVER, PHONE, SIDEWAYS, play_until
from tests.browser.puzzles import give, puzzle_on_show
from tests.harness.club import ClubProcess, altered
from tests.harness.programs import Program

QUICK = {"speed": "off", "trickPause": "short"}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    command = altered("in_a_hurry", "from_noon")
    with ClubProcess(tmp_path_factory.mktemp("alone"), command=command) as process:
        yield process


def test_todays_deals_are_played_left_taken_up_again_and_shared(player, club):
    finish(Program(club, "Jonas"), "twenty-five")
    ona = player(PHONE, settings=QUICK).visit("/")
    ona.press("[data-daily=twenty-five]")
    play_until(ona["[data-action=continue]"].count, ona)
    ona.sees("with your cards")
    expect(ona["[data-coach]"]).to_have_count(0)
    assert violations(ona) + misfits(ona) == []

    expect(ona.visit("/")["[data-daily=twenty-five]"]).to_have_text("Go on")
    ona.press("[data-daily=twenty-five]")
    play_until(ona[MATCH_OVER].count, ona)
    expect(ona[".own-deals tbody tr"]).to_have_count(4)
    ona.sees("Jonas")
    ona.press("[data-action=standings]")
    ona.sees("1 day in a row")
    shared = ona["[name=share]"].input_value()
    assert sum(map(shared.count, "⬜🟨🟩")) == 4
    assert violations(ona) + misfits(ona) == []

    ona.press(ona.page.get_by_role("link", name="Review"))
    ona.sees("Only you can open these deals until the day ends.")
    ona["[data-reviewed=true]"].wait_for(state="attached")


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_missed_the_next_is_solved_and_its_deal_played_on(player, game):
    ona = player(PHONE, settings=QUICK).visit("/")
    ona.press(f"[data-puzzles={game}]")
    first = puzzle_on_show(ona, game)
    give(ona, list(first["chances"])[-1])
    expect(ona["[data-verdict=wrong]"]).to_contain_text("The chance of winning the match is")
    expect(ona["[data-standing]"]).to_contain_text("(−")
    assert violations(ona) + misfits(ona) == []
    ona.call("next")
    expect(ona[f"[data-puzzle='{first['id']}']"]).to_have_count(0)
    give(ona, *puzzle_on_show(ona, game)["right"])
    ona["[data-verdict=right]"].wait_for()
    ona.call("play-on")
    ona["[data-coach=hint]"].wait_for()


def test_a_theme_is_chosen_and_the_earlier_tricks_looked_at(player):
    ona = player(SIDEWAYS).visit("/puzzles/kozel")
    ona.press("[data-coach=themes]")
    ona.press("[data-theme-of-puzzles=counting-trumps]")
    expect(ona[".dialog"]).to_have_count(0)
    puzzle = puzzle_on_show(ona, "kozel")
    assert puzzle["theme"] == "counting-trumps"
    ona.press("[data-coach=played]")
    cards = [action for action in puzzle["position"]["actions"] if len(action) == 2]
    expect(ona[".dialog .last-trick"]).to_have_count(len(cards) // 4)


def test_every_theme_has_words(player):
    ona = player()
    for game in GAMES:
        ona.visit(f"/puzzles/{game}").press("[data-coach=themes]")
        themes = {puzzle["theme"] for puzzle in puzzles_of(game).values()}
        expect(ona["[data-theme-of-puzzles]"]).to_have_count(len(themes) + 1)


@pytest.mark.parametrize("locale", ["en", "ru", "lt"])
def test_a_returning_players_home_fits_a_phone_with_their_turn_first(player, club, locale):
    ona, jonas = Program(club), Program(club, "Jonas")
    tables = [
        ona.create("penki-kirciai", ["me", "bot:easy"]),
        ona.create("kozel", ["me", *["open"] * 3]),
    ]
    with ona.connect(tables[0]) as socket:
        socket.until(lambda state: state["view"]["legal"])
    for one, other in ((ona, jonas), (jonas, ona)):
        one.post(f"/api/web/people/{other.id}/tie", change="befriend").raise_for_status()
    with jonas.connect(jonas.create("kozel", ["me", *["open"] * 3])):
        home = player(PHONE, locale=locale).become(ona)
        expect(home.visit("/")[".who-is-about"]).to_contain_text("Jonas")
    expect(home["[data-match]"].first).to_have_attribute("data-match", tables[0])
    for part in (".in-progress", ".today", ".who-is-about"):
        expect(home[part]).to_be_in_viewport(ratio=1)
    assert violations(home) + misfits(home) == []
