"""What a club player would do in Burkozel, and so what `normal` does. Hearts are trumps."""

from itertools import product
from random import Random

import pytest

import kozyr
from kozyr.bots.games.burkozel.counting import Count
from kozyr.rules.seat_view import read_view
from tests.burkozel.deals import burkozel, eventful_histories
from tests.cli.json_lines import as_lines, replies


def choices(deal, level="normal"):
    return {kozyr.Bot(level, seed).choose(deal.view(deal.to_act)) for seed in range(5)}


@pytest.mark.parametrize(
    ("hands", "actions", "expected"),
    [
        pytest.param("TC 9S 7D 8S / 7H KH 6D 8D", "TC", {"7H"}, id="trumps a ten, and low"),
        pytest.param("6C 9S 7D 8S / AH TD 6D KS", "6C", {"throw:6D"}, id="saves its best trump"),
        pytest.param("6C 9S 7D 8S / TC 7C 6D KS", "6C", {"TC"}, id="brings a ten home when last"),
        pytest.param("AH 9S 7D 8S / TC 7H 6D KS", "AH", {"throw:6D"}, id="throws what is cheap"),
        pytest.param("AC TC KC 7D / 6S 7S 6D 8D", "", {"AC+KC+TC"}, id="leads a rich suit at once"),
        pytest.param("6C 9S 7D 8S / AD TD KD QD", "6C", {"seize:AD+KD+QD+TD"}, id="seizes"),
        pytest.param(
            "6C 9S 7D 8S / AH 7C 6S 9D / 8C QS JD JC / TS 7H 6D 8D",
            "6C AH throw:8C",
            {"throw:TS"},
            id="gives its partner a ten",
        ),
    ],
)
def test_a_habit(hands, actions, expected):
    assert choices(burkozel(hands, actions)) == expected


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_shows_a_bura(level):
    assert choices(burkozel("6C 9S 7D 8S / 7H 8H 9H AH", "6C"), level) == {"bura"}


def test_it_imagines_whole_hands_of_cards_that_others_could_hold():
    for deal in (deal for states in eventful_histories() for deal in states[:-1]):
        seat, size = deal.to_act, len(deal.hands[deal.to_act])
        others = [other for other in range(len(deal.hands)) if other != seat]
        hands = Count(read_view(deal.view(seat))).imagine(others, Random(0))
        own = {*deal.dealt[seat], *deal.view(seat)["drawn"]}
        gone = own.union(*(trick.cards for trick in deal.tricks))
        assert len(set().union(*hands) - gone) == size * len(others)


def test_the_command_answers_views_with_draws_and_hidden_throws():
    deals = [states[-4] for states in eventful_histories()]
    views = [deal.view(deal.to_act) for deal in deals]
    assert any(view["drawn"] and "throw:??+??" in view["actions"] for view in views)
    for deal, reply in zip(deals, replies(["bot"], as_lines(views)), strict=True):
        assert reply["action"] in deal.legal


def at_random(view):
    return Random(str(view)).choice(view["legal"])


@pytest.mark.parametrize(
    ("stronger", "weaker", "seeds"),
    [
        (kozyr.Bot("easy").choose, at_random, 4),
        (kozyr.Bot("normal").choose, kozyr.Bot("easy").choose, 16),
    ],
    ids=["easy", "normal"],
)
def test_each_level_takes_fewer_penalties_than_the_one_below(stronger, weaker, seeds):
    lead = 0
    for seed, side in product(range(seeds), (0, 1)):
        deal = kozyr.new_match("burkozel", seed=seed, players=2 + seed % 2 * 2).deal
        while (seat := deal.to_act) is not None:
            deal = deal.play((stronger if seat % 2 == side else weaker)(deal.view(seat)))
        lead += deal.result.scores[1 - side] - deal.result.scores[side]
    assert lead > seeds
