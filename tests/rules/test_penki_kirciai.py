"""Worked examples of each rule and option of Penki Kirčiai."""

from itertools import permutations

import pytest

import kozyr
from kozyr import Result
from kozyr.rules.games.spoil_five.pack import ranking_for
from kozyr.rules.table_view import table_view
from tests.rules.examples import cards, penki, penki_trick, played_out, refusal

AS_TRUMPS = {
    "H": "5H JH AH KH QH TH 9H 8H 7H 6H 4H 3H 2H",
    "D": "5D JD AH AD KD QD TD 9D 8D 7D 6D 4D 3D 2D",
    "C": "5C JC AH AC KC QC 2C 3C 4C 6C 7C 8C 9C TC",
    "S": "5S JS AH AS KS QS 2S 3S 4S 6S 7S 8S 9S TS",
}
AS_PLAIN = {
    "H": "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H",
    "D": "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD",
    "C": "KC QC JC AC 2C 3C 4C 5C 6C 7C 8C 9C TC",
    "S": "KS QS JS AS 2S 3S 4S 5S 6S 7S 8S 9S TS",
}

# Spades are trumps in these.
ACE_IN_SEAT_1 = "KD 2D 3D 4D 6D / AS 7D 2C 3C 4C / AH 8D 6C 7C 8C"
STRONG_LEADER = "5S JS AH KD 2C / 2H 3H 4H 6H KC / 2D 3D 4D 6D TC"
THREE_STRAIGHT = "5S 2H 2D JS 3H 3D AH 4H 4D "


def playable(hand, trick, trumps, **options):
    deal = penki_trick(trick.split(), trumps, hand.split(), **options)
    return set(deal.legal) & cards(hand)


@pytest.mark.parametrize("trumps", "HDCS")
def test_every_pair_of_cards_ranks_as_the_tables_say(trumps):
    rows = [AS_TRUMPS[trumps], *(row for suit, row in AS_PLAIN.items() if suit != trumps)]
    places = {card: (n, row.index(card)) for n, row in enumerate(rows) for card in row.split()}
    assert len(places) == 52
    for led, card in permutations(places, 2):
        same_suit = places[card][0] == places[led][0]
        wins = places[card] < places[led] if same_suit else card in rows[0]
        assert ranking_for(trumps).beats(card, led) == wins, (card, led)


def test_a_plain_red_five_beats_the_four():
    assert penki_trick(["4D", "5D", "AD"], "S").tricks[0].winner == 1


def test_a_plain_lead_may_be_followed_or_trumped():
    assert playable(hand="2D 9S 7C", trick="KD", trumps="S") == cards("2D 9S")


def test_a_player_without_the_led_suit_may_play_anything():
    assert playable(hand="9S 7C 2H", trick="KD", trumps="S") == cards("9S 7C 2H")


def test_the_heart_ace_is_never_a_plain_heart():
    assert playable(hand="AH 7C", trick="KH", trumps="S") == cards("AH 7C")
    assert playable(hand="9S 2H", trick="AH", trumps="S") == cards("9S")


def test_any_trump_may_answer_a_trump_lead():
    assert playable(hand="JS 9S 2D", trick="QS", trumps="S") == cards("JS 9S")


def test_top_trumps_above_the_lead_may_be_held_back():
    assert playable(hand="5S JS AH 2D", trick="AS", trumps="S") == cards("5S JS AH 2D")
    assert playable(hand="5S 2D", trick="JS", trumps="S") == cards("5S 2D")


def test_a_five_played_after_the_lead_does_not_force_out_the_jack():
    assert playable(hand="JS 2D 7C", trick="QS 9S 5S", trumps="S") == cards("JS 2D 7C")


@pytest.mark.parametrize(("led", "held"), [("5S", "JS"), ("5S", "AH"), ("JS", "AH"), ("KS", "AS")])
def test_only_a_top_trump_above_the_lead_may_be_held_back(led, held):
    assert playable(hand=f"{held} 2D", trick=led, trumps="S") == {held}


def test_any_sole_lets_one_top_trump_be_held_back_from_any_lead_but_not_two():
    assert playable(hand="AH 2D", trick="5S", trumps="S", renege="any-sole") == cards("AH 2D")
    assert playable(hand="JS AH 2D", trick="5S", trumps="S", renege="any-sole") == cards("JS AH")


@pytest.mark.parametrize(
    ("hand", "led", "why"),
    [
        ("2D 7C", "KD", "Diamonds were led, and you hold the 2♦. Follow suit or play a trump."),
        ("TS JS 7C", "QS", "Trumps were led, and you hold the 10♠ and the J♠."),
        ("JS 7C", "5S", "The 5♠ was led, and it forces out the J♠."),
    ],
)
def test_a_refused_card_says_why(hand, led, why):
    deal = penki_trick([led], "S", hand.split())
    (told,) = (each["reason"] for each in table_view(deal, 1)["refusals"] if "7C" in each["cards"])
    assert refusal(deal, "7C") == told["message"] == why


