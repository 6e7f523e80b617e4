import os
import random
import stat
import sys

import pytest
from sqlalchemy import select

from kozyr.store.engine.backup import back_up, copy_club, restore
from kozyr.store.engine.postgres import Postgres
from kozyr.store.engine.sqlite import SqliteFolder
from kozyr.store.errors import StoreError
from kozyr.store.packing import unpack
from kozyr.store.schema import metadata, settings
from tests.faults.traffic import Traffic
from tests.harness.club import ClubProcess, run_kozyr
from tests.harness.programs import Program, play_together, table_for_two
from tests.harness.records import check_replays


def succeeds(*arguments):
    ended = run_kozyr(*arguments)
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout


def start_a_match(club):
    table, mover, other = table_for_two(club, options={"target": 5})
    with mover.connect(table) as socket:
        action = socket.state["view"]["legal"][0]
        ack = socket.act(action, id="first")

    def finish_at(moved):
        with mover.at(moved).connect(table) as one, other.at(moved).connect(table) as two:
            assert one.act(action, id="first") == ack
            play_together([one, two])
        check_replays([mover.at(moved).record(table)])

    return finish_at


def every_row(place):
    with place.transaction() as db:
        tables = [table for table in metadata.sorted_tables if table is not settings]
        return {table.name: set(db.execute(select(table))) for table in tables}


@pytest.mark.slow
def test_a_backup_made_amid_play_is_restored_and_played_on(flags, tmp_path, request):
    file, new = tmp_path / "club.backup", tmp_path / "new"
    new.mkdir()
    with ClubProcess(tmp_path, *flags) as club:
        finish_at = start_a_match(club)
        with Traffic([club], random.Random(1), tables=2) as traffic:
            traffic.wait_until_every_table_moves()
            succeeds("backup", file, *flags)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    if flags[0] == "--data":
        flags = ["--data", new / "data"]
    else:
        flags = ["--database", request.getfixturevalue("postgres").new_database()]
    assert "Restored" in succeeds("restore", file, *flags)
    with ClubProcess(new, *flags) as restored:
        finish_at(restored)

    # The backup is of one moment: each table's summary agrees with its log.
    restore(file, SqliteFolder(tmp_path / "inspected"))
    rows = every_row(SqliteFolder(tmp_path / "inspected"))
    summarised = {(row.id, n + 1) for row in rows["tables"] for n in range(row.version)}
    packed = {(row.table_id, each[0]) for row in rows["packed_logs"] for each in unpack(row.data)}
    assert packed ^ {(row.table_id, row.version) for row in rows["entries"]} == summarised


@pytest.mark.slow
def test_a_club_is_copied_whole_to_postgres_once_it_is_stopped(own_club, postgres):
    url, finish_at = postgres.new_database(), start_a_match(own_club)
    Program(own_club, "Фёдор 🂡")
    with pytest.raises(StoreError, match="Stop it first"):
        copy_club(SqliteFolder(own_club.data), Postgres(url))
    own_club.kill()

    printed = succeeds("db", "copy", "--data", own_club.data, "--database", url)
    assert "People: 3. Tables: 1." in printed
    assert every_row(Postgres(url)) == every_row(SqliteFolder(own_club.data))
    with ClubProcess(own_club.data.parent, "--database", url) as moved:
        finish_at(moved)

    folder = SqliteFolder(own_club.data)
    for use in (folder.open, lambda: back_up(folder, own_club.data / "stale.backup")):
        with pytest.raises(StoreError, match=r"has moved to postgresql://.* delete .*moved\.txt"):
            use()


@pytest.fixture
def file(club, tmp_path):
    Program(club)
    back_up(SqliteFolder(club.data), tmp_path / "club.backup")
    return tmp_path / "club.backup"


def test_a_restore_never_replaces_a_club(file, place):
    restore(file, place)
    before = every_row(place)
    with pytest.raises(StoreError, match="already"):
        restore(file, place)
    assert every_row(place) == before


@pytest.mark.slow
def test_a_restore_under_a_running_node_is_refused(file, flags, place, tmp_path):
    with ClubProcess(tmp_path, *flags), pytest.raises(StoreError, match="Stop it"):
        restore(file, place)


@pytest.mark.parametrize("kept", [0, 50, 20_000])
def test_a_backup_that_is_cut_short_is_refused_and_a_whole_one_still_fits(file, place, kept):
    short = file.with_name("short")
    short.write_bytes(file.read_bytes()[:kept])
    with pytest.raises(StoreError, match="short"):
        restore(short, place)
    assert restore(file, place).rows["people"] > 0


def test_a_backup_replaces_no_file_and_needs_a_club(file, club, place, tmp_path):
    with pytest.raises(StoreError, match="exists already"):
        back_up(SqliteFolder(club.data), file)
    with pytest.raises(StoreError, match="There is no club in"):
        back_up(place, tmp_path / "empty.backup")
    with pytest.raises(StoreError, match="No such file or directory"):
        back_up(SqliteFolder(club.data), tmp_path / "nowhere" / "club.backup")
    assert list(tmp_path.iterdir()) == [file]


def test_a_backup_and_then_its_name_are_flushed(club, tmp_path, monkeypatch):
    file, flushed = tmp_path / "club.backup", []
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(
        os, "fsync", lambda it: flushed.append((os.fstat(it).st_ino, file.exists()))
    )
    back_up(SqliteFolder(club.data), file)
    assert flushed == [(file.stat().st_ino, False), (tmp_path.stat().st_ino, True)]
