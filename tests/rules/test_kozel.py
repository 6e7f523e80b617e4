"""Worked examples of each rule and option of Kozel."""

from itertools import permutations

import pytest

from kozyr import Result
from kozyr.rules.games.kozel.options import KozelOptions
from kozyr.rules.games.kozel.pack import points, ranking_for
from kozyr.rules.games.kozel.scoring import penalty_for
from kozyr.rules.table_view import table_view
from kozyr.rules.tricks import Play, Trick
from tests.rules.examples import cards, kozel, kozel_play, played_out, refusal

EVEN = "QC JS KC AS 7S AH / 7C JH AC TS KH AD / QS QH JD KS TH 7D / QD JC TC 7H TD KD"
# Seats 0 and 2 hold one trump each.
LONE_TRUMPS = "JD AS TS KS AH TH / 7C QC QS JC JS 7S / KC KH 7H AD TD KD / QH QD JH AC TC 7D"
ALL_TO_SEAT_0 = "7C QC QS QH JC JS / JH JD AS TS KS 7S / QD AC AH TH KH 7H / TC KC AD TD KD 7D"
FOUR_QUEENS = "7C JC JS AS TS KS / QC QS QH QD 7S AH / JH JD TH KH 7H AD / AC TC KC TD KD 7D"


@pytest.mark.parametrize("low", "76")
@pytest.mark.parametrize("size", [32, 24])
def test_every_pair_of_cards_ranks_as_the_table_says(size, low):
    table = [
        "7C QC QS QH QD JC JS JH JD AC TC KC 9C 8C",
        "AS TS KS 9S 8S 7S",
        "AH TH KH 9H 8H 7H",
        "AD TD KD 9D 8D 7D",
    ]
    suits = [
        [card for card in row.replace("7", low).split() if size == 32 or card[0] not in "89"]
        for row in table
    ]
    places = {card: (row, suit.index(card)) for row, suit in enumerate(suits) for card in suit}
    assert len(places) == size
    for led, card in permutations(places, 2):
        same_suit = places[card][0] == places[led][0]
        wins = places[card] < places[led] if same_suit else card in suits[0]
        assert ranking_for(size, low).beats(card, led) == wins, (card, led)


def test_cards_are_worth_11_10_4_3_and_2():
    assert [points(rank + "S") for rank in "ATKQJ9876"] == [11, 10, 4, 3, 2, 0, 0, 0, 0]


def test_four_queens_void_the_deal_and_the_same_dealer_deals_again():
    deal = kozel(FOUR_QUEENS, dealer=2, scores=(4, 6))
    assert deal.result == Result("redeal", (4, 6), 2, None)
    assert refusal(deal, "pass") == "The deal is over."


def test_a_fourth_queen_from_the_partner_does_not_void_the_deal():
    hands = "QD AS TS KS AH TH / 7C JC JS JH JD 7S / QC QS QH KH 7H AD / AC TC KC TD KD 7D"
    deal = kozel(hands, "offer:QD accept:7H")
    assert cards("QC QS QH QD") <= set(deal.hands[2])
    assert deal.result is None


def test_every_seat_is_asked_about_the_last_trump_from_the_dealers_left():
    asked = [kozel(EVEN, "pass " * passes, dealer=1) for passes in range(4)]
    assert [deal.to_act for deal in asked] == [2, 3, 0, 1]
    assert {deal.legal for deal in asked} == {("pass",)}


def test_only_a_sole_trump_may_be_offered():
    assert set(kozel(LONE_TRUMPS).legal) == {"pass", "offer:JD"}
    assert "only if it is your only one" in refusal(kozel(EVEN), "offer:JS")
    assert "only if it is your only one" in refusal(kozel(LONE_TRUMPS), "offer:AS")
    assert "Name the trump" in refusal(kozel(LONE_TRUMPS), "offer")
    assert refusal(kozel(LONE_TRUMPS), "AS") == "First pass, or offer your last trump."


def test_accepting_swaps_the_trump_for_a_plain_card():
    deal = kozel(LONE_TRUMPS, "offer:JD accept:7H")
    assert set(deal.hands[0]) == cards("7H AS TS KS AH TH")
    assert set(deal.hands[2]) == cards("KC KH JD AD TD KD")
    assert deal.to_act == 1
    assert (
        refusal(kozel(LONE_TRUMPS, "offer:JD"), "accept:KC") == "You must give back a plain card."
    )


