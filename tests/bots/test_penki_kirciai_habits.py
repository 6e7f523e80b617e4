"""What a club player would do in Penki Kirčiai, and so what `normal` and `expert` do.

Spades are trumps throughout.
"""

import pytest

from kozyr.bots.games.spoil_five.counting import Count
from kozyr.rules.seat_view import read_view
from tests.rules.examples import cards, penki

THREE_STRAIGHT = "KD 2D KC 2C KH 2H"


def count(deal):
    return Count(read_view(deal.view(deal.to_act)))


def test_it_wins_with_its_lowest_trump_when_last(choices):
    hands = "KD 2D 3D 4D 6D / 7D 8D 2C 3C 4C / 5S JS TS 2H 3H"
    assert choices(penki(hands, "9S", "KD 7D")) == {"TS"}


def test_it_wins_in_the_led_suit_without_spending_a_trump_when_last(choices):
    hands = "9D 2D 3D 4D 6D / 7D 8D 2C 3C 4C / 5S JS TS QD 3H"
    assert choices(penki(hands, "9S", "9D 7D")) == {"QD"}


def test_it_holds_back_a_top_trump_that_cannot_win(choices):
    hands = "QS 2D 3D 4D 6D / 5S 8D 2C 3C 4C / JS 2H KH KC KD"
    assert choices(penki(hands, "9S", "QS 5S")) == {"2H"}


def test_it_spends_its_best_card_to_stop_a_third_trick(choices):
    hands = "KD KC QS 2H 3H / 2D 2C 4H 6H 7H / 3D 3C 5S 8H 9H"
    assert choices(penki(hands, "9S", "KD 2D 3D KC 2C 3C QS 4H")) == {"5S"}


def test_it_saves_its_trump_once_the_dangerous_player_is_beaten(choices):
    hands = "2D KC QC 2H QD / KD 2C 6C 6H 7H / 3D 3C 7C KH 4H / 4D 4C 8C 5S 3H"
    assert choices(penki(hands, "9S", "2D KD 3D 4D 2C 3C 4C KC QC 6C 7C 8C 2H 6H KH")) == {"3H"}


def test_with_one_trump_for_two_rivals_it_stops_the_match_leader(choices):
    hands = "2D KC 2H 4D 6D / KD 2C KH 7D 8D / 3D 3C QS 3H 4H"
    play = "2D KD 3D 2C 3C KC 2H KH"
    assert choices(penki(hands, "9S", play, scores=[0, 28, 0])) == {"QS"}
    assert choices(penki(hands, "9S", play, scores=[28, 0, 0])) <= cards("3H 4H")


def test_it_robs_and_discards_its_worst_card(choices):
    assert choices(penki("AS KD TC KH 2S / 7D 8D 2C 3C 4C", "9S")) == {"rob:TC"}


def test_it_keeps_silent_when_every_card_beats_the_turn_up(choices):
    assert choices(penki("AS 5S JS KS 2S / 7D 8D 2C 3C 4C", "9S")) <= cards("AS 5S JS KS 2S")


def test_it_takes_a_turned_ace(choices):
    assert choices(penki("7D 8D 2C 3C 4C / KS KD AD KH 2S", "AS")) == {"rob:AD"}


def test_it_jinks_with_two_sure_tricks_unless_stopping_wins_the_match(choices):
    hands = "KD KC KH 5S JS / 2D 2C 2H 3H 4H"
    assert choices(penki(hands, "9S", THREE_STRAIGHT)) == {"jink"}
    assert choices(penki(hands, "9S", THREE_STRAIGHT, scores=[29, 0])) == {"stop"}


def test_it_stops_with_two_poor_cards(choices):
    hands = "KD KC KH 3D TC / 2D 2C 2H 3H 4H / 4D 3C 6H 7H 8H"
    assert choices(penki(hands, "9S", "KD 2D 4D KC 2C 3C KH 2H 6H")) == {"stop"}


def test_it_breaks_a_jink_with_the_cheapest_card_that_will(choices):
    hands = "KD KC KH QD QC / 2D 2C 2H 5S TS"
    assert choices(penki(hands, "9S", THREE_STRAIGHT + " jink QD")) == {"TS"}


def test_discarding_on_a_plain_lead_proves_a_void_but_trumping_does_not():
    seen = count(
        penki("KD 2D 3D 4D 6D / 2H 3H 2C 3C 4C / TS 7D 6C 7C 8C / 8D 4H 6H 7H 8H", "9S", "KD 2H TS")
    )
    assert seen.holds_any(1, ["QD"]) == 0 < seen.holds_any(2, ["QD"])


@pytest.mark.parametrize(
    ("led", "renege", "still_possible"),
    [("QS", "above-lead", "5S JS AH"), ("JS", "above-lead", "5S"), ("JS", "any-sole", "5S AH")],
)
def test_discarding_on_a_trump_lead_rules_out_all_but_what_may_be_held_back(
    led, renege, still_possible
):
    hands = f"{led} 2D 3D 4D 6D / 2H 3H 2C 3C 4C / TS 7D 6C 7C 8C"
    seen = count(penki(hands, "9S", f"{led} 2H", renege=renege))
    trumps = cards("5S JS AH AS KS QS 2S 3S 4S 6S 7S 8S")
    assert {card for card in trumps if seen.holds_any(1, [card])} == cards(still_possible)


def test_it_knows_that_the_robber_holds_the_turn_up():
    seen = count(penki("AS KD TC KH 2S / 7D 8D 2C 3C 4C", "5S", "rob:TC KD"))
    assert seen.holds_any(0, ["5S"]) == 1
