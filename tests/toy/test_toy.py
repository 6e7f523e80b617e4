"""A game that no shared code knows plays through the library, the commands and the club's table."""

import copy
import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest
from typer.testing import CliRunner

import kozyr
import kozyr.envs
from kozyr.cli import app
from kozyr.club.learning.practice import check_expert
from kozyr.club.records.verifying import verify_record
from kozyr.club.records.writing import record_of
from kozyr.club.refusal import Refusal
from kozyr.club.table import events
from kozyr.club.table.applying import after
from kozyr.club.table.opening import TablePlan, bot_level, opening_of
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.playing import Act, new_deal, persons_action
from kozyr.club.table.state import Table
from kozyr.club.table.state_builder import StateBuilder
from kozyr.club.table.updates import update_between
from kozyr.rules.seat_view import read_view
from kozyr.rules.table_view import ViewBuilder, table_view
from scripts.describe_games import descriptor
from tests.harness.programs import after_update
from tests.toy.deals import (
    FOR_THE_CLIENT,
    for_the_client,
    history,
    takes_back_a_throw,
    toy_registered,
)
from tests.toy.rules import PACK

CARD = re.compile(r"\b[9TJQKA][CDHS]\b")
HANDS = [["9C", "KC", "AD"], ["TC", "AC", "9H"]]
STOCK = [card for card in PACK if card not in (*HANDS[0], *HANDS[1], "9S")]
KOZYR_WITH_THE_TOY = """
from kozyr.cli import app
from tests.toy.deals import toy_registered
with toy_registered():
    app()
"""


@pytest.fixture(autouse=True)
def toy():
    with toy_registered():
        yield


def position(*actions, **fields):
    table = {"game": "toy", "dealer": 1, "hands": HANDS, "turn_up": "9S", "stock": STOCK}
    return {**table, "actions": list(actions), **fields}


def histories():
    return [history(seed, players=2 + seed % 2) for seed in range(30)]


def test_several_cards_are_read_in_any_order_and_written_in_one():
    deal = kozyr.read_position(position("kc + 9♣", "throw: 9h+10c"))
    assert deal.actions == ("9C+KC", "throw:9H+TC")


@pytest.mark.parametrize(
    ("action", "why"), [("9C+9C", "named twice"), ("9C+AS", "do not hold"), ("9C+AD", "one suit")]
)
def test_a_bad_set_of_cards_is_refused_with_its_reason(action, why):
    with pytest.raises(kozyr.IllegalAction, match=why):
        kozyr.read_position(position(action))


@pytest.mark.parametrize(
    ("stock", "why"), [(None, "missing"), (STOCK[1:], "17 cards"), (["9S", *STOCK[1:]], "twice")]
)
def test_a_bad_stock_is_refused_with_its_reason(stock, why):
    with pytest.raises(kozyr.BadPosition, match=why):
        kozyr.read_position(position(stock=stock))


def test_a_throw_is_hidden_and_hands_refill_from_the_stock_in_turn():
    deal = kozyr.read_position(position("9C+KC", "throw:AC+9H"))
    winner, thrower = table_view(deal, 0), table_view(deal, 1)
    assert (winner["actions"][1], thrower["actions"][1]) == ("throw:??+??", "throw:9H+AC")
    assert (winner["drawn"], thrower["drawn"]) == (STOCK[0:4:2], STOCK[1:4:2])
    assert winner["hand"] == ["AD", *winner["drawn"]]
    assert winner["points"] == [0, 0]  # The thrown ace is not counted yet.
    assert "stock" not in winner


def test_the_random_deals_reach_every_seam():
    ends = [states[-1] for states in histories()]
    assert {deal.result.kind for deal in ends} == {"win", "tie", "shown"}
    assert any(map(takes_back_a_throw, ends))


def test_a_position_gives_its_deal_again_and_a_view_its_board():
    for states in histories():
        assert kozyr.read_position(json.loads(json.dumps(states[-1].position()))) == states[-1]
        for deal in states[:-1]:
            seen = read_view(deal.view(deal.to_act))
            assert (seen.board, seen.legal) == (deal._board, deal.legal)


def seen_by(seat, states):
    """Worked out from the hands and the actions, so as not to trust the view under test."""
    face_up = [action for action in states[-1].actions if not action.startswith("throw")]
    held = [card for deal in states if seat is not None for card in deal.hands[seat]]
    return {states[0].position()["turn_up"], *CARD.findall(" ".join(face_up)), *held}


def test_no_view_names_a_card_that_its_seat_has_not_seen():
    for states in histories():
        for step, deal in enumerate(states[:-1], 1):
            for seat in (None, *range(len(deal.hands))):
                told = json.dumps([deal.view(seat), {**table_view(deal, seat), "ladder": None}])
                assert set(CARD.findall(told)) <= seen_by(seat, states[:step])


def swapped(deal, one, other):
    swap = {one: other, other: one}
    text = CARD.sub(lambda card: swap.get(card[0], card[0]), json.dumps(deal.position()))
    return kozyr.read_position(json.loads(text))


def test_swapping_unseen_cards_changes_no_byte_of_a_view():
    random, compared = Random(0), 0
    for states in histories():
        for step, deal in enumerate(states[:-1], 1):
            seat = random.choice([None, *range(len(deal.hands))])
            unseen = sorted(set(PACK) - seen_by(seat, states[:step]))
            if len(unseen) > 1:
                other = swapped(deal, *random.sample(unseen, 2))
                assert json.dumps(table_view(other, seat)) == json.dumps(table_view(deal, seat))
                compared += 1
    assert compared > 200