def test_a_partner_with_no_plain_card_can_only_decline():
    hands = "JD AS TS KS AH TH / JH AC 7S KH 7H AD / 7C QC QS QH JC JS / QD TC KC TD KD 7D"
    assert kozel(hands, "offer:JD").legal == ("decline",)


def test_the_diamond_ace_may_be_given_back_except_in_the_first_deal():
    assert "accept:AD" in kozel(LONE_TRUMPS, "offer:JD").legal
    assert "must keep it" in refusal(kozel(LONE_TRUMPS, "offer:JD", first_deal=True), "accept:AD")


def test_a_team_exchanges_once_but_may_offer_again_after_a_refusal():
    hands = "JD AS TS KS AH TH / 7C QC QS JC JS 7S / 7D KH 7H AD TD KD / QH QD JH AC TC KC"
    assert "already handed over" in refusal(kozel(hands, "offer:JD accept:7H pass"), "offer:JD")
    assert "offer:KC" in kozel(LONE_TRUMPS, "offer:JD decline pass").legal


@pytest.mark.parametrize(
    ("actions", "seat", "seen"),
    [
        ("offer:JD", 2, "offer:??"),
        ("offer:JD decline", 2, "offer:?? decline"),
        ("offer:JD decline", 0, "offer:JD decline"),
        ("offer:JD accept:7H", 0, "offer:JD accept:7H"),
        ("offer:JD accept:7H", 2, "offer:JD accept:7H"),
        ("offer:JD accept:7H", 1, "offer:?? accept:??"),
        ("offer:JD accept:7H", None, "offer:?? accept:??"),
    ],
)
def test_only_partners_see_the_cards_and_only_if_they_change_hands(actions, seat, seen):
    assert kozel(LONE_TRUMPS, actions).view(seat)["actions"] == seen.split()


@pytest.mark.parametrize(
    ("actions", "calls"),
    [
        ("", ["offer:KC"]),
        ("offer:JD", ["offer:KC"]),
        ("pass pass", ["offer:KC"]),
        ("offer:JD accept:7H", []),
        ("pass pass pass", []),
        ("pass pass pass pass", []),
    ],
)
def test_an_offer_can_be_prepared_until_the_seat_has_been_asked(actions, calls):
    deal = kozel(LONE_TRUMPS, actions)
    assert table_view(deal, 2)["early_calls"] == calls
    assert table_view(deal, 3)["early_calls"] == table_view(deal, None)["early_calls"] == []


def test_without_the_last_trump_rule_play_starts_at_once():
    assert set(kozel(LONE_TRUMPS, last_trump=False).legal) == cards("JD AS TS KS AH TH")


def test_the_first_deal_opens_with_the_diamond_ace_whose_holder_is_announced():
    assert kozel(EVEN, first_deal=True).view(None)["first_leader"] == 1
    deal = kozel_play(EVEN, first_deal=True)
    assert (deal.to_act, deal.legal) == (1, ("AD",))
    assert refusal(deal, "TS") == "The first deal of a match opens with the A♦."


def test_the_dealing_team_may_not_lead_a_trump_while_holding_a_plain_card():
    dealers_partner = kozel_play(EVEN, "7S TS KS 7H")
    assert set(dealers_partner.legal) == cards("KH AD")
    assert "Your team dealt" in refusal(dealers_partner, "JH")
    assert set(kozel_play(EVEN, "7S TS KS TC").legal) == cards("7H TD KD")


def test_the_lead_ban_ends_with_ones_own_last_plain_card():
    assert set(kozel_play(LONE_TRUMPS, "AS 7S KH 7D AH JS 7H TC").legal) == cards("7C QC QS JC")


def test_there_is_no_lead_ban_in_the_first_deal():
    assert "JH" in kozel_play(EVEN, "AD 7D KD 7S", first_deal=True).legal


def test_a_queen_or_jack_does_not_follow_its_printed_suit():
    deal = kozel_play(EVEN, "AS TS")
    assert deal.legal == ("KS",)
    assert refusal(deal, "QS") == "Spades were led, and you hold the K♠."


def test_trumps_are_one_suit_and_nobody_has_to_beat_the_lead():
    deal = kozel_play(EVEN, "JS")
    assert set(deal.legal) == cards("7C JH AC")
    assert refusal(deal, "TS") == "Trumps were led, and you hold the 7♣, the J♥ and the A♣."