def test_the_dealer_may_take_a_turned_ace_before_the_lead():
    deal = penki(STRONG_LEADER, "AS")
    assert (deal.to_act, set(deal.legal)) == (2, cards("pass rob:2D rob:3D rob:4D rob:6D rob:TC"))
    assert "turned ace" in refusal(deal, "2D")
    assert set(deal.play("rob:TC").hands[2]) == cards("2D 3D 4D 6D AS")
    assert deal.play("rob:TC").to_act == deal.play("pass").to_act == 0


def test_a_turned_ace_once_taken_cannot_rob_again():
    assert not any(":" in action for action in penki(STRONG_LEADER, "AS", "rob:TC 5S 2H").legal)


def test_the_trump_ace_robs_on_its_own_turn_and_then_plays():
    deal = penki(ACE_IN_SEAT_1, "9S", "KD rob:7D")
    assert (deal.to_act, set(deal.legal)) == (1, cards("AS 9S 2C 3C 4C"))


def test_the_robber_may_discard_the_ace_itself():
    assert set(penki(ACE_IN_SEAT_1, "5S", "KD rob:AS").hands[1]) == cards("5S 7D 2C 3C 4C")


def test_nobody_else_sees_the_discard():
    deal = penki(ACE_IN_SEAT_1, "9S", "KD rob:2C")
    seen = [deal.view(seat)["actions"][1] for seat in (0, 1, 2, None)]
    assert seen == ["rob:??", "rob:2C", "rob:??", "rob:??"]


def test_a_silent_ace_cannot_rob_after_the_first_trick():
    deal = penki(ACE_IN_SEAT_1, "9S", "KD 7D 8D 2D")
    assert refusal(deal, "rob:2C") == "The turn-up can no longer be taken."


def test_the_heart_ace_robs_only_when_hearts_are_trumps():
    why = refusal(penki(ACE_IN_SEAT_1, "9S", "KD 7D"), "rob:6C")
    assert why == "Only the holder of the A♠ may take the turn-up."
    assert "rob:6C" in penki(ACE_IN_SEAT_1, "9H", "KD 7D").legal


def test_without_robbing_neither_a_held_nor_a_turned_ace_takes_anything():
    assert "without robbing" in refusal(penki(ACE_IN_SEAT_1, "9S", "KD", robbing=False), "rob:2C")
    assert penki(STRONG_LEADER, "AS", robbing=False).to_act == 0


def test_the_first_three_tricks_give_a_choice_and_stopping_wins_the_stake():
    deal = penki(STRONG_LEADER, "9S", THREE_STRAIGHT)
    assert (deal.to_act, set(deal.legal)) == (0, {"stop", "jink"})
    assert "stop, or go for all five" in refusal(deal, "KD")
    assert deal.play("stop").result == Result("win", (2, 0, 0), 0, None)


def test_all_five_tricks_win_twice_the_stake():
    deal = penki(STRONG_LEADER, "9S", THREE_STRAIGHT + "jink KD KC 6D 2C 6H TC")
    assert deal.result == Result("jink", (4, 0, 0), 0, None)


def test_a_failed_jink_scores_nothing_and_ends_when_that_trick_is_complete():
    deal = penki(STRONG_LEADER, "9S", THREE_STRAIGHT + "jink 2C KC")
    assert deal.result is None
    assert deal.play("TC").result == Result("failed_jink", (0, 0, 0), 0, None)


def test_without_the_jink_three_tricks_end_the_deal():
    assert penki(STRONG_LEADER, "9S", THREE_STRAIGHT, jink=False).result.scores == (2, 0, 0)


def test_a_third_trick_taken_later_wins_at_once():
    deal = penki(STRONG_LEADER, "9S", "2C KC TC 2H 2D AH 5S 3H 3D JS 4H 4D")
    assert (deal.result, len(deal.tricks)) == (Result("win", (2, 0, 0), 0, None), 4)


def test_the_deal_is_spoilt_as_soon_as_nobody_can_reach_three():
    hands = "KD 2H 3H 4H 9C / 2D KH 6H 7H 8C / 3D 8H 9H TH KC / 4D 6D 7D 8D 9S"
    deal = penki(hands, "TS", "KD 2D 3D 4D 2H KH 8H 6D 8C KC 7D 9C")
    assert deal.result is None
    assert penki(hands, "TS", " ".join(deal.actions) + " 9H 9S 3H 6H").result.kind == "spoil"


def test_the_match_ends_when_a_score_reaches_or_passes_the_target():
    ends = [
        penki(STRONG_LEADER, "9S", THREE_STRAIGHT + "stop", scores=[score, 0, 0], target=10)
        for score in (7, 8, 9)
    ]
    assert [deal.result.match_winner for deal in ends] == [None, 0, 0]


def test_ten_players_are_served_from_one_pack_with_a_turn_up():
    deal = kozyr.new_match("penki-kirciai", seed=1, players=10).deal
    assert len({deal.position()["turn_up"]}.union(*deal.hands)) == 51
    assert played_out(deal).result.scores.count(0) >= 9
