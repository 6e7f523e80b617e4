"""What a club player would do in Kozel, and so what `normal` and `expert` do."""

import pytest

from kozyr.bots.games.kozel.counting import Count
from kozyr.rules.seat_view import read_view
from tests.rules.examples import cards, kozel, kozel_play

LONE_TRUMPS = "JD AS TS KS AH TH / 7C QC QS JC JS 7S / KC KH 7H AD TD KD / QH QD JH AC TC 7D"

# Where the best play is a close question, the expert may differ.
normal_only = pytest.mark.parametrize("choices", ["normal"], indirect=True)


def count(deal):
    return Count(read_view(deal.view(deal.to_act)))


def test_it_does_not_trump_its_partners_winning_card(choices):
    hands = "7S QC QS JC AH TH / AS 7C QH JS AD TD / KS TS QD JH KH KD / JD AC TC KC 7H 7D"
    assert choices(kozel_play(hands, "7S AS KS")) <= cards("7H 7D")


def test_it_gives_points_to_its_partners_trick_when_last(choices):
    hands = "7S QC QS JC AH KC / AS 7C QH JS AD TD / KS TS QD JH AC TC / JD KH TH 7H KD 7D"
    assert choices(kozel_play(hands, "7S AS KS")) == {"TH"}


def test_it_gives_points_to_a_trick_that_nobody_can_take_from_its_partner(choices):
    hands = "7C QC QS AS TS KS / JC JS QH 7S AH KH / TH 7H AD TD KD 7D / QD JH JD AC TC KC"
    assert choices(kozel_play(hands, "7C JS")) <= cards("TH AD TD")


def test_it_gives_the_ten_of_trumps_under_its_partners_shamok(choices):
    hands = "7C QC QS AS TS KS / JC JS QH 7S AH KH / TC KC JD TD KD 7D / QD JH AC TH 7H AD"
    assert choices(kozel_play(hands, "7C JS")) == {"TC"}


def test_it_keeps_its_points_from_the_opponents_trick(choices):
    hands = "AS QC QS JC AH KH / 7S 7C QH JS AD KD / KS TS QD JH JD AC / TC KC TH 7H TD 7D"
    assert choices(kozel_play(hands, "JC JS QD")) == {"KC"}


def test_it_wins_with_its_lowest_trump_when_last(choices):
    hands = "AS QC JC AH TH KH / 7S 7C JS AD TD KD / TS KS QD JH AC TC / QS QH JD KC 7H 7D"
    assert choices(kozel_play(hands, "AS 7S TS")) == {"KC"}


def test_it_catches_the_queen(choices):
    hands = "QC JS KC AS 7S AH / 7C JH AC TS KH AD / QS QH JD KS TH 7D / QD JC TC 7H TD KD"
    assert choices(kozel_play(hands, "QC")) == {"7C"}


def test_it_does_not_lay_the_queen_under_the_opponents_shamok(choices):
    hands = "7C JS KC AS 7S AH / QC AC TS KH AD 7H / QS QH JD KS TH 7D / QD JC TC JH TD KD"
    assert choices(kozel_play(hands, "7C")) == {"AC"}


def test_it_does_not_risk_the_queen_before_an_opponent_who_may_hold_the_shamok(choices):
    hands = "QS JS KC AS 7S AH / QC JD JH KH AD 7H / 7C QH TS KS TH 7D / QD JC TC AC TD KD"
    assert "QC" not in choices(kozel_play(hands, "QS"))
    assert "QC" not in choices(kozel_play(hands, dealer=0))


@normal_only
def test_it_brings_a_poorly_guarded_queen_home_when_last(choices):
    hands = "JD 7C QS AS 7S AH / KC QH QD TS KH AD / JH JS AC TC KS 7D / QC JC TH 7H TD KD"
    assert choices(kozel_play(hands, "JD KC JH")) == {"QC"}


