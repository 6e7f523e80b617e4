import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import kozyr
from benchmarks.bots.against_openspiel import TABLES, measure
from kozyr.envs import openspiel_game
from tests.envs.positions import FOUR_QUEENS, QUEEN_LED, ROBBED
from tests.envs.tables import every_openspiel_table


def replayed(game, history):
    state = game.new_initial_state()
    for number in history:
        state.apply_action(number)
    return state


def state_at(position):
    deal = kozyr.read_position(position)
    game = openspiel_game(deal.game, **deal.position()["options"])
    return replayed(game, game.state_of(deal).history())


def ismcts(game, simulations):
    dice = np.random.RandomState(1)
    rollouts = RandomRolloutEvaluator(random_state=dice)
    return ISMCTSBot(game, rollouts, 2.0, simulations, random_state=dice)


@every_openspiel_table
def test_it_passes_openspiels_random_simulation_test(game, options):
    game = openspiel_game(game, **options)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_the_first_deal_of_kozel_opens_with_the_diamond_ace():
    game = openspiel_game("kozel", cards=24, last_trump=False, first_deal=True)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    state = replayed(game, [0, *range(24)])
    assert [state.action_to_string(number) for number in state.legal_actions()] == ["AD"]


@pytest.mark.parametrize(
    ("game", "options"), [("kozel", {"cards": 24}), ("penki-kirciai", {"players": 3})]
)
def test_the_ismcts_bot_plays_a_whole_deal(game, options):
    game, luck = openspiel_game(game, **options), Random(1)
    state, bot = game.new_initial_state(), ismcts(game, 4)
    while not state.is_terminal():
        number = luck.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state)
        state.apply_action(number)
    assert sum(state.returns()) == 0


def test_the_ismcts_bot_catches_the_queen():
    state = state_at(QUEEN_LED)
    bot, luck = ismcts(state.get_game(), 60), Random(1)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, luck.random))
    state.apply_action(bot.step(state))
    assert state.returns() == [-4, 4, -4, 4]


@pytest.mark.parametrize("game", ["kozel", "penki-kirciai"])
def test_a_resampled_state_has_other_cards_and_a_history_that_leads_to_it(game):
    game, luck = openspiel_game(game), Random(2)
    state, differed = game.new_initial_state(), []
    while not state.is_terminal():
        state.apply_action(luck.choice(state.legal_actions()))
        if state.move_number() % 4 == 0:
            seat = luck.randrange(game.num_players())
            other = state.resample_from_infostate(seat, luck.random)
            assert other.information_state_string(seat) == state.information_state_string(seat)
            assert other.move_number() == state.move_number()
            assert str(replayed(game, other.history())) == str(other)
            differed.append(str(other) != str(state))
    assert sum(differed) > 0.8 * len(differed)


def test_a_void_deal_ends_at_once_and_is_worth_nothing():
    state = state_at(FOUR_QUEENS)
    assert state.is_terminal()
    assert state.returns() == [0, 0, 0, 0]


def test_a_jink_is_worth_two_stakes():
    hands = [
        ["5S", "JS", "AH", "KS", "QS"],
        ["2C", "3C", "4C", "5C", "6C"],
        ["2D", "3D", "4D", "5D", "6D"],
    ]
    actions = "5S 2C 2D JS 3C 3D AH 4C 4D jink KS 5C 5D QS 6C 6D"
    state = state_at({**ROBBED, "dealer": 2, "hands": hands, "actions": actions.split()})
    assert state.returns() == [2, -1, -1]
    assert (state.get_game().max_utility(), state.get_game().min_utility()) == (2, -1)


def test_an_illegal_action_or_outcome_is_refused_and_changes_nothing():
    playing = state_at(ROBBED)
    dealing = replayed(playing.get_game(), [0, 7])
    for state, number, message in [
        (playing, playing.get_game().actions.index("KH"), "Diamonds were led"),
        (playing, 107, "from 0 to 106"),
        (dealing, 7, "not among chance's outcomes"),
    ]:
        before = state.history(), str(state)
        with pytest.raises(kozyr.IllegalAction, match=message):
            state.apply_action(number)
        assert (state.history(), str(state)) == before


def test_a_game_comes_back_from_its_name_and_from_a_pickle():
    game = openspiel_game("kozel", low_rank="6", cards=24)
    named = pyspiel.load_game("kozyr_kozel(low_rank=6,cards=24)")
    for again in (named, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert again.actions == game.actions
    assert game.actions[0] == "6C"


@pytest.mark.parametrize(
    ("game", "options"),
    [("skat", {}), ("kozel", {"first_deal": 1}), ("penki-kirciai", {"first_deal": True})],
)
def test_a_bad_setting_is_refused(game, options):
    with pytest.raises(kozyr.BadPosition):
        openspiel_game(game, **options)


@pytest.mark.parametrize("table", TABLES)
def test_the_benchmark_gives_the_same_result_twice(table):
    small = TABLES[table]._replace(seeds=2)
    first, second = (measure(small, simulations=2, challenger="easy") for _ in range(2))
    assert first["plays"] == 4
    assert all(player["decisions"] for player in first["players"])
    assert (first["value"], first["interval"]) == (second["value"], second["interval"])
