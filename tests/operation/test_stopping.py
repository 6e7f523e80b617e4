"""A stop, in the middle of everything."""

import signal
import sys
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.deaf_client import deaf_client
from tests.harness.club import ClubProcess, wait_for
from tests.harness.programs import Program, my_turn, table_for_two
from tests.operation.visitors import raw_connection

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc"),
]


def workers_of(club):
    lists = Path(f"/proc/{club.pid}/task").glob("*/children")
    return [Path("/proc", child) for each in lists for child in each.read_text().split()]


def closing_code(socket):
    try:
        while True:
            socket.receive()
    except ConnectionClosed as closed:
        return closed.rcvd.code


def test_sigterm_and_sigint_each_stop_the_club_cleanly(tmp_path):
    with ClubProcess(tmp_path, "--no-rate-limits") as club:
        table, mover, other = table_for_two(club)
        experts = Program(club)
        with experts.connect(
            experts.create("penki-kirciai", ["me", *["bot:expert"] * 3])
        ) as socket:
            for _ in range(2):  # By then an expert has had a turn.
                socket.until(my_turn)
                socket.take_turn()
        workers = wait_for(lambda: workers_of(club), "a worker")
        with (
            mover.connect(table) as socket,
            deaf_client(club, table, other.headers),
            raw_connection(
                club, b"POST /api/guests HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{"
            ),
        ):
            ack = socket.act(socket.state["view"]["legal"][0])
            club.signal(signal.SIGTERM)
            assert closing_code(socket) == 1012
            assert club.wait_until_ended() == 0
        assert not any(worker.exists() for worker in workers)
        assert not list(club.data.glob("*-wal")), "The database was not closed."

        club.start()
        with mover.connect(table) as socket:
            assert socket.state["version"] == ack["version"]
            club.signal(signal.SIGINT)
            assert closing_code(socket) == 1012
        assert club.wait_until_ended() == 0
        assert club.output.count("Kozyr has stopped") == 2
        assert "ERROR" not in club.output
