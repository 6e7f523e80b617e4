from itertools import count

import numpy as np
import pytest
from pettingzoo import test as conformance

import kozyr
from kozyr.envs import pettingzoo_env
from kozyr.rules.dealing import deal_out
from kozyr.rules.games import GAMES
from kozyr.rules.games.kozel.pack import QUEENS
from kozyr.rules.shuffle import Shuffle
from tests.envs.tables import every_table


def started(game, seed=0, **options):
    env = pettingzoo_env(game, **options)
    env.reset(seed=seed)
    return env


def played_out(env):
    """Each agent's total reward, and the actions that `easy` took for them all."""
    totals, actions = dict.fromkeys(env.possible_agents, 0), []
    for agent in env.agent_iter():
        _, reward, over, _, _ = env.last(observe=False)
        totals[agent] += reward
        if not over:
            actions.append(kozyr.Bot("easy").choose(env.view(agent)))
        for step in [None] if over else env.steps(actions[-1]):
            env.step(step)
    return list(totals.values()), actions


@every_table
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("episode", ["match", "deal"])
def test_it_passes_pettingzoos_own_tests(game, options, episode):
    conformance.api_test(pettingzoo_env(game, episode=episode, **options), num_cycles=12)
    conformance.seed_test(lambda: pettingzoo_env(game, episode=episode, **options), num_cycles=2)


@pytest.mark.parametrize(
    ("game", "options", "loss"),
    [
        ("kozel", {"target": 6}, -1),
        ("penki-kirciai", {"players": 3, "target": 4}, -0.5),
        ("burkozel", {"players": 3, "target": 7}, -0.5),
    ],
)
def test_a_match_is_the_librarys_and_rewards_its_winners(game, options, loss):
    totals, actions = played_out(started(game, seed=3, **options))
    match = kozyr.new_match(game, seed=3, **options)
    for action in actions:
        match = match.play(action)
    assert len(match.deals) > 1
    sides = [seat % len(match.scores) for seat in range(len(totals))]
    assert totals == [1 if side == match.winner else loss for side in sides]


def test_a_deal_of_kozel_rewards_the_other_teams_penalty():
    env = started("kozel", episode="deal", render_mode="ansi")
    totals, _ = played_out(env)
    ours, theirs = map(int, env.render().split()[-2:])
    assert ours != theirs
    assert totals == [theirs - ours, ours - theirs] * 2


@pytest.mark.parametrize("episode", ["match", "deal"])
def test_a_void_deal_is_dealt_again(episode):
    pack = GAMES["kozel"].pack(GAMES["kozel"].read_options({"cards": 24}))

    def is_void(seed):
        shuffle = Shuffle.of(str(seed).encode(), [])
        number = 1 if episode == "match" else shuffle.first_dealer(4) + 1
        hands, _ = deal_out(shuffle.pack(pack, number), (1,) * 6, 4, 0)
        return any(set(QUEENS) <= set(hand) for hand in hands)

    env = started("kozel", next(filter(is_void, count())), episode=episode, cards=24)
    observation, _, over, _, _ = env.last()
    assert not over
    assert observation["action_mask"].any()


def test_only_the_agent_to_act_has_a_mask_and_it_is_what_the_rules_allow():
    env = started("kozel", seed=1)
    for agent in env.agents:
        allowed = {env.actions[n] for n in np.flatnonzero(env.observe(agent)["action_mask"])}
        expected = kozyr.new_match("kozel", seed=1).legal if agent == env.agent_selection else ()
        assert allowed == set(expected)


def test_one_seed_fixes_the_episodes_that_follow_and_they_differ():
    def hands():
        env = started("kozel", seed=np.int64(7), episode="deal")
        return [env.reset() or tuple(env.view("player_0")["dealt"]) for _ in range(3)]

    assert hands() == hands()
    assert len(set(hands())) == 3


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (33, r"player_\d may not take action 33, decline. First pass, or offer your last trump."),
        *((bad, "a whole number from 0 to 97") for bad in (98, -1, 1.0, "pass", None)),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, message):
    env = started("kozel")
    before = env.agent_selection, env.view(env.agent_selection)
    with pytest.raises(kozyr.IllegalAction, match=message):
        env.step(action)
    assert (env.agent_selection, env.view(env.agent_selection)) == before


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("skat", {}, "There is no game"),
        ("kozel", {"players": 4}, "There is no option"),
        ("penki-kirciai", {"players": 11}, "from 2 to 10"),
        ("kozel", {"episode": "trick"}, "An episode is"),
        ("kozel", {"render_mode": "rgb_array"}, "The render modes are"),
    ],
)
def test_a_bad_setting_is_refused_at_once(game, options, message):
    with pytest.raises(ValueError, match=message):
        pettingzoo_env(game, **options)


def test_the_human_mode_prints_what_the_ansi_mode_returns(capsys):
    text = started("penki-kirciai", render_mode="ansi").render()
    assert capsys.readouterr().out == ""
    env = started("penki-kirciai", render_mode="human")
    assert capsys.readouterr().out.strip() == text
    assert all(card in text for agent in env.agents for card in env.view(agent)["hand"])
