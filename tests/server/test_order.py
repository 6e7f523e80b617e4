"""A socket's messages are answered in order, and each counts once."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from kozyr.store.engine.sqlite import FILE_NAME
from tests.harness.club import ClubProcess, altered, http
from tests.harness.programs import table_for_two

pytestmark = pytest.mark.slow


@contextmanager
def commits_held_up(club):
    with closing(sqlite3.connect(club.data / FILE_NAME)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


def first_act(socket, name):
    state = socket.state
    action = state["view"]["legal"][0]
    return {"type": "act", "id": name, "version": state["version"], "action": action}


def say(club, socket, message):
    socket.socket.send(json.dumps(message))
    http.get(f"{club.url}/livez")  # By which time the server has read it.


def answer_on(socket):
    while (answer := socket.receive())["type"] == "state":
        pass
    return answer["id"], answer.get("code") or answer["version"]


def test_messages_behind_an_action_are_answered_after_it(own_club):
    table, mover, _ = table_for_two(own_club)
    with mover.connect(table) as socket, mover.connect(table) as other_tab:
        act, stored_at = first_act(socket, "a"), socket.state["version"] + 1
        with commits_held_up(own_club):
            for message in (act, {"id": "junk"}, {**act, "id": "b"}, act):
                say(own_club, socket, message)
            say(own_club, other_tab, act)
        assert [answer_on(socket) for _ in range(4)] == [
            ("a", stored_at),
            ("junk", "bad_message"),
            ("b", "stale_version"),
            ("a", stored_at),
        ]
        assert answer_on(other_tab) == ("a", stored_at)


def test_an_action_is_stored_though_its_socket_closes_before_the_commit(own_club):
    table, mover, other = table_for_two(own_club)
    with other.connect(table) as watching:
        with commits_held_up(own_club), mover.connect(table) as socket:
            say(own_club, socket, act := first_act(socket, "a"))
        seat = socket.state["you"]["seat"]
        state = watching.until(
            lambda state: state["view"]["actions"] and not state["seats"][seat]["connected"]
        )
        assert state["version"] == act["version"] + 1


def test_each_message_counts_once_against_the_limit(tmp_path):
    with ClubProcess(tmp_path, command=altered("five_messages_an_hour")) as club:
        table, mover, _ = table_for_two(club)
        with mover.connect(table) as socket:
            act = first_act(socket, "a")
            messages = ({**act, "action": "nonsense"}, "{", act, "{", act, act)
            answers = [socket.send(message).get("code", "ack") for message in messages]
    counted = ["illegal_action", "bad_message", "ack", "bad_message", "ack"]
    assert answers == [*counted, "rate_limited"]
