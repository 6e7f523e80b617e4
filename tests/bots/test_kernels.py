"""The compiled rules, worlds and solver, against the rules library and brute force."""

from collections import Counter
from contextlib import suppress
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kozyr
from benchmarks.bots.solver import Solver, outcome_of, take_up
from kozyr.bots.games.burkozel.expert.kernel import MATCH_WON
from kozyr.bots.games.kozel.expert.kernel import EGGS, LOST_MATCH, LOST_SIX, REDEAL
from kozyr.bots.games.penki_kirciai.expert.kernel import JINKED, SPOILT
from kozyr.bots.games.twenty_five.expert.kernel import GOES_ON
from kozyr.bots.search import network
from kozyr.bots.search.compiled import duplicate, kernel
from kozyr.bots.search.deal import UNDECIDED, bits_of, each_of
from kozyr.bots.search.experts import EXPERTS
from kozyr.bots.search.inference import draw_past, replay
from kozyr.bots.search.policy import weigh
from kozyr.bots.search.rng import rng_from
from kozyr.bots.search.rules import advance, choices, legal, stand_in
from kozyr.bots.search.style import Style
from kozyr.bots.search.value import can_be_valued, evaluate
from kozyr.bots.search.weights import load, path_of
from kozyr.rules.seat_view import read_view
from tests.rules.examples import kozel_play
from tests.rules.random_deals import histories, quick

pytestmark = pytest.mark.slow
each_game = pytest.mark.parametrize("game", EXPERTS)


@kernel
def draw(policy, space, world, evidence, rng, style):
    """The world's likelihood, which is 0 if it does not fit."""
    return draw_past(world, evidence, rng) * replay(policy, space, world, evidence, rng, style, 0.0)


@kernel
def solve(solver, deal, guess):
    take_up(solver, deal)
    return outcome_of(solver, deal, guess)


@kernel
def look(weights, space, deal):
    weigh(weights, space, deal, choices(deal))


@kernel
def look_at_all(weights, space, deal):
    if can_be_valued(deal):
        evaluate(weights, space, deal)


@kernel
def actions_in(deal, action):
    return legal(deal), choices(deal), stand_in(deal, choices(deal), action)


def hands_of(deal):
    numbers = EXPERTS[deal.game].numbers(deal._board)
    return [bits_of(hand, numbers) for hand in deal.hands]


def mirrored(states):
    """Each state of a deal, with the kernels' deal and its legal actions after the same play."""
    game, board = EXPERTS[states[0].game], states[0]._board
    if len(board.ranking.plain) == 4:
        return  # It is void, for want of a trump suit.
    mirror = game.laid_open(states[0])
    yield states[0], duplicate(mirror), actions_in(mirror, 0)[0]
    for before, state in pairwise(states):
        for step in game.steps(board, before.hands[before.to_act], state.actions[-1]):
            actions = advance(mirror, step)
        yield state, duplicate(mirror), actions


def kozel_outcome(board, result, gains):
    side = gains.index(max(gains))
    margin = gains[side] // (4 if board.doubled else 2)
    if result.kind == "catch" and board.catch_ends_match:
        return LOST_MATCH + side
    if result.kind == "win" and margin == 3:
        return LOST_SIX + side
    return REDEAL if result.kind == "redeal" else EGGS + (margin if side else -margin)


def penki_kirciai_outcome(board, _, gains):
    side = gains.index(max(gains))
    return {0: SPOILT, board.stake: side, 2 * board.stake: JINKED + side}[gains[side]]


