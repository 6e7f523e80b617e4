"""Twenty-five's scoring. Its cards and following are tested with Penki Kirčiai's."""

import pytest

import kozyr
from kozyr.rules.table_view import table_view
from tests.rules.examples import twenty_five

# Spades are trumps. Seat 0 takes three tricks, and seat 1 two, one of them with the best trump.
HANDS, PLAY = "KD KC KH 2D QS / 3D 2C 2H JS QD", "KD 3D KC 2C KH 2H QS JS QD 2D"
NO_TRUMPS, PLAIN_PLAY = "KD KC KH 2D QC / 3D 2C 2H 3C QD", "KD 3D KC 2C KH 2H QC 3C 2D QD"


def test_all_five_tricks_are_played_and_each_scores():
    result = twenty_five(HANDS, "9S", PLAY).result
    assert (result.kind, result.scores, result.match_winner) == ("tricks", (15, 10), None)


def test_the_deal_stops_at_the_trick_that_reaches_the_target():
    deal = twenty_five(HANDS, "9S", "KD 3D KC 2C", scores=[15, 20], best_trump=True)
    assert (deal.result.scores, deal.result.match_winner) == ((25, 20), 0)


def test_the_best_trump_scores_after_the_last_trick_and_can_win():
    deal = twenty_five(HANDS, "9S", PLAY, scores=[5, 10], best_trump=True)
    assert (deal.result.scores, deal.result.match_winner) == ((20, 25), 1)
    assert table_view(deal, None)["result_seat"] == 1


def test_nobody_has_the_best_trump_if_none_was_played():
    assert twenty_five(NO_TRUMPS, "9S", PLAIN_PLAY, best_trump=True).result.scores == (20, 5)


def test_a_trick_scores_for_the_side_at_once_though_a_views_scores_wait():
    hands = "2D 2C 3C 4C 6C / 3D 7C 8C 9C TC / KD 2H 3H 4H 6H / 4D 7H 8H 9H TH"
    view = table_view(twenty_five(hands, "9S", "2D 3D KD 4D", sides=2), 0)
    assert (view["sides"], view["scores"], view["points"]) == ([0, 1, 0, 1], [0, 0], [5, 0])


def test_each_plays_alone_unless_there_are_sides():
    assert kozyr.new_match("twenty-five", seed=1, players=6).options["sides"] == 6
    assert kozyr.new_match("twenty-five", seed=1, players=9, sides=3).scores == (0, 0, 0)


@pytest.mark.parametrize("options", [{"sides": 2}, {"players": 4, "sides": 8}, {"sides": 1}])
def test_sides_must_be_equal_and_at_least_two(options):
    with pytest.raises(kozyr.BadPosition, match='"sides"'):
        kozyr.new_match("twenty-five", seed=1, **options)


def test_there_is_no_stopping_and_no_jink():
    deal = twenty_five(HANDS, "9S", "KD 3D KC 2C KH 2H")
    assert set(deal.legal) == {"2D", "QS"}
