"""The compiled rules, worlds and solver, against the rules library and brute force."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kozyr
from benchmarks.bots.solver import Solver, outcome_of, take_up
from kozyr.bots.games.kozel.expert.kernel import EGGS, REDEAL
from kozyr.bots.games.penki_kirciai.expert.kernel import JINKED, SPOILT
from kozyr.bots.search import network
from kozyr.bots.search.compiled import duplicate, kernel
from kozyr.bots.search.deal import UNDECIDED, bits_of, each_of
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.policy import weigh
from kozyr.bots.search.rng import rng_from
from kozyr.bots.search.rules import advance, legal, open_deal
from kozyr.bots.search.worlds import draw_world
from kozyr.rules.seat_view import read_view
from tests.rules.examples import kozel_play
from tests.rules.random_deals import histories, quick

pytestmark = pytest.mark.slow
each_game = pytest.mark.parametrize("game", EXPERTS)


@kernel
def draw(world, evidence, rng):
    return draw_world(world, evidence, rng)


@kernel
def solve(solver, deal, guess):
    take_up(solver, deal)
    return outcome_of(solver, deal, guess)


@kernel
def look(weights, space, deal):
    weigh(weights, space, deal, legal(deal))


def hands_of(deal):
    numbers = EXPERTS[deal.game].numbers(deal._board)
    return [bits_of(hand, numbers) for hand in deal.hands]


def mirrored(states):
    """Each state of a deal, with the kernels' deal and its legal actions after the same play."""
    game, board = EXPERTS[states[0].game], states[0]._board
    mirror = game.table(board)
    mirror.hands[: board.seats] = hands_of(states[0])
    actions = open_deal(mirror)
    yield states[0], duplicate(mirror), actions
    for state in states[1:]:
        for step in game.steps(board, state.actions[-1]):
            actions = advance(mirror, step)
        yield state, duplicate(mirror), actions


def outcome(deal):
    """The kernels' number for a result, worked out from the scores."""
    board, result = deal._board, deal.result
    gains = [after - before for before, after in zip(board.scores, result.scores, strict=True)]
    side = gains.index(max(gains))
    if deal.game == "penki-kirciai":
        return {0: SPOILT, board.stake: side, 2 * board.stake: JINKED + side}[gains[side]]
    margin = gains[side] // (4 if board.doubled else 2)
    return REDEAL if result.kind == "redeal" else EGGS + (margin if side else -margin)


@each_game
@settings(quick, max_examples=500)
@given(data=st.data())
def test_the_kernels_play_by_the_librarys_rules_under_every_option(game, data):
    for deal, mirror, actions in mirrored(data.draw(histories(game, for_expert=True))):
        assert list(mirror.hands[: mirror.seats]) == hands_of(deal)
        assert not any(mirror.hands & mirror.denied)
        assert mirror.outcome == (outcome(deal) if deal.result else UNDECIDED)
        if not deal.result:
            steps = [EXPERTS[game].steps(deal._board, action) for action in deal.legal]
            assert (mirror.turn, set(each_of(actions))) == (deal.to_act, {s[0] for s in steps})
            if discards := {s[1] for s in steps if len(s) > 1}:
                assert set(each_of(advance(mirror, steps[-1][0]))) == discards


def test_the_kernels_score_every_kind_of_result_as_the_library_does():
    """Random play seldom makes a jink, lyusya or exactly 30, so these deals are played well."""
    tables = [("kozel", {"cards": 24, "safe_at": at}) for at in (30, 31)]
    kinds = set()
    for game, options in [*tables, ("penki-kirciai", {"players": 2})]:
        for seed in range(150):
            states = [kozyr.new_match(game, seed=seed, **options).deal]
            while (deal := states[-1]).result is None:
                states.append(deal.play(kozyr.Bot().choose(deal.view(deal.to_act))))
            *_, (_, mirror, _) = mirrored(states)
            assert mirror.outcome == outcome(deal)
            kinds.add(deal.result.kind)
    assert kinds >= {"win", "eggs", "lyusya", "catch", "jink"}


