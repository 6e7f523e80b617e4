"""Resampled worlds explain all that a seat has seen, by the rules, and favour no possibility."""

from collections import Counter
from contextlib import suppress
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kozyr
from kozyr.envs.placements import Placements, Slot
from kozyr.envs.spec import openspiel_games, spec_of
from tests.envs.positions import FOUR_QUEENS, HANDED_OVER, ROBBED
from tests.rules.random_deals import histories, quick


def drawn(deal, seat, count):
    worlds, luck = spec_of(deal.game).worlds(deal.view(seat)), Random(1)
    return [worlds.draw(luck) for _ in range(count)]


@pytest.mark.parametrize("game", openspiel_games())
@settings(quick, max_examples=40)
@given(data=st.data(), luck=st.randoms(use_true_random=True))
def test_a_world_is_a_legal_deal_that_looks_the_same_from_the_seat(game, data, luck):
    deal = luck.choice(data.draw(histories(game)))
    seat = luck.randrange(len(deal.hands))
    for world in drawn(deal, seat, 2):
        assert kozyr.read_position(world.position()).view(seat) == deal.view(seat)


def arrangements(deal, seat):
    """Every way for the last unseen cards to lie, found by trying them all against the rules."""
    others = [other for other in range(4) if other != seat]
    unseen = [card for other in others for card in deal.hands[other]]
    found = set()
    for order in permutations(unseen):
        swap = dict(zip(unseen, order, strict=True))
        hands = [[swap.get(card, card) for card in hand] for hand in deal.dealt]
        key = tuple(map(frozenset, hands))
        if key not in found:
            with suppress(kozyr.IllegalAction):
                kozyr.read_position({**deal.position(), "hands": hands})
                found.add(key)
    return found


def test_every_possible_world_comes_up():
    deal = kozyr.new_match("kozel", seed=5, cards=24, last_trump=False, catch=False).deal
    while len(deal.actions) < 18:
        deal = deal.play(deal.legal[-1])
    possible = arrangements(deal, deal.to_act)
    assert 3 < len(possible) < 30  # The play rules out some, but not all.
    worlds = drawn(deal, deal.to_act, 150)
    assert {tuple(map(frozenset, world.dealt)) for world in worlds} == possible


def test_a_scatter_favours_no_way_that_fits():
    # Dealing slot by slot would put A first half of the time, though only 2 of the 5 ways do.
    slots = [Slot(1, {"A", "B"}), Slot(1, {"A", "C", "D"}), Slot(2, {"A", "B", "C", "D"})]
    scatter, luck = Placements("ABCD", slots), Random(1)
    draws = (scatter.draw(luck) for _ in range(2000))
    ways = Counter(first + second for [first], [second], _ in draws)
    assert set(ways) == {"AC", "AD", "BA", "BC", "BD"}
    assert all(350 < count < 450 for count in ways.values())


def test_the_opponents_do_not_learn_which_cards_were_handed_over():
    worlds = drawn(kozyr.read_position(HANDED_OVER), 1, 30)
    assert len({world.actions[0] for world in worlds}) > 3
    assert len({world.actions[1] for world in worlds}) > 3


@pytest.mark.parametrize("seat", [0, 2])
def test_partners_remember_what_they_handed_over(seat):
    for world in drawn(kozyr.read_position(HANDED_OVER), seat, 10):
        assert "JD" in world.hands[2]
        assert "KS" in world.hands[0]


def test_a_robber_keeps_the_turn_up_and_has_either_kept_or_discarded_the_ace():
    worlds = drawn(kozyr.read_position(ROBBED), 1, 40)
    assert all("9S" in world.hands[0] for world in worlds)
    fates = {("AS" in world.hands[0], world.actions[0] == "rob:AS") for world in worlds}
    assert fates == {(True, False), (False, True)}


def test_a_void_deal_stays_void():
    assert {world.result.kind for world in drawn(kozyr.read_position(FOUR_QUEENS), 1, 3)} == {
        "redeal"
    }
