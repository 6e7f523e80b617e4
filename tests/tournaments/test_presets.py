"""Every named form of every game can be played in every format, and its record verified."""

import json
from dataclasses import replace

import pytest
from msgspec import structs

from kozyr.club.records.verifying import verify_record
from kozyr.club.records.writing import record_of
from kozyr.club.table.applying import after
from kozyr.club.table.events import Acted
from kozyr.club.table.playing import new_deal
from kozyr.club.table.state import Table
from kozyr.club.tournaments import tables
from kozyr.club.tournaments.rounds import next_round
from kozyr.rules.games import GAMES
from tests.tournaments.paper import entered

PRESETS = {
    f"{name}-{preset.id}": (name, preset) for name, game in GAMES.items() for preset in game.presets
}


def played_table(people, secret=bytes(32), **plan):
    state = entered(people, **plan)
    state = replace(state, rounds=[next_round(state, 0, lambda: "table")])
    opened, *_ = tables.opening(state, state.rounds[0].sittings[0])
    table = Table.open("table", structs.replace(opened, secret=secret.hex()))
    while not table.is_over:
        seat = table.to_act
        event = new_deal(table) if seat is None else Acted(seat, table.deals[-1].legal[-1])
        table = after(table, event, 0)
    return table


@pytest.mark.parametrize("format", ["swiss", "duplicate", "knockout"])
@pytest.mark.parametrize(("game", "preset"), PRESETS.values(), ids=PRESETS)
def test_a_table_is_played_to_its_end_and_verified(game, preset, format):
    terms = {"players": preset.seats, "options": dict(preset.options), "deals": 3}
    table = played_table(preset.seats, game=game, format=format, **terms)
    assert format == "knockout" or len(tables.result_of(table, 0).deals) == 3
    assert verify_record(json.dumps(record_of(table)).encode()).finished


def test_a_catch_in_the_first_deal_does_not_end_a_round():
    plan = {"game": "kozel", "deals": 2, "options": {"cards": 24, "first_catch": "match"}}
    rounds = (played_table(4, number.to_bytes(32), **plan) for number in range(200))
    caught = next(table for table in rounds if table.deals[0].result.kind == "catch")
    assert sorted(caught.deals[0].result.scores) == [0, 4]
    assert len(tables.result_of(caught, 0).deals) == 2
