"""Two people in browsers of their own, bots in the other seats, and a match to its end."""

import re

import pytest
from playwright.sync_api import expect

import kozyr
from tests.browser.player import CHOOSABLE, MATCH_OVER, PHONE, PLAYABLE, play_out, play_until
from tests.browser.prepared import LONE_TRUMP, kozel_deal, penki_deal, prepare
from tests.harness.programs import Program


def offered(player):
    buttons = player[f"{CHOOSABLE}, [data-action]"]
    return buttons.evaluate_all("all => all.map(one => one.dataset.card ?? one.dataset.action)")


def survives_a_reload(player, selector):
    player[selector].first.wait_for()
    before = (player.hand, offered(player))
    player.reload()
    player[selector].first.wait_for()
    assert (player.hand, offered(player)) == before


def survives_a_kill(club, *players):
    """The player to act plays while the server is down, and that card is not lost."""
    play_until(lambda: players[0][PLAYABLE].count(), *players[1:])
    card = players[0].next_choice()["card"]
    club.kill()
    for player in players:
        player.sees("Reconnecting")
    players[0].press(f"[data-card='{card}']")
    club.start()
    expect(players[0][f"[data-card='{card}']"]).to_have_count(0)
    for player in players:
        expect(player[".connection-lost"]).to_have_count(0)


def replayed_result(program, table):
    record = program.get(f"/api/tables/{table}/record").json()
    return [kozyr.read_position(deal) for deal in record["deals"]][-1].result


def test_a_match_of_kozel_through_reloads_and_a_kill(player, own_club):
    ona, jonas = Program(own_club, "Ona"), Program(own_club, "Jonas")
    table = prepare(own_club, kozel_deal(LONE_TRUMP), [ona, "easy", jonas, "normal"])
    first = player(at=own_club).become(ona).sit_at(table)
    second = player(PHONE, at=own_club).become(jonas).sit_at(table)

    survives_a_reload(first, "[data-action='offer:JD']")
    first.call("offer:JD")
    second.sees("I offer my last trump")
    survives_a_reload(second, "[data-action=decline]")
    second.play("KH", "accept")
    expect(first["[data-card=KH]"]).to_have_count(1)
    assert "JD" in second.hand
    survives_a_reload(first, PLAYABLE)
    survives_a_kill(own_club, first, second)
    play_out(first, second)
    survives_a_reload(second, MATCH_OVER)

    result = replayed_result(ona, table)
    assert max(result.scores) >= 12
    for each in (first, second):
        each.sees("You win the match!" if result.match_winner == 0 else "You are the goats!")


def test_a_match_of_penki_kirciai_through_reloads_and_a_kill(player, own_club):
    ona, jonas = Program(own_club, "Ona"), Program(own_club, "Jonas")
    dealt = penki_deal(3, "5S JS AH KS 2D", turn_up="AS", target=6).position()
    table = prepare(own_club, kozyr.read_position({**dealt, "dealer": 0}), [ona, "easy", jonas])
    first = player(at=own_club).become(ona).sit_at(table)
    second = player(PHONE, at=own_club).become(jonas).sit_at(table)

    survives_a_reload(first, "[data-action=pass]")
    first.play("2D", "rob")
    second.sees("Ace of trumps!")
    survives_a_reload(second, PLAYABLE)
    survives_a_kill(own_club, first, second)
    play_until(lambda: first["[data-action=jink]"].count(), second, first, turn=card_only)
    survives_a_reload(first, "[data-action=jink]")
    first.call("jink")
    play_until(lambda: first["[data-result=jink]"].count(), second, first, turn=card_only)
    survives_a_reload(first, "[data-result=jink]")
    play_out(first, second)
    survives_a_reload(first, MATCH_OVER)

    winner = replayed_result(ona, table).match_winner
    first.sees(["You win the match!", "Bot Owl wins the match", "Jonas wins the match"][winner])


def card_only(player):
    is_first_deal = player[".stage"].get_attribute("data-deal") == "1"
    return is_first_deal and "card" in player.next_choice() and player.take_turn()


@pytest.mark.parametrize(("game", "slowness"), [("kozel", 6), ("penki-kirciai", 1)])
def test_one_click_from_the_home_page_to_a_hand_of_cards_even_on_a_slow_phone(
    player, game, slowness
):
    newcomer = player(PHONE, reduced_motion="no-preference")
    throttle = newcomer.context.new_cdp_session(newcomer.page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": slowness})
    newcomer.visit("/").press(f"[data-play={game}]")
    newcomer.hears(re.compile("deals? first"))
    play_until(lambda: newcomer[PLAYABLE].count(), newcomer, turn=call_only)
    newcomer.play(newcomer.next_choice()["card"])
    assert len(newcomer.hand) == {"kozel": 7, "penki-kirciai": 4}[game]


def call_only(player):
    return "action" in (choice := player.next_choice()) and player.take_turn(choice)


def test_in_three_pairs_a_trick_scores_at_once_and_the_match_stops_at_the_target(seated):
    deal = penki_deal(6, game="twenty-five", sides=3, target=10, robbing=False)
    ona = seated(deal, PHONE, settings={"trickPause": "short"})
    ona.play("5S")
    expect(ona[".plate .score"]).to_have_text(["5", "0", "0"] * 2)
    ona.play("JS")
    ona.sees("You win the match!")
    expect(ona[".result .standings li"]).to_have_count(3)