@each_game
@quick
@given(data=st.data())
def test_the_network_is_told_nothing_of_the_other_hands(game, data):
    weights = network.load(network.path_of(game))
    for _, mirror, _ in list(mirrored(data.draw(histories(game, for_expert=True))))[:-1]:
        seeing, blind = network.Workspace.new(), network.Workspace.new()
        look(weights, seeing, mirror)
        mirror.hands[[seat for seat in range(mirror.seats) if seat != mirror.turn]] = 0
        look(weights, blind, mirror)
        assert seeing.tobytes() == blind.tobytes()
        assert 0 <= min(seeing.facts) <= max(seeing.facts) < seeing.group <= network.POSITION_FACTS
        assert seeing.action_facts.max() < network.ACTION_FACTS


def worlds(deal, count):
    situation = EXPERTS[deal.game].situation(read_view(deal.view(deal.to_act)))
    world, rng = duplicate(situation.now), rng_from(Random(0))
    for _ in range(count):
        assert draw(world, situation.evidence, rng)
        yield tuple(int(hand) for hand in world.hands[: world.seats])


@each_game
@quick
@given(data=st.data())
def test_a_world_is_always_found_and_fits_what_has_been_shown(game, data):
    for deal, mirror, _ in list(mirrored(data.draw(histories(game, for_expert=True))))[:-1:3]:
        for hands in worlds(deal, 3):
            assert [hand.bit_count() for hand in hands] == [len(hand) for hand in deal.hands]
            assert (sum(hands) + int(mirror.played)).bit_count() == sum(map(len, deal.dealt))
            assert hands[deal.to_act] == hands_of(deal)[deal.to_act]
            assert not any(hand & mirror.denied[seat] for seat, hand in enumerate(hands))


def splits(cards, size):
    for one in combinations(cards, size):
        for two in combinations([card for card in cards if card not in one], size):
            yield one, two, tuple(card for card in cards if card not in one + two)


def test_the_worlds_are_just_those_that_the_rules_allow_and_equally_likely():
    hands = "AS TS AH QC JD 7D / 7S KH TH QS JS AC / KS KD TD QH JH TC / 7H AD QD JC KC 7C"
    deal = kozel_play(hands, "AS 7S KS 7H AH KH KD AD QC AC TC KC JD JS JH JC", catch=False)
    position, others, allowed = deal.position(), [0, 1, 2], set()
    assert deal.to_act == 3
    for split in splits([card for seat in others for card in deal.hands[seat]], 2):
        dealt = [list(hand) for hand in deal.dealt]
        for seat, cards in zip(others, split, strict=True):
            dealt[seat] = [*(card for card in dealt[seat] if card in deal.actions), *cards]
        with suppress(kozyr.IllegalAction):
            allowed.add(tuple(hands_of(kozyr.read_position({**position, "hands": dealt}))))
    drawn = Counter(worlds(deal, 400 * len(allowed)))
    assert 1 < len(allowed) < 90
    assert set(drawn) == allowed
    assert 320 < min(drawn.values()) < max(drawn.values()) < 480


def brute_force(mirror, actions):
    if mirror.outcome != UNDECIDED:
        return mirror.outcome
    outcomes = []
    for card in each_of(actions):
        after = duplicate(mirror)
        outcomes.append(brute_force(after, advance(after, card)))
    return min(outcomes) if mirror.turn % 2 else max(outcomes)


@settings(quick, max_examples=150)
@given(states=histories("kozel", for_expert=True), left=st.integers(9, 12), guess=st.integers(0, 6))
def test_the_solver_agrees_with_brute_force(states, left, guess):
    for deal, mirror, actions in mirrored(states):
        if sum(map(len, deal.hands)) == left and not deal.result:
            assert solve(Solver.new(), mirror, guess) == brute_force(mirror, actions)
