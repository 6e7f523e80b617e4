"""Penki Kirčiai against results from other people's tests, which are kept outside this project."""

import json
from pathlib import Path

import pytest

from kozyr.rules.games.spoil_five.pack import ranking_for
from kozyr.rules.tricks import Play
from tests.rules.examples import penki_trick

OUTSIDE = Path(__file__).parents[3] / "shared/cases/outside/spoil-five.jsonl"


def cases_with(field):
    if not OUTSIDE.exists():
        pytest.skip("The outside cases are not distributed with the project, and are absent.")
    cases = [json.loads(line) for line in OUTSIDE.read_text(encoding="utf-8").splitlines()]
    chosen = [case for case in cases if field in case]
    assert chosen
    return chosen


def test_the_same_cards_may_be_played():
    for case in cases_with("legal"):
        deal = penki_trick(case["trick"], case["trump"], case["hand"])
        assert set(deal.legal) & set(case["hand"]) == set(case["legal"]), case


def test_the_same_card_wins_the_trick():
    for case in cases_with("winner_index"):
        trick = [Play(*play) for play in enumerate(case["trick"])]
        assert ranking_for(case["trump"]).winning(trick).seat == case["winner_index"], case
