"""What a club player would do in Twenty-five. Spades are trumps throughout."""

from itertools import product
from random import Random

import kozyr
from tests.rules.examples import twenty_five

PAIRS = "{} 2C 3C 4C 6C / {} 7C 8C 9C TC / {} 2H 3H 4H 6H / 5S TS 3D 9H KH"


def normal(deal):
    return kozyr.Bot("normal").choose(deal.view(deal.to_act))


def last_in_pairs(trick):
    return normal(twenty_five(PAIRS.format(*trick.split()), "9S", trick, sides=2))


def test_it_leaves_a_partners_trick_alone():
    assert last_in_pairs("4D KD 6D") == "3D"


def test_it_takes_an_opponents_trick_with_its_lowest_trump():
    assert last_in_pairs("KD 4D 6D") == "TS"


def test_it_spends_its_best_trump_only_on_a_trick_that_would_lose_the_match():
    hands = "KD 2C 3C 4C 6C / 2D 7C 8C 9C TC / 5S 3D 2H 3H 4H"
    assert normal(twenty_five(hands, "9S", "KD 2D", scores=[20, 0, 0])) == "5S"
    assert normal(twenty_five(hands, "9S", "KD 2D", scores=[0, 20, 0])) == "3D"


def test_it_robs_with_its_worst_card():
    assert normal(twenty_five("AS KD KC KH TC / 2D 3D 4D 6D 7D", "9S")) == "rob:TC"


def tricks_ahead(ours, theirs, deals):
    """In pairs, with each deal played from both sides."""
    lead = 0
    for seed, side in product(range(deals), (0, 1)):
        deal = kozyr.new_match("twenty-five", seed=seed, players=4, sides=2).deal
        while deal.result is None:
            deal = deal.play((ours if deal.to_act % 2 == side else theirs)(deal))
        lead += deal.result.scores[side] - deal.result.scores[1 - side]
    return lead / 5 / (2 * deals)


def test_normal_beats_easy_and_easy_beats_random_play():
    luck = Random(0)

    def easy(deal):
        return kozyr.Bot("easy").choose(deal.view(deal.to_act))

    assert tricks_ahead(normal, easy, 60) > 0.4
    assert tricks_ahead(easy, lambda deal: luck.choice(deal.legal), 150) > 0
