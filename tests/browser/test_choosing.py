"""Whatever is asked, a card is chosen in the hand, and nothing hides the trick meanwhile."""

from functools import partial

import pytest
from playwright.sync_api import expect

import kozyr
from kozyr.club.table.events import Practice
from tests.browser.access import double_the_text, hiding_the_trick, misfits, violations
from tests.browser.player import CHOOSABLE, PHONE, PLAYABLE, SIDEWAYS
from tests.browser.prepared import LONE_TRUMP, kozel_deal, penki_deal, prepare
from tests.harness.club import wait_for
from tests.harness.programs import Program
from tests.people.members import befriend
from tests.rules.examples import NOBODY_OFFERS

TRUMP_ACE = "AS 2H 7D KD QC"
LAST_TO_PLAY = kozel_deal(actions=NOBODY_OFFERS + "TS AS 8S", dealer=0)


def actions_at(player):
    with player.program.connect(player.table) as socket:
        return socket.until(lambda state: state["view"])["view"]["actions"]


@pytest.mark.parametrize("view", ["2d", "3d"])
def test_the_card_tapped_while_robbing_is_given_up_and_not_played(seated, view):
    ona = seated(penki_deal(3, TRUMP_ACE), PHONE, settings={"view": view})
    ona.hears("To take nine of spades, choose a card to discard.")
    ona.press(ona.button("Discard two of hearts"))
    ona.sees("choose a card to discard")
    ona.call("confirm")
    expect(ona[PLAYABLE]).to_have_count(5)
    assert actions_at(ona) == ["rob:2H"]


def test_a_double_click_gives_one_card_up_and_plays_none(seated):
    ona = seated(penki_deal(3, TRUMP_ACE))
    ona["[data-card='2H']"].hover()
    for clicks in (1, 2):
        ona.page.mouse.down(click_count=clicks)
        ona.page.mouse.up(click_count=clicks)
        expect(ona[PLAYABLE]).to_have_count(5)
    assert actions_at(ona) == ["rob:2H"]


def test_robbing_is_declined_by_a_button_and_can_be_taken_up_again(seated):
    ona = seated(penki_deal(3, TRUMP_ACE), PHONE)
    ona.call("pass")
    ona.hears("Your lead")
    ona.call("rob")
    expect(ona[PLAYABLE]).to_have_count(0)
    ona.call("pass")
    ona.play("KD")
    assert actions_at(ona)[0] == "KD"


def test_a_hint_to_rob_picks_up_the_card_to_discard(player, club):
    program = Program(club, "Ona")
    deal = penki_deal(3, TRUMP_ACE, turn_up="5S")
    table = prepare(club, deal, [program, "easy", "easy"], practice=Practice())
    ona = player(PHONE).become(program).sit_at(table)
    ona.call("pass")
    ona.press("[data-coach=hint]")
    expect(ona["[data-action=confirm]"]).to_contain_text("Discard")
    ona.call("confirm")
    expect(ona["[data-card='5S']"]).to_have_count(1)


def test_a_selection_is_undone_by_its_button_by_the_cloth_and_by_escape(seated):
    ona = seated(penki_deal(3), PHONE)
    for undo in (
        lambda: ona.call("put-back"),
        lambda: ona.page.touchscreen.tap(180, 250),
        lambda: ona["[data-action=confirm]"].press("Escape"),
    ):
        ona.press("[data-card=KD]")
        expect(ona["[data-card=KD]"]).to_have_attribute("aria-pressed", "true")
        undo()
        expect(ona["[aria-pressed=true], [data-action=confirm]"]).to_have_count(0)
    assert actions_at(ona) == []


def test_a_trump_is_offered_and_accepted_from_the_hand(player, club):
    programs = Program(club, "Ona"), Program(club, "Jonas")
    table = prepare(club, kozel_deal(LONE_TRUMP), [programs[0], "easy", programs[1], "easy"])
    ona, jonas = (player(PHONE).become(each).sit_at(table) for each in programs)
    expect(ona[CHOOSABLE]).to_have_attribute("data-card", "JD")
    ona.press(CHOOSABLE)
    ona.call("confirm")
    expect(jonas[CHOOSABLE]).to_have_count(4)
    jonas["[data-card=KC]"].tap(force=True)
    jonas.sees("You must give back a plain card.")
    jonas.play("KH", "accept")
    expect(ona["[data-card=KH]"]).to_have_count(1)


