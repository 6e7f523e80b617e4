"""A guest leaves a messenger's browser for their own, in a club with an entry code."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.access import violations
from tests.browser.player import PHONE
from tests.harness.club import ClubProcess
from tests.people.members import PASSWORD

MESSENGER = "Mozilla/5.0 (Linux; Android 13; K; wv) Chrome/126.0 Mobile Safari/537.36"


def come_in(browser, path):
    browser.visit(path)["[name=code]"].fill("trump")
    browser.press(browser.button("Come in"))
    expect(browser["[name=code]"]).to_have_count(0)
    return browser


def test_a_guest_moves_with_their_seat_and_can_undo_it(player, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "kozyr.toml").write_text('entry_code = "trump"')
    with ClubProcess(tmp_path) as club:
        old = come_in(player(PHONE, at=club, user_agent=MESSENGER), "/")
        old.press("[data-play=penki-kirciai]")
        expect(old["[data-card]"]).to_have_count(5)
        hand, table = old.hand, old.page.url
        old.visit("/").press(old.button("Move to another browser"))
        old.press(old.button("Make the link"))
        link = old["[name=private-link]"].input_value()
        old.sees("This link is a password.")
        assert violations(old) == []
        old.visit("/lobby")

        new = come_in(player(PHONE, at=club), link)
        new.sees("You will be")
        new.visit(table).sees("To stay the same guest")
        new.visit("/").press("[data-play=kozel]")
        new[".plate"].first.wait_for()
        new.visit(link).sees("This browser is now another player")
        new.press(new.button("Replace the player"))
        expect(new["main a[href^='/t/']"]).to_have_attribute("href", urlsplit(table).path)
        expect(new.button("Move to another browser")).to_have_count(0)
        expect(new.visit(table)["[data-card]"]).to_have_count(5)
        assert new.hand == hand
        old.sees("Your private link was used")

        for call, body in [
            ("register", {"name": "Thief"}),
            ("me/password", {"new_password": PASSWORD}),
        ]:
            sent = {"data": body | {"password": PASSWORD}, "headers": {"Origin": club.url}}
            assert new.context.request.post(f"/api/web/{call}", **sent).ok
        old.sees("this browser has been signed out")
        old.press(old.button("Undo"))
        old.sees("The move is undone")
        new.sees("A move by private link was undone")
        expect(old.visit(table)["[data-card]"]).to_have_count(5)
        new.visit(link).sees("This link has been used")
