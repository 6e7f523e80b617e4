"""Inviting a friend, sitting down, coming back, and playing again."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, PLAYABLE, play_out, play_until
from tests.browser.prepared import kozel_deal, prepare
from tests.harness.club import ClubProcess
from tests.harness.programs import Program
from tests.rules.examples import NOBODY_OFFERS


def open_table(host, game="kozel", **fields):
    host.visit(f"/new?game={game}")
    for name, value in fields.items():
        host[f"[name={name}]"].fill(value)
    host.press("[type=submit]")
    return host["[name=invitation]"].input_value()


def test_a_friend_joins_by_the_link_and_they_play_and_offer_a_rematch(player, club):
    host = player()
    host.visit("/new?game=kozel")
    host["[name=name]"].fill("Ona")
    host["[name=preset][value=sixes]"].check()
    host.press(".single-rules summary")
    host["[name=target]"].fill("2")
    host.press("[type=submit]")
    link = host["[name=invitation]"].input_value()
    host.reload()
    host.sees("one more player")

    friend = player(PHONE, locale="ru").visit(link)
    friend.sees("Правила за минуту")
    host.sees("Open seat")  # Looking took no seat.
    friend["[name=name]"].fill("<b>Вера</b>")
    friend.call("sit")
    expect(host[".plate.ours .name"]).to_have_text(["Ona", "<b>Вера</b>"])
    host.sees("Time to sort your cards")
    play_out(host, friend)

    record = Program(club).get(f"/api/tables/{link.rsplit('/', 1)[1]}/record").json()
    assert record["deals"][0]["options"]["low_rank"] == "6"
    assert [len(each) for each in record["shuffle"]["entropy"]] == [32, 0, 32, 0]

    host.button("Change seats").click()
    host.button("Partner: Bot Owl").click()
    host.sees("seat kept")
    friend.sees("Ona предлагает ещё партию.")
    friend.call("rematch")
    expect(host[".plate.ours .name"]).to_have_text(["Ona", "Bot Elk"])


def test_a_link_to_this_computer_comes_with_advice_and_no_qr_code(player):
    host = player()
    open_table(host)
    host.sees("This link works only on this computer.")
    host.sees("./run --lan")
    expect(host[".qr"]).to_have_count(0)


def test_an_invitation_works_over_plain_http_on_a_home_network(player, club):
    address = club.url.replace("127.0.0.1", "club.local")
    host, friend = player(PHONE), player(PHONE)
    host.visit(f"{address}/new?game=penki-kirciai")
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    host.press("[type=submit]")
    host.sees("on the same Wi-Fi network")
    host.page.wait_for_function("document.querySelector('.qr').naturalWidth > 0")
    host.press(host.button("Copy the link"))
    host.sees("Copied.")
    link = host["[name=invitation]"].input_value()
    assert link.startswith(f"{address}/t/")
    friend.visit(link).call("sit")
    expect(friend["[data-card]"]).to_have_count(5)


def test_the_host_can_fill_the_last_seat_with_a_bot(player):
    host = player()
    open_table(host)
    host.button("Seat a bot").click()
    expect(host[".plate"]).to_have_count(4)


def test_the_form_remembers_the_last_table_and_shows_how_long_a_match_is(player):
    host = player().visit("/new?game=penki-kirciai")
    host["[name=players][value='3']"].check()
    host.sees(re.compile("takes about 1[456] minutes"))
    host["[name=preset][value=classic]"].check()
    host.press(".single-rules summary")
    host["[name=jink]"].uncheck()
    host.press("[type=submit]")
    host.sees("Invite friends")
    host.visit("/new?game=penki-kirciai")
    expect(host["[name=target]"]).to_have_value("30")
    expect(host["[name=players][value='3']"]).to_be_checked()
    expect(host["[name=jink]"]).not_to_be_checked()


def test_a_bad_name_is_explained_and_the_form_keeps_what_was_chosen(player):
    host = player(locale="lt").visit("/new")
    host.press(".single-rules summary")
    host["[name=target]"].fill("7")
    host["[name=name]"].fill("   ")
    host.press("[type=submit]")
    host.sees("Varde turi būti")
    expect(host["[name=target]"]).to_have_value("7")


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/t/222222222222", "no such table"),
        ("/rules/chess", "no such page"),
        ("/x", "no such page"),
    ],
)
def test_a_wrong_link_says_so(player, path, words):
    player().visit(path).sees(words)


BRISK = {"trickPause": "short"}


def two_at_a_table(player, club):
    ona, jonas = Program(club, "Ona"), Program(club, "Jonas")
    table = prepare(club, kozel_deal(actions=NOBODY_OFFERS), [ona, "easy", jonas, "easy"])
    browsers = [player(PHONE, settings=BRISK).become(each).sit_at(table) for each in (ona, jonas)]
    browsers[0].program = ona
    return table, *browsers


def test_a_seat_is_reclaimed_from_another_browser_with_approval(player, club):
    table, ona, jonas = two_at_a_table(player, club)
    returning = player(PHONE).sit_at(table)
    returning.sees("You are watching.")
    expect(returning.button("I am Ona (seat 1)")).to_have_count(0)
    ona.page.close()
    returning.button("I am Ona (seat 1)").click()
    returning["[name=name]"].fill("Ona's phone")
    returning.call("claim")
    returning.sees("Waiting for another player")
    jonas.sees("Somebody in a new browser (Ona's phone) asks for this seat: Ona.")
    jonas.button("Let them in").click()
    jonas.sees("From the next deal Ona's phone plays in this seat: Ona.")
    returning.sees("You take the seat at the next deal.")
    assert returning.hand == []
    play_until(lambda: returning.hand, jonas)

    ona = player(PHONE).become(ona.program).visit("/")
    ona.sees("Ona's phone has been given your seat")
    ona.press(ona.page.get_by_role("link", name="Go to the table"))
    ona.press(ona.button("Take my seat back"))
    ona.sees("Whoever had your seat has seen the cards")
    returning.sees("has gone back to its first holder, Ona.")


def test_a_player_who_leaves_can_take_the_seat_back_from_the_bot(player, club):
    table, ona, jonas = two_at_a_table(player, club)
    ona.button("Menu").click()
    for _ in range(2):
        ona.button("Leave the table").click()
    ona.sees("Pull up a chair")
    jonas[PLAYABLE].first.wait_for()
    expect(jonas[".plate[data-seat='0'] .tally"]).to_contain_text("bot")
    ona.sit_at(table).button("Take my seat back").click()
    expect(jonas[".plate[data-seat='0'] .tally"]).not_to_contain_text("bot")


def test_the_home_page_leads_back_to_an_unfinished_table(player):
    host = player()
    link = open_table(host)
    host.visit("/").page.get_by_role("link", name="Return").click()
    expect(host.page).to_have_url(link)


def test_a_public_address_is_what_friends_are_sent(player, tmp_path):
    with ClubProcess(tmp_path, "--public-url", "http://cards.example.org") as behind_a_proxy:
        host = player(at=behind_a_proxy)
        assert open_table(host).startswith("http://cards.example.org/t/")
        host.sees("Your friends need no account.")
