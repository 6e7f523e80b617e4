"""A state that is joined from kept parts is the state that would be written afresh."""

import json
import random

import pytest
from msgspec.structs import replace

from kozyr.club.live.state_encoder import Teller
from kozyr.club.table import events, messages
from kozyr.club.table.applying import after
from kozyr.club.table.messages import State
from kozyr.club.table.opening import TablePlan, opening_of
from kozyr.club.table.playing import new_deal
from kozyr.club.table.state import Table
from kozyr.rules.table_view import table_view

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


def told(teller, table, connected):
    teller.look(table, connected, [])
    return [json.loads(teller.state_for(person)) for person in (*PEOPLE, None)]


@pytest.mark.parametrize("game", ["kozel", "penki-kirciai"])
@pytest.mark.parametrize("is_private", [False, True])
def test_a_teller_who_has_followed_a_match_says_what_a_newcomer_does(game, is_private, monkeypatch):
    monkeypatch.setattr(messages, "now", lambda: 0)
    monkeypatch.setattr("kozyr.club.live.state_encoder.SHEET_ROWS", 2)
    monkeypatch.setattr("secrets.token_hex", lambda size: "00" * size)
    plan = TablePlan(game, {"target": 24}, ["open"] * len(PEOPLE), "normal", 20)
    opened = replace(opening_of(plan, "ona"), rated=is_private, spectators=not is_private)
    table, luck, teller = Table.open("a", opened), random.Random(1), Teller()
    while not table.is_over:
        table = after(table, next_event(table, luck), at=table.version)
        if luck.random() < 0.7:  # A teller may miss some versions.
            connected = frozenset(PEOPLE[: table.version // 25 % 5])
            followed = told(teller, table, connected)
            assert followed == told(Teller(), table, connected)
            for seat, state in zip((0, 1, 2, 3, None), followed, strict=True):
                assert set(state) == State.__required_keys__
                is_shown = table.deals and (seat is not None or table.is_over or not is_private)
                assert state["view"] == (table_view(table.deals[-1], seat) if is_shown else None)
    assert any(":" in action for deal in table.deals for action in deal.actions)