def test_a_player_out_of_the_led_suit_may_play_anything():
    assert set(kozel_play(EVEN, "AS TS KS").legal) == cards("QD JC TC 7H TD KD")


def test_a_card_that_is_not_held_cannot_be_played():
    assert refusal(kozel_play(EVEN), "TH") == "You do not hold the 10♥."


@pytest.mark.parametrize(
    ("trick", "winner", "why"),
    [
        ("7S TS KS TD", 1, "highest_of_suit"),
        ("AS TS KS TC", 3, "only_trump"),
        ("JS AC QH JC", 2, "highest_trump"),
    ],
)
def test_the_winner_of_a_trick_leads_next_and_is_told_why(trick, winner, why):
    deal = kozel_play(EVEN, trick)
    assert deal.to_act == deal.tricks[0].winner == winner
    assert table_view(deal, None)["moves"][-1]["won"]["why"] == why


def test_the_shamok_catches_the_opponents_queen_at_once_and_the_trick_has_no_winner():
    deal = kozel_play(EVEN, "QC 7C")
    assert deal.result == Result("catch", (4, 0), 0, None)
    assert deal.tricks == ()


def test_a_queen_played_after_the_shamok_is_caught_too():
    assert kozel_play(EVEN, "7C JD TC QC", dealer=0).result == Result("catch", (4, 0), 1, None)


def test_between_partners_the_shamok_and_the_queen_make_an_ordinary_trick():
    hands = "QC JS KC AS 7S AH / QS JH AC TS KH AD / 7C QH JD KS TH 7D / QD JC TC 7H TD KD"
    deal = kozel_play(hands, "QC JH 7C TC")
    assert (deal.result, deal.tricks[0].winner) == (None, 2)


def test_without_the_catch_the_shamok_is_just_the_highest_trump():
    deal = kozel_play(EVEN, "QC 7C JD TC", catch=False)
    assert (deal.result, deal.tricks[0].winner) == (None, 1)


def test_with_sixes_the_shamok_is_the_six_of_clubs():
    assert kozel_play(EVEN.replace("7", "6"), "QC 6C", low_rank="6").result.kind == "catch"


@pytest.mark.parametrize(
    ("taken", "options", "penalty"),
    [
        ("AS AH AD AC TS QS JS", {}, 2),  # 59
        ("AS TS TH", {}, 2),  # 31
        ("TS TH TD", {}, 4),  # 30
        ("TS TH TD", {"safe_at": 30}, 2),
        ("AS AH KS QS", {"safe_at": 30}, 4),  # 29
        ("7S 8S 9S 7H", {}, 4),  # A trick worth nothing still averts lyusya.
        ("", {}, 6),
        ("AS AH AD AC TS JS KS", {}, None),  # 60 each
    ],
)
def test_the_penalty_follows_the_losers_card_points(taken, options, penalty):
    pack = {rank + suit for rank in "789TJQKA" for suit in "CDHS"}
    piles = enumerate([pack - cards(taken), cards(taken)])
    tricks = [Trick(tuple(Play(0, card) for card in pile), team) for team, pile in piles if pile]
    found = penalty_for(tricks, KozelOptions(**options))
    assert (found and (found.team, found.points)) == (penalty and (1, penalty))


def test_lyusya_costs_six_and_wipes_the_winners_penalty():
    assert played_out(kozel(ALL_TO_SEAT_0, scores=(8, 2))).result == Result(
        "lyusya", (0, 8), 0, None
    )


def test_lyusya_can_be_played_without_the_wipe():
    assert played_out(kozel(ALL_TO_SEAT_0, scores=(8, 2), lyusya_reset=False)).result.scores == (
        8,
        8,
    )


def test_a_pending_doubling_applies_to_a_penalty_of_any_kind():
    assert kozel_play(EVEN, "QC 7C", doubled=True, eggs="double").result.scores == (8, 0)
    assert played_out(kozel(ALL_TO_SEAT_0, doubled=True, eggs="double")).result.scores == (0, 12)


def test_the_team_that_reaches_the_target_loses_and_its_penalty_is_not_capped():
    assert kozel_play(EVEN, "QC 7C", scores=(10, 0)).result == Result("catch", (14, 0), 0, 1)
    assert kozel_play(EVEN, "QC 7C", scores=(8, 0)).result.match_winner == 1
    assert kozel_play(EVEN, "QC 7C", scores=(10, 0), target=15).result.match_winner is None
