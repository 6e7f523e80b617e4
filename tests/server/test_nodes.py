"""Several nodes on one PostgreSQL database."""

import signal
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness.club import KOZYR, altered, http, wait_for
from tests.harness.programs import (
    Program,
    TableSocket,
    my_turn,
    play_together,
    refusal,
    sign_in,
    table_for_two,
)
from tests.harness.records import check_replays
from tests.harness.services import nodes_on, sql

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def database(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def nodes(tmp_path_factory, database, redis):
    """Neither polls, so these tests show that the bus works. The second's clock is wrong."""
    commands = [altered("never_polls"), altered("never_polls", "clock_an_hour_fast")]
    with nodes_on(tmp_path_factory.mktemp("nodes"), database, redis.url, commands) as started:
        yield started


def first_action(socket):
    return socket.state["view"]["legal"][0]


def test_a_match_is_played_with_its_people_on_different_nodes(nodes):
    ona, jonas = Program(nodes[0]), Program(nodes[1])
    seats = ["me", "open", "bot:easy", "bot:normal"]
    table = ona.create("kozel", seats, options={"target": 2})
    with ona.connect(table) as first:
        jonas.join(table)
        with jonas.connect(table) as second:
            play_together([first, second])
    assert ona.record(table) == jonas.record(table)
    check_replays([ona.record(table)])


def test_a_node_that_has_fallen_behind_catches_up_before_it_answers(nodes):
    table, mover, other = table_for_two(nodes[0])
    there = mover.at(nodes[1])
    version = there.state(table)["version"]
    with mover.connect(table) as socket:
        action = first_action(socket)
        ack = socket.act(action, id="once")
    with there.connect(table) as socket:
        assert socket.state["version"] == ack["version"]
        assert socket.act(action, id="once", version=version) == ack
    for person in (mover, other):
        person.web(table, "leave").raise_for_status()
    assert there.record(table)["deals"][0]["actions"][0] == action


def test_of_two_actions_sent_to_two_nodes_at_once_one_is_taken(nodes):
    for _ in range(5):
        table, mover, _ = table_for_two(nodes[0])
        with mover.connect(table) as here, mover.at(nodes[1]).connect(table) as there:
            action, version = first_action(here), here.state["version"]
            with ThreadPoolExecutor() as pool:
                sent = [pool.submit(each.act, action, version=version) for each in (here, there)]
        answers = {each.result().get("code", "ack") for each in sent}
        assert answers == {"ack", "stale_version"}
        assert mover.state(table)["view"]["actions"] == [action]


def test_presence_is_shared_and_guards_a_seat_on_every_node(nodes):
    table, ona, jonas = table_for_two(nodes[0])
    stranger = Program(nodes[1])
    with jonas.at(nodes[1]).connect(table) as watching:
        with ona.connect(table) as socket:
            seat = socket.state["you"]["seat"]
            watching.until(lambda state: all(each["connected"] for each in state["seats"]))
            assert refusal(stranger.web(table, "claim", seat=seat)) == (409, "seat_connected")
        watching.until(lambda state: not state["seats"][seat]["connected"])
    assert stranger.web(table, "claim", seat=seat).is_success


def test_a_node_with_a_wrong_clock_keeps_the_databases_time(nodes):
    table, mover, _ = table_for_two(nodes[0], turn_seconds=600)
    assert 500_000 < mover.at(nodes[1]).state(table)["clock_ms"] < 700_000


def test_one_cookie_serves_on_every_node_and_each_checks_the_origin(nodes):
    _, cookie = sign_in(nodes[0])
    plan = {"game": "penki-kirciai", "seats": ["me", "open"]}
    for node, other in (nodes, reversed(nodes)):
        url = f"{node.url}/api/tables"
        table = http.post(url, json=plan, headers={"Cookie": cookie, "Origin": node.url}).json()
        with TableSocket(other, table["id"], Cookie=cookie, Origin=other.url) as socket:
            assert socket.state["you"]["seat"] == 0
        crossed = http.post(url, json=plan, headers={"Cookie": cookie, "Origin": other.url})
        assert refusal(crossed) == (403, "wrong_origin")


def test_two_clubs_on_one_host_do_not_replace_each_others_cookie(nodes, club):
    assert sign_in(club)[1].partition("=")[0] != sign_in(nodes[0])[1].partition("=")[0]


def test_a_lock_left_by_a_frozen_node_is_let_go(nodes, database):
    table, mover, _ = table_for_two(nodes[0])
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with mover.connect(table) as doomed, mover.at(nodes[1]).connect(table) as socket:
        action, version = first_action(socket), socket.state["version"]
        with ThreadPoolExecutor() as pool:
            try:
                # The first node queues for the row, is frozen, and only then is given it.
                with psycopg.connect(database) as holder:
                    holder.execute("SELECT 1 FROM tables WHERE id = %s FOR UPDATE", [table])
                    late = pool.submit(doomed.act, action, id="same")
                    wait_for(lambda: sql(database, waiting), "the node to queue")
                    nodes[0].freeze()
                ack = socket.act(action, id="same")
            finally:
                nodes[0].signal(signal.SIGCONT)
            assert late.result() == ack == {"type": "ack", "id": "same", "version": version + 1}


def test_a_commit_in_doubt_closes_the_socket_and_the_repeat_gets_its_ack(nodes, database):
    """PostgreSQL commits, waits for a standby that does not exist, and is cut off."""

    def wait_for_standby(name):
        sql(database, f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
        sql(database, "SELECT pg_reload_conf()")

    def cut_off():
        waiting = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
        return sql(database, f"SELECT pg_terminate_backend(pid) {waiting}")

    table, mover, _ = table_for_two(nodes[0])
    with mover.connect(table) as socket, ThreadPoolExecutor() as pool:
        action, version = first_action(socket), socket.state["version"]
        try:
            wait_for_standby("nobody")
            wait_for(cut_off, "a heartbeat to wait for the standby")
            answer = pool.submit(socket.act, action, id="once")
            wait_for(lambda: not cut_off() and answer.done(), "the answer")
        finally:
            wait_for_standby("")
    assert isinstance(answer.exception(), ConnectionClosed)
    assert answer.exception().rcvd.code == 1013
    with mover.connect(table) as socket:
        assert socket.state["version"] == version + 1
        assert socket.act(action, id="once", version=version)["version"] == version + 1


def test_without_a_bus_a_lost_nodes_bot_turn_is_taken_by_another(tmp_path, postgres):
    commands = [altered("bots_think_until_released"), KOZYR]
    with nodes_on(tmp_path, postgres.new_database(), None, commands) as (lost, other):
        table, mover, stayer = table_for_two(lost)
        with stayer.at(other).connect(table) as socket:
            mover.web(table, "leave").raise_for_status()
            wait_for(lambda: "thinking" in lost.output, "the stand-in to think")
            lost.kill()
            assert socket.until(my_turn)["view"]["actions"]


def test_a_player_whose_node_is_lost_is_shown_as_away_and_gets_grace(two_nodes):
    lost, other = two_nodes
    ona, jonas = Program(other), Program(other)
    table = ona.create("penki-kirciai", ["me", "open"], turn_seconds=2)
    with ona.connect(table) as watching, ona.at(lost).connect(table), jonas.at(lost).connect(table):
        # Their node is lost with under three seconds on the clock, too soon to be given up.
        jonas.join(table)
        watching.until(lambda state: state["seats"][1]["connected"])
        lost.kill()
        actions = ona.state(table)["view"]["actions"]
        away = watching.until(lambda state: not state["seats"][1]["connected"])
        assert away["view"]["actions"] == actions
        assert away["clock_ms"] > 2_000