def test_a_click_that_comes_too_late_to_offer_a_trump_does_not_play_it(player, club):
    ona, program = player().visit("/"), Program(club, "Ona")
    seats = [program, "easy", partner := Program(club, "Jonas"), "easy"]
    table = prepare(club, kozel_deal(LONE_TRUMP), seats, pace="normal", dealt_ago=-3_000)
    ona.become(program).sit_at(table)["[data-verb=offer]"].wait_for(state="attached")
    with partner.connect(table) as socket:
        socket.until(lambda state: state["view"]["legal"])
        socket.act("pass")
        ona.press(f"{PLAYABLE}[data-card=JD]")
    expect(ona["[data-action=confirm]"]).to_contain_text("Lead")


def robbed_before_the_last_seat():
    position = penki_deal(10, "2H 7D KD QC 3C").position()
    position["hands"][9][0] = "AS"
    deal = kozyr.read_position({**position, "dealer": 0})
    while deal.to_act != 0:
        deal = deal.play(deal.legal[-1])
    return deal


def plate_widths(player):
    return player[".plate"].evaluate_all("all => all.map((plate) => plate.offsetWidth)")


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_nothing_hides_the_trick_and_no_plate_shrinks_with_text_at_200_percent(
    player, club, screen
):
    program, usual, large = Program(club, "Ona"), player(screen), player(screen, locale="ru")
    double_the_text(large)

    def sit(deal):
        seats = [program, *["easy"] * (len(deal.hands) - 1)]
        table = prepare(club, deal, seats, practice=Practice())
        for each in (usual, large):
            each.become(program).sit_at(table)[CHOOSABLE].first.wait_for()
        widths = zip(plate_widths(usual), plate_widths(large), strict=True)
        assert all(before <= after for before, after in widths)

    def check(shown):
        for each in (usual, large):
            each[shown].first.wait_for()
            assert hiding_the_trick(each) == []

    sit(penki_deal(10, TRUMP_ACE, cards_played=9))
    check(".note")
    assert violations(large) + misfits(large) == []
    for each in (usual, large):
        each.press("[data-card=KD]")
    check("[data-action=confirm]")
    large.press(".note button")
    expect(large[".note"]).to_have_count(0)

    sit(robbed_before_the_last_seat())
    check(".bubble")

    sit(LAST_TO_PLAY)
    for each in (usual, large):
        each.press("[data-coach=hint]")
    check("[data-action=confirm]")
    large.press(".note button")
    expect(large[".note"]).to_have_count(0)
    large.call("confirm")


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_notice_takes_its_own_room_at_a_table_and_on_a_page(player, club, screen):
    me, friend = Program(club, "Ona"), Program(club, "Jonas")
    befriend(me, friend)
    usual, large = player(screen), player(screen, locale="ru")
    double_the_text(large)
    table = prepare(club, LAST_TO_PLAY, [me, "easy", "easy", "easy"], practice=Practice())
    for each in (usual, large):
        each.become(me).sit_at(table)[CHOOSABLE].first.wait_for()
    theirs = friend.create("kozel", ["me", "open", "open", "open"])
    friend.post(f"/api/web/people/{me.id}/invite", table=theirs).raise_for_status()

    def is_below_it(each, selector):
        notice = each[".pop-up"].bounding_box()
        return each[selector].bounding_box()["y"] >= notice["y"] + notice["height"] - 1

    for each in (usual, large):
        wait_for(partial(is_below_it, each, ".bar"), "the table to make room")
        wait_for(lambda each=each: not hiding_the_trick(each), "the trick to be in view")
        assert violations(each) == []
        each[".pop-up"].evaluate("it => Object.assign(it.style, { position: 'fixed', inset: 0 })")
        assert hiding_the_trick(each)
        assert is_below_it(each.visit("/lobby"), ".header")
        assert misfits(each) == []
