"""Accounts, friends, moderation, a closed club and the check of shuffles, as people meet them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import misfits, violations
from tests.browser.people_tour import RUDE, people_tour
from tests.browser.player import DESKTOP, PHONE
from tests.harness.club import ClubProcess, wait_for
from tests.harness.programs import Program, table_for_two
from tests.people.members import PASSWORD, befriend, moderator_of, unused


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def test_a_guest_registers_and_signs_in_elsewhere(player):
    phone, name = player(PHONE, settings={"theme": "dark"}).visit("/"), unused("Ona")
    phone.press("[data-play=penki-kirciai]")  # A hand of Kozel may be void, and dealt again.
    expect(phone["[data-card]"]).to_have_count(5)
    hand = phone.hand
    phone.visit("/").press(link(phone, "Account"))
    phone["[name=name]"].first.fill(name)
    phone["[name=new-password]"].fill(PASSWORD)
    with phone.page.expect_response("**/me/settings"):
        phone.press(phone.button("Create an account"))
        expect(phone[".shown-once"]).to_have_text(re.compile(r"(\d{4}\s*){6}"))

    laptop = player().visit("/")
    expect(laptop["html"]).to_have_attribute("data-theme", "light")
    laptop.press(link(laptop, "Sign in"))
    laptop["[name=name]"].first.fill(name.lower())
    laptop["[name=password]"].fill("a wrong guess")
    laptop.press(laptop.button("Sign in"))
    laptop.sees("That is not the password.")
    laptop["[name=password]"].fill(PASSWORD)
    laptop.press(laptop.button("Sign in"))
    expect(laptop["html"]).to_have_attribute("data-theme", "dark")
    laptop.press(".list a[href^='/t/']")
    expect(laptop["[data-card]"]).to_have_count(5)
    assert laptop.hand == hand

    with laptop.page.expect_response("**/me/settings"):
        laptop.visit("/account")[".language"].select_option("lt")
    laptop.press(laptop.button("Atsijungti šiame įrenginyje"))
    expect(link(laptop, "Prisijungti")).to_be_visible()
    expect(link(phone.visit("/"), "Paskyra")).to_be_visible()


def test_a_report_ends_in_a_ban(player, club):
    table, ona, jonas = table_for_two(club)
    words = unused(RUDE)
    jonas.web(table, "chat", text=words).raise_for_status()
    rude, hurt = player().become(jonas).sit_at(table), player(PHONE).become(ona).sit_at(table)
    hurt.press(hurt.button("Menu"))
    hurt.press(hurt.button("People here"))
    hurt.press(hurt.button("Report"))
    hurt.press(hurt.button("Send the report"))
    hurt.sees("The moderators have your report.")

    moderator = player().become(moderator_of(club)).visit("/")
    moderator.press(link(moderator, "Moderation"))
    report = moderator["article"].filter(has_text=words)
    expect(report.get_by_text("Open the match")).to_have_attribute("href", f"/t/{table}")
    report.get_by_role("button", name="Ban").click()
    expect(report).to_contain_text("loses their seats and entries at once")
    report.get_by_role("button", name="Ban").click()
    expect(report).to_have_count(0)
    moderator.sees(f"{jonas.name}: banned")
    rude.sees("You are banned")
    rude.visit("/").sees("You are banned")


def test_a_friends_invitation_pops_up_at_another_table(player, club):
    ona, jonas = Program(club, "Ona"), Program(club, "Jonas")
    befriend(ona, jonas)
    busy = player(PHONE).become(jonas).sit_at(jonas.create("penki-kirciai", ["me", "bot:easy"]))
    table = ona.create("penki-kirciai", ["me", "open"])
    host = player().become(ona).visit(f"/t/{table}")
    host.press(host.button("Invite"))
    busy.sees("Ona invites you to play Penki Kirčiai.")
    busy.press(link(busy, "Go to the table"))
    busy.call("sit")
    expect(host["[data-card]"]).to_have_count(5)
    expect(busy[".pop-up"]).to_have_count(0)


def test_the_shuffles_are_verified_against_what_this_browser_saw(player, club):
    ona = Program(club, "Ona")
    table = ona.create("kozel", ["open", *["bot:easy"] * 3], options={"target": 6, "cards": 24})
    browser = player(PHONE).become(ona)
    browser.page.add_init_script("delete Crypto.prototype.subtle")  # As over plain HTTP.
    browser.visit(f"/t/{table}").call("sit")
    wait_for(lambda: ona.state(table)["view"], "the first deal")
    with ona.connect(table) as socket:
        deals = socket.play_out()["deal_number"]

    def verdict_is(words):
        browser.press("[data-verify]")
        browser.sees(words)
        assert violations(browser) == []
        browser.press(browser.button("Close"))

    browser.sit_at(table)
    verdict_is(re.compile(f"Deals checked: {deals}\\."))
    verdict_is("The club did not choose the cards")
    forged = ona.record(table)
    forged["deals"][-1]["hands"].reverse()
    browser.page.route("**/record", lambda route: route.fulfill(json=forged), times=1)
    verdict_is(f"Deal {deals} has other cards")
    browser.page.evaluate("localStorage.clear()")
    verdict_is("This browser added no random number of its own")


def test_a_closed_club_has_its_own_name_and_asks_for_its_code(player, tmp_path):
    name, settings = "Vilniaus senjorų kortų klubas", tmp_path / "club.toml"
    settings.write_text(f'name = "{name}"\nentry_code = "Ąžuolas 7"', encoding="utf-8")
    with ClubProcess(tmp_path, "--settings", settings) as club:
        ona = player(PHONE, at=club).visit("/rules/kozel")
        ona["[name=code]"].fill("Beržas")
        ona.press(ona.button("Come in"))
        ona.sees("That is not this club's entry code.")
        assert violations(ona) + misfits(ona) == []
        expect(ona[".brand"]).to_have_text(name)
        ona["[name=code]"].fill("ąžuolas7")
        ona.press(ona.button("Come in"))
        expect(ona.page).to_have_title(re.compile(f"Kozel.* · {name}"))
        ona.visit("/").press("[data-play=kozel]")
        expect(ona["[data-card]"]).to_have_count(8)


@pytest.mark.parametrize(
    ("screen", "theme", "locale"), [(PHONE, "dark", "lt"), (DESKTOP, "light", "ru")]
)
def test_no_page_about_people_has_an_axe_violation_or_a_misfit(player, screen, theme, locale):
    ona = player(screen, color_scheme=theme, locale=locale)
    found = {stop: violations(ona) + misfits(ona) for stop in people_tour(ona)}
    assert {stop: faults for stop, faults in found.items() if faults} == {}
