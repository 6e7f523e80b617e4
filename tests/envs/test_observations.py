"""An observation holds all that a seat knows, where the guide says, and nothing else."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kozyr
from kozyr.envs import openspiel_game, pettingzoo_env
from kozyr.envs.spec import games_with_a_spec, openspiel_games
from tests.envs.positions import HANDED_OVER, ROBBED
from tests.rules.random_deals import histories, quick
from tests.rules.test_properties import redealt


def env_at(deal):
    env = pettingzoo_env(deal.game, episode="deal", **deal.position()["options"]).unwrapped
    env._table, env._chosen = deal, ()
    return env


def marks(deal, seat):
    """Each part's entries that are not zero, with cards by name."""
    env = env_at(deal)
    parts = env.parts(env.observe(f"player_{seat}")["observation"])

    def label(part, place):
        last = env.actions[place[-1]] if part.shape[-1] > 20 else place[-1]
        return " ".join(map(str, (*place[:-1], last)))

    return {
        name: {label(part, place): round(float(part[*place]), 3) for place in np.argwhere(part)}
        for name, part in parts.items()
    }


def ones(labels, between=" "):
    return dict.fromkeys(labels.split(between), 1)


@pytest.mark.parametrize("game", games_with_a_spec())
@settings(quick, max_examples=20)
@given(data=st.data(), luck=st.randoms(use_true_random=True))
def test_redealing_the_unseen_cards_changes_no_observation(game, data, luck):
    deal = luck.choice(data.draw(histories(game)))
    seat = luck.randrange(len(deal.hands))

    def observed(deal):
        told = [array.tobytes() for array in env_at(deal).observe(f"player_{seat}").values()]
        if game in openspiel_games():
            state = openspiel_game(game, **deal.position()["options"]).state_of(deal)
            told += [state.information_state_string(seat), state.information_state_tensor(seat)]
        return told

    assert observed(redealt(deal, seat, luck)) == observed(deal)


def test_kozel_as_the_accepting_partner_sees_it():
    actions = [*HANDED_OVER["actions"], "JD", "7D", "TD"]
    position = {**HANDED_OVER, "scores": [6, 3], "doubled": True, "actions": actions}
    assert marks(kozyr.read_position(position), 2) == {
        "hand": ones("7C QH JS KD"),
        "dealt": ones("7C QH JS KS TD KD"),
        "trumps": ones("7C QC QS QH QD JC JS JH JD AC TC KC"),
        "dealer": ones("1"),
        "to_act": ones("1"),
        "scores": {"0": 0.5, "1": 0.25, "2": 0.5, "3": 0.25},
        "calls": ones("2 2,0 3,3 0,0 0,1 0", ","),
        "named": ones("JD KS"),
        "trick": ones("0 TD", ","),
        "plays": ones("0 2 AH,0 3 7H,0 0 JD,0 1 7D,1 0 TD", ","),
        "leaders": ones("0 2,1 0", ","),
        "taken": {"0": 0.167},
        "points": {"0": 0.108},
        "first_leader": {},
        "doubled": ones("0"),
    }


def test_only_the_robber_sees_the_discard():
    robber, other = (marks(kozyr.read_position(ROBBED), seat) for seat in (0, 1))
    assert (robber["named"], other["named"]) == (ones("TC"), {})
    assert (robber["calls"], other["calls"]) == ({"0 3": 1}, {"1 3": 1})
    assert robber["turn_up"] == other["turn_up"] == ones("9S")
    assert robber["hand"] == ones("AS 9H 4C 9S")
