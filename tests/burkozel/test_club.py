"""Burkozel through the club's routes: records, replays, ratings, quick match and tournaments."""

import json
from dataclasses import replace
from itertools import count

import pytest
from msgspec import structs
from typer.testing import CliRunner

from kozyr.cli import app
from kozyr.club.records.verifying import Unsound, verify_record
from kozyr.club.table.applying import after
from kozyr.club.table.events import Acted, Dealt
from kozyr.club.table.opening import TablePlan, opening_of
from kozyr.club.table.pacing import Pacing
from kozyr.club.table.playing import new_deal
from kozyr.club.table.state import Seat, Table
from kozyr.club.tournaments import tables
from kozyr.club.tournaments.plan import Plan, checked
from kozyr.club.tournaments.rounds import next_round
from tests.burkozel.deals import burkozel, history, position, states_of
from tests.harness.programs import Program, is_over
from tests.harness.records import check_replays, check_shuffle
from tests.learning.matches import record_of, saved
from tests.lobby.company import ONE_DEAL, career, people, play, seat_all, start
from tests.people.members import Member
from tests.tournaments.entrants import field, finished, hold, start_now, taking_part
from tests.tournaments.paper import entered
from tests.tournaments.test_running import SOON, check_counted_once

HANDS = "9C KC 7D 8S / TC JC 7H AS / 6D 9D QD AD"


@pytest.fixture(scope="module")
def match(club):
    ona = Program(club)
    table = ona.create("burkozel", ["open", "bot:easy", "bot:normal"], options={"target": 7})
    ona.join(table, entropy="9f3c")
    with ona.connect(table) as socket:
        commitment = socket.play_out()["commitment"]
    return ona, table, ona.record(table), commitment


def test_a_record_follows_from_the_shuffle_and_replays_through_the_referee(match):
    *_, record, commitment = match
    check_shuffle(record, commitment)
    check_replays([record])
    assert verify_record(saved(record)).has_winner


@pytest.mark.parametrize("name", ["stock", "turn_up", "doubled"])
def test_verify_notices_another_stock_turn_up_or_doubling(match, name):
    record = json.loads(saved(match[2])) | {"status": "abandoned"}
    deal = record["deals"][-1]
    *rest, one, other = deal["stock"]
    changes = {
        "stock": {"stock": [*rest, other, one]},
        "turn_up": {"stock": [*rest, one, deal["turn_up"]], "turn_up": other},
        "doubled": {"doubled": not deal["doubled"]},
    }
    deal |= {"actions": [], **changes[name]}
    with pytest.raises(Unsound, match=f'"{name}" other than the shuffle'):
        verify_record(saved(record))


def test_a_replay_has_every_draw_and_can_be_played_on_from_the_same_stock(match):
    ona, table, record, _ = match
    states = states_of(record["deals"][0])
    views = ona.get(f"/api/web/replays/{table}/deals/1").json()
    assert [view["drawn"] for view in views] == [states[-1].view(at)["drawn"] for at in range(3)]

    deal = states[7]
    moment = {"deal": 1, "step": 7, "seat": deal.to_act}
    fork = ona.post(f"/api/web/replays/{table}/play-on", **moment).raise_for_status().json()["id"]
    assert deal.view(deal.to_act).items() <= ona.state(fork)["view"].items()
    assert {seat["bot"] for seat in ona.state(fork)["seats"]} == {None, "expert"}
    ona.web(fork, "leave").raise_for_status()
    assert ona.record(fork)["deals"][0]["stock"] == record["deals"][0]["stock"]


def test_the_printed_replay_shows_the_draws_and_counts_the_thrown_cards():
    deal = burkozel(HANDS, "9C throw:AS throw:6D", top="6C 7C 8C")
    printed = CliRunner().invoke(app, ["replay", "-"], input=saved(record_of([deal]))).stdout
    assert "Ona (0) takes it, with 11 points.\n    Drawn: Ona (0) 6♣, Вячеслав (1) 7♣," in printed


