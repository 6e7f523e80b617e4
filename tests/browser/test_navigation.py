"""Addresses: which are pages, and going between them without a reload."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE

STAY = "window.hasStayed = true"


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/", 200, "Pull up a chair"),
        ("/new/", 200, "New table"),
        ("/rules/kozel", 200, "Kozel"),
        ("/rules", 404, "no such page"),
        ("/new/table", 404, "no such page"),
        ("/t/%D0", 404, "no such page"),
    ],
)
def test_the_server_and_the_client_agree_on_what_is_a_page(player, path, status, words):
    ona = player()
    assert ona.page.goto(path).status == status
    ona.sees(words)


def test_every_link_from_the_first_page_is_to_a_page(player):
    ona = player().visit("/")
    links = set(ona["a[href^='/']"].evaluate_all("all => all.map(link => link.href)"))
    assert len(links) > 8
    assert {ona.context.request.get(link).status for link in links} == {200}


def test_a_link_opens_its_page_at_the_top_and_back_and_forward_follow(player):
    ona = player(PHONE).visit("/")
    ona.page.evaluate(STAY)
    ona.press("a[href='/rules/penki-kirciai']")
    expect(ona.page).to_have_title(re.compile("Penki"))
    expect(ona["#club main"]).to_be_focused()
    expect(ona["#club h1"]).to_be_in_viewport()
    ona.page.go_back()
    ona.sees("Pull up a chair")
    ona.page.go_forward()
    expect(ona.page).to_have_title(re.compile("Penki"))
    assert ona.page.evaluate("hasStayed")


def test_a_page_stays_on_show_until_the_next_ones_code_has_come(player):
    ona, held = player().visit("/"), []
    ona.page.route("**/SettingsPage-*.js", lambda route: held.append(route))
    with ona.page.expect_request("**/SettingsPage-*.js"):
        ona.press("a[href='/settings']")
    ona.sees("Pull up a chair")
    held[0].continue_()
    expect(ona["#club h1"]).to_have_text("Settings")
