import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.faults.deaf_client import deaf_client
from tests.harness.programs import Program, TableSocket, my_turn, table_for_two


def test_errors_are_checked_in_the_protocols_order_and_change_nothing(club):
    table, mover, other = table_for_two(club)
    with mover.connect(table) as moving, other.connect(table) as waiting:
        old = moving.state["version"]
        assert moving.act(moving.state["view"]["legal"][0], id="used")["type"] == "ack"
        for socket in (moving, waiting):
            socket.until(lambda state: state["version"] > old)
        to_act, idle = (moving, waiting) if my_turn(moving.state) else (waiting, moving)
        answers = [
            moving.act("nonsense", id="used", version=old),
            idle.act("nonsense", version=old),
            idle.act("nonsense"),
            to_act.act("nonsense"),
        ]
        codes = ["bad_message", "stale_version", "not_your_turn", "illegal_action"]
        assert [answer["code"] for answer in answers] == codes
        assert all(answer["id"] and answer["message"] for answer in answers)
        assert to_act.act(to_act.state["view"]["legal"][0])["version"] == old + 2


@pytest.mark.parametrize(
    ("message", "echoed"),
    [
        ("{", None),
        ("[]", None),
        ("[" * 30_000, None),
        (b"\x00", None),
        ('{"type": "act", "id": "\\ud800", "version": 1, "action": "AS"}', None),
        ({"type": "dance", "id": "a"}, "a"),
        ({"type": "act", "version": 1, "action": "AS"}, None),
        ({"type": "act", "id": 7, "version": 1, "action": "AS"}, None),
        ({"type": "act", "id": "a", "version": True, "action": "AS"}, "a"),
        ({"type": "act", "id": "a", "version": 1, "action": ["AS"]}, "a"),
        ({"type": "act", "id": "a" * 65, "version": 1, "action": "AS"}, "a" * 65),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_message_is_answered_and_the_socket_stays_open(club, message, echoed):
    ona = Program(club)
    with ona.connect(ona.create("penki-kirciai", ["me", "open"])) as socket:
        answer = socket.send(message)
        assert (answer["type"], answer["code"], answer["id"]) == ("error", "bad_message", echoed)
        assert socket.act("AS")["code"] == "not_your_turn"


def test_a_repeated_message_gets_the_same_ack_however_the_card_is_typed(club):
    table, mover, other = table_for_two(club)
    with mover.connect(table) as socket:
        action, version = socket.state["view"]["legal"][0], socket.state["version"]
        ack = socket.act(f" {action.lower()} ", id="\x00é")
        assert ack == {"type": "ack", "id": "\x00é", "version": version + 1}
        assert socket.act(action, id="\x00é", version=version) == ack
    with other.connect(table) as socket:
        assert socket.state["version"] == version + 1
        assert socket.act(action, id="\x00é", version=version)["code"] == "stale_version"


def test_a_seat_change_does_not_make_a_version_stale(club):
    table, mover, other = table_for_two(club)
    with mover.connect(table) as socket:
        seen = socket.state
        other.web(table, "leave").raise_for_status()
        ack = socket.act(seen["view"]["legal"][0], version=seen["version"])
        assert ack["version"] == seen["version"] + 2


def test_a_version_that_has_not_come_yet_is_stale(club):
    table, mover, _ = table_for_two(club)
    with mover.connect(table) as socket:
        assert socket.act(socket.state["view"]["legal"][0], version=999)["code"] == "stale_version"


def test_a_spectator_holds_no_cards_and_cannot_act(club):
    table, mover, _ = table_for_two(club)
    with TableSocket(club, table) as socket:
        view = socket.state["view"]
        assert (view["seat"], view["dealt"], view["hand"], view["legal"]) == (None, [], [], [])
        assert socket.act(mover.state(table)["view"]["legal"][0])["code"] == "not_your_turn"


def test_a_frame_over_64_kb_closes_the_socket(club):
    table, mover, _ = table_for_two(club)
    with mover.connect(table) as socket:
        assert socket.send("x" * 65_536)["code"] == "bad_message"
        with pytest.raises(ConnectionClosed):
            socket.send("x" * 65_537)


def test_an_answer_of_any_length_is_one_whole_message(club):
    table, mover, _ = table_for_two(club)
    with mover.connect(table) as socket:
        for length in (*range(1, 130), 65_500):
            assert socket.send({"id": "x" * length})["id"] == "x" * length


def test_a_reader_that_fell_behind_gets_the_latest_state_and_no_older_one(club):
    table, mover, other = table_for_two(club)
    with deaf_client(club, table, {}) as unread:
        with mover.connect(table) as socket:
            first = socket.state["version"]
            socket.take_turn()
        other.web(table, "leave").raise_for_status()
        latest = mover.state(table)["version"]
        versions = (each["version"] for each in unread if each["type"] == "state")
        assert next(version for version in versions if version > first) >= latest > first + 1


def test_a_handshake_is_refused_like_any_other_call(club):
    table, _, _ = table_for_two(club)
    for wanted, headers, answer in [
        ("222222222222", {}, (404, "no_table")),
        (table, {"Authorization": "Bearer nobody"}, (401, "unauthorized")),
    ]:
        with pytest.raises(InvalidStatus) as refused:
            TableSocket(club, wanted, **headers)
        response = refused.value.response
        assert (response.status_code, json.loads(response.body)["error"]["code"]) == answer


@pytest.mark.slow
def test_a_flood_is_rate_limited_before_anything_else_is_checked(own_club):
    table, mover, other = table_for_two(own_club)
    with other.connect(table) as flooding:
        codes = (flooding.send("{")["code"] for _ in range(20_000))
        assert "rate_limited" in codes
    with mover.connect(table) as socket:
        assert socket.act(socket.state["view"]["legal"][0])["type"] == "ack"