def test_it_does_not_lead_an_ace_into_a_suit_that_an_opponent_has_shown_out_of(choices):
    hands = "AS TS 9S AH 7H 8H 7D 8D / 9D KD 9H 7C QC QS JC JS / 7S 8S TH AD QH QD JH JD /"
    hands += "KS KH TD AC TC KC 9C 8C"
    assert choices(kozel_play(hands, "AS 9D 7S KS")) == {"AH"}


def test_it_offers_a_bare_queen_of_clubs(choices):
    hands = "QC AS TS KS AH TH / 7C JD QS JC JS 7S / KC KH 7H AD TD KD / QH QD JH AC TC 7D"
    assert choices(kozel(hands)) == {"offer:QC"}


@normal_only
def test_it_keeps_a_last_trump_that_has_a_suit_to_trump(choices):
    assert choices(kozel(LONE_TRUMPS)) == {"pass"}


def test_it_accepts_a_trump_and_gives_back_the_card_that_leaves_it_void(choices):
    hands = "JD AS TS KS AH TH / 7C QC QS JC JS 7S / KC TC 7H AD TD KD / QH QD JH AC KH 7D"
    assert choices(kozel(hands, "offer:JD")) == {"accept:7H"}


def test_a_player_who_did_not_follow_holds_none_of_the_suit():
    hands = "AS QC QS JC AH TH / 7S 7C QH JS AD TD / KH KD QD JH JD AC / TS KS TC KC 7H 7D"
    chance = count(kozel_play(hands, "AS 7S KH KS")).chance
    assert chance[2]["TS"] == 0 < chance[3]["TS"]


def test_a_dealer_who_leads_a_trump_holds_no_plain_card():
    hands = "AS TS KS AH TH JD / 7C QC QS JC JS 7S / KC KH 7H AD TD KD / QH QD JH AC TC 7D"
    chance = count(kozel_play(hands, "AS 7S KH 7D AH JS 7H TC QS")).chance
    assert chance[1]["TS"] == chance[1]["TH"] == 0 < chance[1]["7C"]


def test_an_accepted_offer_leaves_no_trump_and_a_declined_one_leaves_one():
    for answer, trumps in (("accept:7H", 0), ("decline", 1)):
        deal = kozel(LONE_TRUMPS, f"offer:JD {answer} pass pass pass AS")
        seen = count(deal)
        expected = sum(seen.chance[0][card] for card in seen.out["trumps"])
        assert expected == pytest.approx(trumps, abs=0.05)


def test_it_remembers_the_card_that_it_gave_to_its_partner():
    deal = kozel(LONE_TRUMPS, "offer:JD accept:7H pass pass pass")
    assert count(deal).chance[2]["JD"] == 1


def test_a_player_who_has_shown_three_queens_was_not_dealt_the_fourth():
    hands = "QC QS QH AS TS KS / JC JS JH 7S AH TH / JD AC 7C KH 7H AD / QD KC TC TD KD 7D"
    chance = count(kozel_play(hands, "QC JC JD KC QS JS AC TC QH")).chance
    assert chance[0]["QD"] == 0 < chance[0]["7C"]


def test_it_remembers_the_cards_that_were_dealt_face_up():
    hands = "QC AH JS KC AS 7S / 7C JH AC TS KH AD / QS QH JD KS TH 7D / QD JC TC 7H TD KD"
    chance = count(kozel_play(hands, "AS", trumps="shown")).chance
    assert [chance[seat][card] for card in ("QC", "AH") for seat in (0, 2, 3)] == [1, 0, 0] * 2


def test_a_card_that_was_dealt_face_up_may_have_been_handed_over():
    hands = "AD AS TS KS AH TH / 7C QC QS JC JS 7S / KC KH 7H JD TD KD / QH QD JH AC TC 7D"
    chance = count(kozel(hands, "offer:AD accept:KH pass pass pass AS", trumps="shown")).chance
    assert [chance[seat]["AD"] for seat in (0, 2, 3)] == [0, 1, 0]