def test_a_throw_that_was_taken_back_stays_secret_though_its_card_is_played_later():
    found = 0
    for states in histories():
        deal = states[-2]
        for action, heard in zip(deal.actions, deal.view(None)["actions"], strict=True):
            if action.startswith("throw"):
                assert not CARD.search(heard)
                found += any(card in deal.actions for card in CARD.findall(action))
    assert found


def test_the_end_turns_the_thrown_cards_over_and_counts_them():
    for deal in (states[-1] for states in histories() if states[-1].result.kind != "shown"):
        view = table_view(deal, None)
        assert sum(view["points"]) == 4
        assert view["actions"] == list(deal.actions)


def test_following_a_deal_gives_the_views_built_afresh_and_changes_none_handed_out():
    for states in histories()[:10]:
        builder, handed_out = ViewBuilder(states[0]), []
        for deal in states:
            builder.follow(deal)
            for seat in (None, *range(len(deal.hands))):
                view = builder.view(seat)
                assert view == table_view(deal, seat)
                assert deal.view(seat).items() <= view.items()
                handed_out.append((view, copy.deepcopy(view)))
        assert all(view == kept for view, kept in handed_out)


def run(*arguments):
    return CliRunner().invoke(app, list(arguments))


def answer(line, *arguments):
    """These commands use the process's own input and output."""
    command = [sys.executable, "-c", KOZYR_WITH_THE_TOY, *arguments]
    root = Path(__file__).parents[2]
    return json.loads(subprocess.check_output(command, input=json.dumps(line), text=True, cwd=root))


def test_the_referee_and_the_bot_answer_for_it():
    ruling = answer(position("9C+KC"), "referee")
    assert ruling["legal"] == ["AC+TC", "throw:AC+TC", "throw:9H+TC", "throw:9H+AC"]
    assert answer(kozyr.read_position(position("9C+KC")).view(1), "bot") == {"action": "AC+TC"}


def test_the_arena_ranks_its_bots():
    done = run("arena", "normal", "easy", "--game=toy", "--seeds=40", "--jobs=1", "--json")
    assert json.loads(done.stdout)["interval"][0] > 0


def test_without_an_expert_or_an_environment_none_is_offered():
    view = kozyr.read_position(position()).view(0)
    assert descriptor("toy")["levels"] == ["easy", "normal"]
    assert "no expert" in answer(view, "bot", "--level=expert")["error"]["message"]
    assert run("arena", "expert", "easy", "--game=toy").exit_code == 2
    with pytest.raises(Refusal, match='"bot:easy" or "bot:normal", not'):
        bot_level("bot:expert", "toy")
    with pytest.raises(Refusal, match="no hints or reviews"):
        check_expert("toy")
    with pytest.raises(kozyr.BadPosition, match="no research environment"):
        kozyr.envs.pettingzoo_env("toy")


def as_stored(event):
    return events.read_event(events.write_event(event))


def club_match():
    """Each state of a table where Ona plays a bot. Every event goes through its stored form."""
    opened = opening_of(TablePlan("toy", {"target": 6}, ["open"] * 2, "normal", None), "ona")
    table = Table.open("a", msgspec.structs.replace(opened, secret="0" * 64))
    table = after(table, events.SeatTaken("ona", 0, "Ona"), at=0)
    table = after(table, events.SeatCleared(by="ona", seat=1, bot="easy"), at=0)
    while not table.is_over:
        if table.to_act is None:
            event = new_deal(table)
        else:
            action = kozyr.Bot("easy").choose(table.deals[-1].view(table.to_act))
            own = Act(str(table.version), table.version, action.lower())
            assert own.repeats(action)
            is_hers = table.to_act == 0
            event = persons_action(table, "ona", own, None) if is_hers else events.Acted(1, action)
        table = after(table, as_stored(event), at=60_000 * table.version)
        yield table


def test_a_match_at_the_club_is_told_in_moves_and_leaves_a_record_that_verifies(tmp_path):
    builder, sent, held = StateBuilder(Pacing()), None, None
    for table in club_match():
        builder.look(table, frozenset(["ona"]), [], table.moved_at)
        state = builder.state_for("ona")
        update = update_between(sent, state) if sent else state
        sent, held = state, after_update(held, json.loads(json.dumps(update)))
        assert held["view"] == table_view(table.deals[-1], 0)
    record = json.dumps(record_of(table))
    assert max(deal["stake"] for deal in json.loads(record)["deals"]) > 1
    assert verify_record(record.encode()).has_winner
    (tmp_path / "match.json").write_text(record)
    assert "Ona (0) throw" in run("replay", str(tmp_path / "match.json")).output
    assert "no expert" in run("review", str(tmp_path / "match.json")).output


def test_the_club_waits_for_a_trick_to_be_seen_however_many_cards_it_has():
    pacing = Pacing(thinking=7, watching_a_trick=100, each_further_card=0, each_draw=0)
    waits = {
        (bool(table.deals[-1].trick), pacing.step_due_at(table, []) - table.moved_at)
        for table in club_match()
        if table.to_act == 1 and table.deals[-1].actions
    }
    assert waits == {(True, 7), (False, 107)}


def test_the_views_that_the_clients_tests_read_are_current():
    fresh = json.loads(json.dumps(for_the_client()))
    assert json.loads(FOR_THE_CLIENT.read_text()) == fresh, "Run: python -m tests.toy.deals"
