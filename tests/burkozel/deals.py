"""Deals of Burkozel: written as a player would give them, or played at random."""

import re
from functools import cache
from itertools import pairwise
from random import Random

import kozyr
from kozyr.rules.games.burkozel.pack import PACK

CARD = re.compile(r"\b[6-9TJQKA][CDHS]\b")


def position(hands, actions="", *, turn_up="6H", top="", scores=None, doubled=False, **options):
    """Hands are parted by "/", and seat 0 leads. `top` is the top of the stock."""
    hands, top = [hand.split() for hand in hands.split("/")], top.split()
    placed = {turn_up, *top}.union(*hands)
    return {
        "game": "burkozel",
        "options": options,
        "dealer": len(hands) - 1,
        "hands": hands,
        "turn_up": turn_up,
        "stock": top + [card for card in PACK if card not in placed],
        "scores": scores,
        "doubled": doubled,
        "actions": actions.split(),
    }


def burkozel(hands, actions="", **rest):
    return kozyr.read_position(position(hands, actions, **rest))


def history(seed, players, **options):
    """Every state of one deal, played at random with a taste for the rare calls."""
    states = [kozyr.new_match("burkozel", seed=seed, players=players, **options).deal]
    random = Random(seed)
    while legal := states[-1].legal:
        rare = [action for action in legal if action.startswith(("seize", "bura"))]
        states.append(states[-1].play(random.choice(rare or legal)))
    return states


def takes_back_a_throw(deal):
    pairs = pairwise(deal._moves)
    return any(
        "throw" in one.action and not one.won and "seize" in two.action for one, two in pairs
    )


@cache
def eventful_histories():
    """For each size of table a plain deal and a bura, and for three and four a throw taken back."""
    seeds = {"plain": (0, 0, 0), "bura": (96, 193, 122), "taken back": (None, 32, 10)}
    found = [
        history(seed, players)
        for each in seeds.values()
        for players, seed in enumerate(each, 2)
        if seed is not None
    ]
    assert [states[-1].result.kind for states in found[3:6]] == ["bura"] * 3
    assert all(takes_back_a_throw(states[-1]) for states in found[6:])
    return found


def seen_by(seat, states):
    """Worked out from the hands and the actions, so as not to trust the view under test."""
    face_up = [action for action in states[-1].actions if not action.startswith("throw")]
    held = [card for deal in states if seat is not None for card in deal.hands[seat]]
    return {states[0].position()["turn_up"], *CARD.findall(" ".join(face_up)), *held}


def states_of(position):
    states = [kozyr.read_position({**position, "actions": []})]
    for action in position["actions"]:
        states.append(states[-1].play(action))
    return states
