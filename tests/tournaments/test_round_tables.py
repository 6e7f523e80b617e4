"""When a round's table ends."""

from dataclasses import replace

import pytest
from msgspec import structs

from kozyr.club.table.applying import after
from kozyr.club.table.events import Acted
from kozyr.club.table.playing import new_deal
from kozyr.club.table.state import Seat, Table
from kozyr.club.tournaments import tables
from kozyr.club.tournaments.rounds import next_round
from tests.tournaments.paper import entered


def swiss_table_played_at(moment):
    state = entered(4, game="kozel", deals=7, options={"target": 2})
    state = replace(state, rounds=[next_round(state, 0, lambda: "table")])
    opened, *_ = tables.opening(state, state.rounds[0].sittings[0])
    table = Table.open("table", opened)
    while not table.is_over:
        seat = table.to_act
        event = new_deal(table) if seat is None else Acted(seat, table.deals[-1].legal[0])
        table = after(table, event, moment(opened.round.ends_at))
    return table


@pytest.mark.parametrize(("lateness", "deals"), [(-1, 7), (0, 1)])
def test_a_swiss_table_plays_all_its_deals_unless_the_time_cap_has_passed(lateness, deals):
    table = swiss_table_played_at(lambda cap: cap + lateness)
    result = tables.result_of(table, 0)
    assert len(result.deals) == deals
    assert table.opened.options["lyusya_reset"] is False
    assert result.scores == list(table.deals[-1].result.scores)


@pytest.mark.parametrize(("deals_by_a_bot", "stood_in"), [(1, []), (5, ["p0"])])
def test_a_round_is_not_ones_own_if_a_bot_played_most_of_it(deals_by_a_bot, stood_in):
    state = entered(2, game="penki-kirciai", players=2, deals=6)
    state = replace(state, rounds=[next_round(state, 0, lambda: "table")])
    table = Table.open("table", tables.opening(state, state.rounds[0].sittings[0])[0])
    table = structs.replace(table, seats=(Seat("p0"), Seat("p1")))
    while not table.is_over:
        if (seat := table.to_act) is None:
            table = after(table, new_deal(table), 0)
            continue
        is_away = seat == 0 and len(table.deals) <= deals_by_a_bot
        action = table.deals[-1].legal[0]
        table = after(table, Acted(seat, action, bot="normal" if is_away else None), 0)
    assert tables.result_of(table, 0).stood_in == stood_in
