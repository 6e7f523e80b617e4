import sqlite3
from contextlib import closing

import pytest

from tests.harness.programs import Program, refusal, table_for_two

pytestmark = pytest.mark.slow


def test_after_a_kill_the_table_goes_on_and_a_repeated_id_gets_the_same_ack(own_club):
    table, mover, _ = table_for_two(own_club)
    with mover.connect(table) as socket:
        action, version = socket.state["view"]["legal"][0], socket.state["version"]
        ack = socket.act(action, id="once")
        own_club.kill()
    own_club.start()
    with mover.connect(table) as socket:
        assert (socket.state["version"], socket.state["view"]["actions"]) == (version + 1, [action])
        assert socket.act(action, id="once", version=version) == ack
        assert socket.act("jink", id="once")["code"] == "bad_message"
    assert mover.state(table)["version"] == ack["version"]


def test_ctrl_c_stops_the_club_quietly_with_people_connected(own_club):
    table, mover, _ = table_for_two(own_club)
    with mover.connect(table):
        assert own_club.stop() == 0
    assert "ERROR" not in own_club.output


DAMAGE = [
    "UPDATE entries SET event = '{' WHERE table_id = ? AND version = 1",
    'UPDATE entries SET event = \'{"type": "later"}\' WHERE table_id = ? AND version = 3',
    "UPDATE entries SET event = replace(event, 'dealer', 'x') WHERE table_id = ? AND version = 4",
    "UPDATE entries SET event = CAST(x'ff' AS TEXT) WHERE table_id = ? AND version = 2",
    "DELETE FROM entries WHERE table_id = ? AND version = 2",
    "DELETE FROM entries WHERE table_id = ? AND version = 4",
]


def test_damaged_tables_are_refused_and_stop_no_other(own_club):
    ona, jonas = Program(own_club), Program(own_club)
    tables = [ona.create("penki-kirciai", ["me", "open"]) for _ in range(len(DAMAGE) + 1)]
    for table in tables:
        jonas.join(table)
    *damaged, sound = tables
    own_club.kill()
    with closing(sqlite3.connect(own_club.data / "kozyr.sqlite3")) as database, database:
        for damage, table in zip(DAMAGE, damaged, strict=True):
            assert database.execute(damage, [table]).rowcount == 1
            database.execute("UPDATE tables SET due_at = 1 WHERE id = ?", [table])
    own_club.start()

    for table in damaged:
        assert refusal(ona.post(f"/api/tables/{table}/join")) == (409, "table_unreadable")
        assert own_club.output.count(f"Table {table} cannot be read") == 1
    assert [table["id"] for table in ona.get("/api/web/tables").json()] == [sound]
    jonas.web(sound, "leave").raise_for_status()
    with ona.connect(sound) as socket:
        assert socket.play_out()["status"] == "finished"
