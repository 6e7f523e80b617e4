"""Finding opponents, and what happens when one of them goes."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, PLAYABLE, play_out, play_until
from tests.harness.club import HURRIED_BUT_PATIENT, ClubProcess
from tests.harness.programs import Program
from tests.harness.services import nodes_on
from tests.lobby.company import open_table, people, seat_all

BRISK = {"trickPause": "short", "playBy": "tap"}


@pytest.fixture(params=["one node", "two nodes"])
def nodes(request, tmp_path):
    if request.param == "one node":
        with ClubProcess(tmp_path, command=HURRIED_BUT_PATIENT) as club:
            yield [club, club]
    else:
        postgres, redis = map(request.getfixturevalue, ("postgres", "redis"))
        commands = [HURRIED_BUT_PATIENT] * 2
        with nodes_on(tmp_path, postgres.new_database(), redis.url, commands) as both:
            yield both


def test_four_strangers_meet_by_quick_match_and_finish_a_rated_match(nodes, player):
    strangers = [player(at=node, settings=BRISK).visit("/") for node in nodes * 2]
    for stranger in strangers:
        stranger.page.get_by_role("link", name="Find opponents").first.click()
    for stranger in strangers:
        expect(stranger[".plate"]).to_have_count(4)
    play_out(*strangers)
    changes = [stranger["[data-rating]"].text_content() for stranger in strangers]
    assert sorted("+" in change for change in changes) == [False, False, True, True]

    first = strangers[0]
    first.visit(f"/players/{first.page.request.get('/api/web/hello').json()['me']['id']}")
    expect(first["[data-career=kozel] .rating"]).to_have_text(f"{changes[0].split()[2]}?")
    expect(first["[data-career=kozel] .chart"]).to_be_visible()
    first.page.get_by_role("link", name="Open", exact=True).click()
    first[".replay-table .plate"].first.wait_for()
    first.page.get_by_role("link", name="The table", exact=True).click()
    first["[data-result=match]"].wait_for()


def test_somebody_alone_starts_with_bots_and_the_next_to_come_takes_a_bots_seat(player, tmp_path):
    with ClubProcess(tmp_path, command=HURRIED_BUT_PATIENT) as club:
        ona = player(at=club, settings=BRISK).visit("/quick?game=penki-kirciai")
        ona.call("with-bots")
        expect(ona[".plate .name"].filter(has_text="Bot")).to_have_count(3)
        jonas = player(PHONE, at=club).visit("/quick?game=penki-kirciai")
        jonas.call("join-others")
        jonas.sees("You take the seat at the next deal.")
        play_until(lambda: jonas.hand, ona)
        expect(ona[".plate .name"].filter(has_text="Bot")).to_have_count(2)


def test_two_friends_become_partners_by_a_link_while_a_stranger_comes_from_the_lobby(player):
    host = player().visit("/new?game=kozel&public")
    host["[name=name]"].fill("Ona of the link")
    host["[name=seat-2]"].select_option("partner")
    host["[name=seat-3]"].select_option("bot:easy")
    host["[name=preset][value=sixes]"].check()
    host.press("[type=submit]")
    link = host["[name=invitation]"].input_value()

    stranger = player(PHONE).visit("/lobby")
    row = stranger["[data-table]"].filter(has_text="Ona of the link")
    expect(row).to_contain_text("Shamok: Six")
    stranger.press(".filters summary")
    stranger["[name=pack]"].select_option("32")
    expect(row).to_have_count(0)
    stranger["[name=pack]"].select_option("24")
    stranger.press(row.get_by_role("link", name="Join"))
    stranger.call("sit")
    host.sees("one more player")

    friend = player(PHONE).visit(link)
    friend["[name=name]"].fill("Jonas")
    friend.call("sit")
    expect(host[".plate.ours .name"]).to_have_text(["Ona of the link", "Jonas"])


def test_a_player_drops_is_replaced_and_returns(player, hurried_club):
    programs = people(hurried_club, 2)
    clock = {"turn_seconds": 4, "options": {"target": 99}}
    table = open_table(programs[0], ["open"], "penki-kirciai", **clock)
    ona, jonas = (player(at=hurried_club, settings=BRISK).become(each) for each in programs)
    ona.visit(f"/t/{table}")
    jonas.visit(f"/t/{table}").call("sit")
    jonas["[role=timer]"].first.wait_for()
    jonas.go_to("/healthz")
    play_until(lambda: "Jonas is away" in ona[".notices"].text_content(), ona)
    jonas.sit_at(table).button("Take my seat back").click()
    expect(ona[".notices"]).not_to_contain_text("Jonas is away")
    play_until(lambda: jonas[PLAYABLE].count() or jonas.take_turn(), ona)
    expect(jonas[".notices"]).not_to_contain_text("A bot is playing for you.")


def test_chat_stays_text_is_translated_and_can_be_muted_or_hidden(player, club):
    programs = people(club, 2)
    table = seat_all(programs, "penki-kirciai")
    ona = player(DESKTOP).become(programs[0]).sit_at(table)
    jonas = player(PHONE, locale="lt").become(programs[1]).sit_at(table)
    typed = "<img src=x> ⟦AS⟧"
    ona["[name=message]"].fill(typed)
    ona.page.keyboard.press("Enter")
    expect(jonas[".bubble"].filter(has_text=typed)).to_be_visible()
    jonas.press(jonas.button("Pokalbiai: naujos žinutės"))
    jonas.press("[data-phrase=good-luck]")
    expect(ona[".chat-lines li"]).to_have_text([f"Ona: {typed}", "Jonas: Good luck!"])

    ona.button("Menu").click()
    ona.button("People here").click()
    ona.button("Mute").click()
    expect(ona.sit_at(table)[".chat-lines li"]).to_have_text([f"Ona: {typed}"])
    ona.visit("/settings")["[name=showChat]"].uncheck()
    expect(ona.sit_at(table)[".chat"]).to_have_count(0)


def test_a_table_without_spectators_says_so(player, club):
    table = seat_all([Program(club), Program(club)], "penki-kirciai", spectators=False)
    player().visit(f"/t/{table}").sees("it has no spectators")
