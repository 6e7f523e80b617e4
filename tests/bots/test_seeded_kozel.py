"""Seeded matches of Kozel stay as they were before it had regional options, card for card."""

import hashlib
import json

import pytest

import kozyr

_AS_IT_FELL = ("dealer", "scores", "first_deal", "doubled", "hands", "actions")
_ODD = {"safe_at": 30, "eggs": "double", "lyusya_reset": False, "target": 16}


def fingerprint(levels, seeds, **options):
    deals = []
    for seed in range(seeds):
        match, bots = kozyr.new_match("kozel", seed=seed, **options), levels * 2
        while match.winner is None:
            view = match.view(match.to_act)
            match = match.play(kozyr.Bot(bots[match.to_act], seed).choose(view))
        deals += [[deal.position()[name] for name in _AS_IT_FELL] for deal in match.deals]
    return hashlib.sha256(json.dumps(deals).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "8198c968044a7150"),
        ({"cards": 24}, "5fe946cc3b5069d5"),
        ({"cards": 24, "low_rank": "6", **_ODD}, "f746fd6330e83a66"),
        ({"low_rank": "6", "last_trump": False, "catch": False}, "166962a34aa44deb"),
    ],
)
def test_the_cards_and_the_bots_choices_are_the_same_as_ever(options, expected):
    assert fingerprint(("normal", "easy"), 3, **options) == expected