@pytest.mark.parametrize(
    ("actions", "wait"),
    [
        ("9C", 0),
        ("9C+KC", 300),
        ("9C+KC throw:AS+7H", 300),
        ("9C TC seize:6D+9D+QD+AD", 3 * 300 + 900),
        ("9C TC throw:6D", 1_500 + 3 * 150),
        ("9C+KC TC+JC throw:6D+9D", 300 + 1_500 + 6 * 150),
    ],
)
def test_the_table_waits_for_each_card_and_each_draw_to_be_seen(actions, wait):
    opened = opening_of(TablePlan("burkozel", {}, ["open"] * 3, "normal", 20), "ona")
    table = after(Table.open("a", opened), Dealt(position(HANDS)), at=0)
    for action in actions.split():
        table = after(table, Acted(table.to_act, action), at=60_000)
    assert Pacing().turn_deadline(table, []) == 60_000 + wait + 20_000


def test_a_round_is_given_time_for_the_whole_pack():
    burkozels, kozels = (checked(Plan(game, players=4)) for game in ("burkozel", "kozel"))
    assert burkozels.round_length > kozels.round_length


def test_a_stand_ins_throws_count_as_its_play():
    state = entered(2, game="burkozel", players=2, deals=1)
    state = replace(state, rounds=[next_round(state, 0, lambda: "table")])
    opened = tables.opening(state, state.rounds[0].sittings[0])[0]
    table = Table.open("table", structs.replace(opened, secret="0" * 64))
    table = structs.replace(table, seats=(Seat("p0"), Seat("p1")))
    table = after(table, new_deal(table), 0)
    thrower = table.deals[0].dealer
    while (seat := table.to_act) is not None:
        action = table.deals[-1].legal[-1 if seat == thrower else 0]
        table = after(table, Acted(seat, action, bot="normal" if seat == thrower else None), 0)
    assert tables.result_of(table, 0).stood_in == [f"p{thrower}"]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_rated_match_moves_the_winner_up_and_the_last_down(hurried_club, seats):
    company = people(hurried_club, seats)
    table = seat_all(company, "burkozel", rated=True)
    play(table, company)
    result = company[0].state(table)["previous_deal"]["result"]
    scores, careers = result["scores"], [career(person, "burkozel") for person in company]
    for seat, told in enumerate(careers):
        has_won = seat % len(scores) == result["match_winner"]
        assert (told["rated_matches"], told["tallies"].get("won", 0)) == (1, has_won)
        if has_won or scores[seat % len(scores)] == max(scores):
            assert (told["rating"] > 1500) == has_won
    assert career(company[0], "kozel")["rated_matches"] == 0


def test_two_seekers_meet_at_once_at_a_rated_table(club):
    company = people(club, 2)
    found = [each.post("/api/web/quick", game="burkozel").json()["table"] for each in company * 2]
    table = found[1]
    assert found[:3] == [None, table, table]
    for person in company:
        person.join(table)
    start(table, company)
    state = company[0].state(table)
    assert (state["rated"], len(state["seats"]), state["status"]) == (True, 2, "playing")


def test_a_stand_in_finishes_for_one_who_leaves_in_mid_deal(hurried_club):
    ona, jonas = company = people(hurried_club, 2)
    table = seat_all(company, "burkozel", options=ONE_DEAL["burkozel"])
    jonas.web(table, "leave").raise_for_status()
    with ona.connect(table) as socket:
        assert is_over(socket.play_out())
    assert {turn["level"] for turn in ona.record(table)["bot_turns"]} == {"normal"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("format", "seats", "entrants"), [("swiss", 3, 4), ("knockout", 2, 3), ("duplicate", 4, 8)]
)
def test_each_format_runs_to_its_podium(hurried_club, format, seats, entrants):
    host = Member(hurried_club)
    id = hold(host, SOON, "burkozel", format=format, players=seats, rounds=1)
    present = field([hurried_club], id, entrants)
    start_now(hurried_club, id)
    with taking_part(present):
        told = finished(host, id)
    assert told["standings"][0]["place"] == 1
    check_counted_once(host, told)
    if format == "duplicate":
        one, other = (host.record(row["table"])["deals"][0] for row in told["rounds"][0])
        assert {**one, "actions": []} == {**other, "actions": []}


def test_a_knockout_ranks_the_matchs_winner_above_a_side_that_is_level_with_it():
    options = {"target": 2}
    ends = (history(seed, 3, **options)[-1] for seed in count())
    end = next(deal for deal in ends if deal.result.scores[0] == 0 < deal.result.match_winner)
    opened = opening_of(TablePlan("burkozel", options, ["open"] * 3, "normal", 20), "ona")
    table = after(Table.open("a", opened), Dealt(end.position()), at=0)
    assert tables.result_of(table, 0).order[:2] == [end.result.match_winner, 0]
