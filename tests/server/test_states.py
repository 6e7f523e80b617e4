"""A state built from kept parts, or from a snapshot and moves, is the state written afresh."""

import json
import random

import msgspec
import pytest
from msgspec.structs import replace

from kozyr.club.table import events
from kozyr.club.table.applying import after
from kozyr.club.table.messages import State
from kozyr.club.table.opening import TablePlan, opening_of
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.playing import new_deal
from kozyr.club.table.state import Table
from kozyr.club.table.state_builder import StateBuilder
from kozyr.club.table.updates import update_between
from kozyr.rules.table_view import table_view
from tests.harness.programs import after_update

PEOPLE = ["ona", "jonas", "rasa", "petras"]


def next_event(table, luck):
    if table.version <= len(PEOPLE):
        return events.SeatTaken(PEOPLE[table.version - 1], table.version - 1, "Guest")
    if table.to_act is None:
        return new_deal(table)
    if luck.random() < 0.03:
        return events.StoodIn(events.THE_CLUB, luck.randrange(len(PEOPLE)), "normal")
    if luck.random() < 0.03:
        return events.SeatClaimed(luck.choice(PEOPLE), luck.randrange(len(PEOPLE)))
    legal = table.deals[-1].legal
    calls = [action for action in legal if ":" in action]
    return events.Acted(table.to_act, luck.choice(calls or legal), by=PEOPLE[table.to_act])


VIEWERS = (*PEOPLE, None)


def told(builder, table, connected):
    builder.look(table, connected, [], table.version)
    return [builder.state_for(person) for person in VIEWERS]


def as_sent(message):
    return json.loads(msgspec.json.encode(message))


def moments_of(game, seed, *, is_private=False):
    """Of a random match. A reader may miss some versions."""
    plan = TablePlan(game, {"target": 24}, ["open"] * len(PEOPLE), "normal", 20)
    opened = replace(opening_of(plan, "ona"), rated=is_private, spectators=not is_private)
    table, luck = Table.open("a", replace(opened, secret=f"{seed:064}")), random.Random(seed)
    while not table.is_over:
        table = after(table, next_event(table, luck), at=table.version)
        if luck.random() < 0.7 or table.is_over:
            yield table, frozenset(PEOPLE[: table.version // 25 % 5])


@pytest.mark.parametrize("game", ["kozel", "penki-kirciai"])
@pytest.mark.parametrize("is_private", [False, True])
def test_a_builder_that_has_followed_a_match_says_what_a_new_one_does(
    game, is_private, monkeypatch
):
    monkeypatch.setattr("kozyr.club.table.state_builder.SHEET_ROWS", 2)
    builder = StateBuilder(Pacing())
    for table, connected in moments_of(game, 0, is_private=is_private):
        followed = told(builder, table, connected)
        assert followed == told(StateBuilder(Pacing()), table, connected)
        for seat, state in zip((0, 1, 2, 3, None), followed, strict=True):
            assert set(state) == State.__required_keys__
            is_shown = table.deals and (seat is not None or table.is_over or not is_private)
            assert state["view"] == (table_view(table.deals[-1], seat) if is_shown else None)
    assert any(":" in action for deal in table.deals for action in deal.actions)


@pytest.mark.parametrize("game", ["kozel", "penki-kirciai"])
@pytest.mark.parametrize("seed", range(3))
def test_a_snapshot_and_the_moves_after_it_make_the_full_state(game, seed):
    builder, sent, held, kinds = StateBuilder(Pacing()), {}, {}, []
    for table, connected in moments_of(game, seed, is_private=seed == 2):
        for person, state in zip(VIEWERS, told(builder, table, connected), strict=True):
            update = as_sent(update_between(sent[person], state) if person in sent else state)
            sent[person], held[person] = state, after_update(held.get(person), update)
            assert held[person] == as_sent(state)
            kinds.append(update["type"])
    assert kinds.count("move") > 2 * kinds.count("state")
