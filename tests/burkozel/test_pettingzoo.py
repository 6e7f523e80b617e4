"""An agent chooses its cards one by one, and then what to do with them."""

import numpy as np
import pytest

import kozyr
from kozyr.envs import openspiel_game
from tests.burkozel.deals import burkozel, eventful_histories
from tests.envs.test_observations import env_at, marks, ones

HANDS = "9C KC 7D 8S / TC JC 7H AS / 6D 9D QD AD"


def at(deal):
    env = env_at(deal)
    env.reset(seed=0)
    env._table, env.agent_selection = deal, f"player_{deal.to_act}"
    return env


def allowed(env):
    return [env.actions[n] for n in np.flatnonzero(env.observe(env.agent_selection)["action_mask"])]


def reachable(env, deal, chosen=()):
    env._table, env._chosen = deal, chosen
    steps = allowed(env)
    assert steps
    for step in steps:
        env._table, env._chosen = deal, chosen
        env._take(step)
        yield from reachable(env, deal, env._chosen) if env._chosen else env._table.actions[-1:]


def test_the_masks_lead_to_every_legal_action_and_to_no_other():
    first = [states[0] for states in eventful_histories()[:3]]
    with_a_bura = burkozel(HANDS, "9C TC", turn_up="8D")
    for deal in (*first, burkozel(HANDS, "9C+KC"), with_a_bura):
        assert set(reachable(at(deal), deal)) == set(deal.legal)


def test_only_the_agent_to_act_sees_what_it_has_chosen():
    env = at(burkozel(HANDS, "9C+KC"))
    before = env.observe("player_0")["observation"]
    env.step(env.actions.index("TC"))
    env.step(env.actions.index("JC"))
    assert (env.agent_selection, allowed(env)) == ("player_1", ["play", "throw"])
    assert env.parts(env.observe("player_1")["observation"])["chosen"].sum() == 2
    assert (env.observe("player_0")["observation"] == before).all()


@pytest.mark.parametrize(
    ("step", "why"), [("TC", "No legal action"), ("AD", "No legal action"), ("play", "as many")]
)
def test_a_step_outside_the_mask_changes_nothing(step, why):
    env = at(burkozel(HANDS, "9C+KC"))
    env.step(env.actions.index("TC"))
    with pytest.raises(kozyr.IllegalAction, match=why):
        env.step(env.actions.index(step))
    assert allowed(env) == ["JC", "7H", "AS"]


def test_a_throw_is_seen_by_its_thrower_and_counted_by_the_others():
    deal = burkozel(HANDS, "9C+KC throw:AS+TC throw:6D+9D", top="6C 7C 8C 6S 7S 9S")
    winner, thrower = marks(deal, 0), marks(deal, 1)
    assert winner["plays"] == ones("0 0 9C,0 0 KC", ",")
    assert thrower["plays"] == ones("0 2 9C,0 2 KC,0 0 AS,0 0 TC", ",")
    assert winner["face_down"] == {"0 1": 0.5, "0 2": 0.5}
    assert (winner["drawn"], winner["points"]) == (ones("6C 6S"), {"0": 0.033})


def test_a_seize_starts_the_trick_again():
    seen = marks(burkozel(HANDS, "9C throw:AS seize:6D+9D+QD+AD"), 0)
    assert seen["trick"] == ones("2 6D,2 9D,2 QD,2 AD", ",")
    assert (seen["taken_back"], seen["leaders"]) == ({"0 9C": 1}, {"0 2": 1})
    assert (seen["face_down"], seen["head"]) == ({}, {"2": 1})


def test_openspiel_is_not_offered():
    with pytest.raises(kozyr.BadPosition, match="no OpenSpiel game"):
        openspiel_game("burkozel")
