"""However a client's frames are cut up on the way, each message is read once, and in order."""

import json
import random

import pytest
from websockets.frames import Frame, Opcode

from kozyr.server.frames import is_one_short_frame, plain_text_in
from tests.harness.programs import table_for_two


def frame(opcode, payload, *, is_last=True):
    return Frame(opcode, payload, is_last).serialize(mask=True)


def question(text):
    return json.dumps({"id": text}, ensure_ascii=False).encode()


def test_only_one_whole_short_frame_of_plain_text_passes_the_library_by():
    whole = frame(Opcode.TEXT, b"x" * 125)
    assert is_one_short_frame(whole)
    assert plain_text_in(whole) == "x" * 125
    unmasked = Frame(Opcode.TEXT, b"x" * 20).serialize(mask=False)
    longer, unfinished = frame(Opcode.TEXT, b"x" * 126), frame(Opcode.TEXT, b"x", is_last=False)
    for data in (whole[:-1], whole[:1], whole + whole, unmasked, longer, unfinished):
        assert not is_one_short_frame(data)
    for data in (frame(Opcode.BINARY, b"x"), frame(Opcode.TEXT, "ė".encode())):
        assert plain_text_in(data) == ""


def test_the_end_of_a_long_frame_is_not_taken_for_a_short_one(club):
    table, mover, _ = table_for_two(club)
    inner = frame(Opcode.TEXT, question("smuggled"))
    head = bytes([0x82, 0x80 + len(inner), 0, 0, 0, 0])  # Binary, with a mask that changes nothing.
    with mover.connect(table) as socket:
        socket.socket.socket.sendall(head)
        mover.state(table)  # By which time the server has read the head.
        socket.socket.socket.sendall(inner)
        assert socket.receive()["id"] is None


@pytest.mark.parametrize("seed", range(3))
def test_messages_are_answered_in_order_whatever_their_frames(club, seed):
    (table, mover, _), luck = table_for_two(club), random.Random(seed)
    with mover.connect(table) as socket:
        for number in range(40):
            ids = [luck.choice(["a", "ė", "b" * 200][: 1 + number // 10]) + str(n) for n in (1, 2)]
            first, second = map(question, ids)
            pieces = [frame(Opcode.TEXT, first), frame(Opcode.PING, b"")]
            pieces += [
                frame(Opcode.TEXT, second[:3], is_last=False),
                frame(Opcode.CONT, second[3:]),
            ]
            if number < 15:
                assert [socket.send({"id": each})["id"] for each in ids] == ids
                continue
            sent, cut = b"".join(pieces), luck.randrange(60)
            socket.socket.socket.sendall(sent[:cut])
            socket.socket.socket.sendall(sent[cut:])
            assert [socket.receive()["id"] for _ in ids] == ids