def burkozel_outcome(board, result, gains):
    if result.match_winner is not None:
        return MATCH_WON + result.match_winner
    return sum(gain // (4 if board.doubled else 2) * 4**side for side, gain in enumerate(gains))


def twenty_five_outcome(_, result, __):
    return GOES_ON if result.match_winner is None else result.match_winner


OUTCOMES = {
    "kozel": kozel_outcome,
    "penki-kirciai": penki_kirciai_outcome,
    "burkozel": burkozel_outcome,
    "twenty-five": twenty_five_outcome,
}


def gains_in(deal):
    return [new - old for old, new in zip(deal._board.scores, deal.result.scores, strict=True)]


def outcome(deal):
    """The kernels' number for a result, worked out from the scores."""
    return OUTCOMES[deal.game](deal._board, deal.result, gains_in(deal))


@each_game
@settings(quick, max_examples=500)
@given(data=st.data())
def test_the_kernels_play_by_the_librarys_rules_under_every_option(game, data):
    for deal, mirror, actions in mirrored(data.draw(histories(game))):
        if deal.actions[-1:] != ("bura",):  # The library lays a bura on the table.
            assert list(mirror.hands[: mirror.seats]) == hands_of(deal)
        if deal.result and deal.game == "twenty-five":
            assert list(5 * mirror.tricks[: mirror.sides]) == gains_in(deal)
        assert not any(mirror.hands & mirror.denied)
        assert mirror.outcome == (outcome(deal) if deal.result else UNDECIDED)
        if not deal.result:
            hand = deal.hands[deal.to_act]
            steps = [EXPERTS[game].steps(deal._board, hand, action) for action in deal.legal]
            assert (mirror.turn, set(each_of(actions))) == (deal.to_act, {s[0] for s in steps})
            for _, distinct, lowest in (actions_in(mirror, each) for each in each_of(actions)):
                assert (distinct & actions) >> lowest & 1
            if discards := {s[1] for s in steps if len(s) > 1}:
                assert set(each_of(advance(mirror, steps[-1][0]))) == discards


def test_the_kernels_score_every_kind_of_result_as_the_library_does():
    """Random play seldom makes a jink, lyusya or exactly 30, so these deals are played well."""
    rare = {"safe_at": 30, "six_for": "no-points", "first_catch": "match"}
    tables = [("kozel", {"cards": 24}), ("kozel", {"cards": 24, **rare}), ("burkozel", {})]
    kinds = set()
    for game, options in [*tables, ("penki-kirciai", {"players": 2})]:
        for seed in range(40 if game == "burkozel" else 150):
            states = [kozyr.new_match(game, seed=seed, **options).deal]
            while (deal := states[-1]).result is None:
                states.append(deal.play(kozyr.Bot().choose(deal.view(deal.to_act))))
            *_, (_, mirror, _) = mirrored(states)
            assert mirror.outcome == outcome(deal)
            kinds.add(deal.result.kind)
    assert kinds >= {"win", "eggs", "lyusya", "catch", "jink", "bura"}


def assert_facts_fit(space):
    assert 0 <= min(space.facts) <= max(space.facts) <= space.group <= network.POSITION_FACTS
    assert 0 <= space.action_facts.min() <= space.action_facts.max() < network.ACTION_FACTS


def worlds(deal, count):
    start, _, evidence, _ = EXPERTS[deal.game].situation(read_view(deal.view(deal.to_act)))
    policy, rng = load(path_of(deal.game)).policy, rng_from(Random(0))
    for _ in range(count):
        world = duplicate(start)
        assert draw(policy, network.Workspace.new(), world, evidence, rng, Style()) > 0
        yield world


@each_game
@quick
@given(data=st.data())
def test_the_policy_is_told_the_same_in_every_world_and_the_facts_fit(game, data):
    policy, value = load(path_of(game))
    for deal, mirror, _ in list(mirrored(data.draw(histories(game))))[:-1]:
        real, imagined, opened = (network.Workspace.new() for _ in range(3))
        look(policy, real, mirror)
        look(policy, imagined, next(worlds(deal, 1)))
        assert real.tobytes() == imagined.tobytes()
        look_at_all(value, opened, mirror)
        assert_facts_fit(real)
        assert_facts_fit(opened)


@each_game
@quick
@given(data=st.data())
def test_a_world_is_always_found_and_fits_what_has_been_shown(game, data):
    for deal, mirror, _ in list(mirrored(data.draw(histories(game))))[:-1:3]:
        for world in worlds(deal, 3):
            hands = world.hands[: world.seats].tolist()
            assert [hand.bit_count() for hand in hands] == [len(hand) for hand in deal.hands]
            assert cards_placed(world).bit_count() == cards_placed(mirror).bit_count()
            assert (world.played, world.turn) == (mirror.played, mirror.turn)
            assert hands[deal.to_act] == hands_of(deal)[deal.to_act]
            assert not any(hand & mirror.denied[seat] for seat, hand in enumerate(hands))


def cards_placed(deal):
    """Added up, so that a card in two places would spoil the count."""
    return int(deal.hands.sum() + deal.thrown.sum() + deal.played + deal.undrawn)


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
    drawn = Counter(tuple(each.hands[:4].tolist()) for each in worlds(deal, 400 * len(allowed)))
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


@settings(quick, max_examples=400)
@given(states=histories("kozel"), left=st.integers(9, 12), guess=st.integers(0, 6))
def test_the_solver_agrees_with_brute_force(states, left, guess):
    for deal, mirror, actions in mirrored(states):
        options = deal._board.options
        is_usual = (options.six_for, options.first_catch) == ("no-trick", "four")
        if sum(map(len, deal.hands)) == left and not deal.result and is_usual:
            assert solve(Solver.new(), mirror, guess) == brute_force(mirror, actions)
