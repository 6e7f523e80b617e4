"""Back and Esc close a dialog, and leave the page and its history as they were."""

import pytest
from playwright.sync_api import expect

from tests.browser.prepared import penki_deal, prepare
from tests.harness.programs import Program


@pytest.fixture
def ona(player, club):
    """At a table with Jonas, having come from the rules."""
    me = Program(club, "Ona")
    table = prepare(club, penki_deal(2), [me, Program(club, "Jonas")])
    return player().become(me).visit("/rules/kozel").sit_at(table)


def go_back(player):
    player.page.evaluate("history.back()")


def test_back_closes_a_dialog_and_then_leaves_the_table(ona):
    table = ona.page.url
    ona.press(ona.button("Menu"))
    ona.press(ona.button("House rules"))
    go_back(ona)
    expect(ona[".dialog"]).to_have_count(0)
    assert (ona.page.url, len(ona.hand)) == (table, 5)
    go_back(ona)
    expect(ona.page).to_have_url("/rules/kozel")


@pytest.mark.parametrize(
    "close", [lambda page: page.keyboard.press("Escape"), lambda page: page.reload()]
)
def test_a_dialog_that_is_closed_otherwise_costs_no_extra_back(ona, close):
    ona.press(ona.button("Menu"))
    close(ona.page)
    ona.page.wait_for_function("() => history.state === null")
    go_back(ona)
    expect(ona.page).to_have_url("/rules/kozel")


def test_back_from_a_page_that_a_dialog_led_to_returns_to_the_table(ona):
    ona.press(ona.button("Menu"))
    ona.press(".menu a[href='/']")
    ona["[data-play=kozel]"].wait_for()
    go_back(ona)
    expect(ona["[data-card]"]).to_have_count(5)
    go_back(ona)
    expect(ona.page).to_have_url("/rules/kozel")


def test_escape_closes_a_dialog_after_a_report(ona):
    ona.press(ona.button("Menu"))
    ona.press(".menu button:has(.lucide-users)")
    ona.press(ona.button("Report"))
    ona.press(".dialog form .button.primary")
    expect(ona[".dialog form"]).to_have_count(0)
    ona.page.keyboard.press("Escape")
    expect(ona[".dialog"]).to_have_count(0)
