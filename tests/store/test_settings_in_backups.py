"""A backup restores the same club: its entry code, name, time zone and calendar."""

import gzip
import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kozyr.cli import app
from kozyr.cli.storage import backend_of, source_of
from kozyr.club.settings import ClubSettings
from kozyr.store.engine.sqlite import FILE_NAME
from tests.harness.club import ClubProcess, http

WRITTEN = """
name = "Клуб"
entry_code = "Дама треф"
time_zone = "Europe/Vilnius"
[[tournaments]]
game = "kozel"
at = 18:30:00
"""
FIRST_RELEASE = Path(__file__).parents[1] / "releases" / "0.1.0" / "club.sqlite3.gz"


@pytest.fixture(autouse=True)
def in_an_empty_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))


def kozyr(*words):
    ended = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert ended.exit_code == 0, ended.stderr
    return ended.stdout


def write(file, text):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text(text, encoding="utf-8")
    return Path(file)


def start(data, database=None, settings=None, **variables):
    """What a node does with its settings. No later command sees these variables."""
    flags = (data and Path(data), database, settings)
    with pytest.MonkeyPatch.context() as patch:
        for name, value in variables.items():
            patch.setenv(name, value)
        with backend_of(*flags).transaction() as db:
            return source_of(*flags).adopt(db).settings


def restored(data, into="new"):
    kozyr("backup", f"{into}.backup", "--data", data)
    return kozyr("restore", f"{into}.backup", "--data", into)


def test_a_file_elsewhere_and_variables_come_back_even_from_a_second_backup():
    write("old/kozyr.toml", 'entry_code = "never in force"')
    file = write("elsewhere/club.toml", WRITTEN)
    served = start("old", settings=file, KOZYR_NAME="Ours")
    assert (served.name, served.entry_code) == ("Ours", "Дама треф")
    file.unlink()
    assert "closed by the same entry code" in restored("old")
    restored("new", into="never served")
    assert start("new") == start("never served") == served
    restored("new", into="third")
    assert start("third") == served


@pytest.mark.parametrize("named", [None, Path("elsewhere/club.toml")])
def test_a_file_that_was_written_since_the_start_comes_too(named):
    file = write(named or "old/kozyr.toml", "")
    start("old", settings=named, KOZYR_NAME="Ours")
    write(file, WRITTEN)
    restored("old")
    assert start("new") == start("old", settings=named, KOZYR_NAME="Ours")


@pytest.mark.parametrize("since", ["", "entry_code = "])
def test_a_file_that_was_emptied_or_broken_since_opens_nothing(since):
    write("old/kozyr.toml", WRITTEN)
    served = start("old")
    write("old/kozyr.toml", since)
    restored("old")
    assert start("new") == served


def test_a_restored_club_stays_closed_until_the_host_opens_it():
    start("old", KOZYR_ENTRY_CODE="first")
    restored("old")
    write("new/kozyr.toml", 'name = "Renamed"')
    assert start("new", KOZYR_ENTRY_CODE="") == ClubSettings("Renamed", "first")
    assert start("new", KOZYR_ENTRY_CODE="second").entry_code == "second"
    assert start("new").entry_code == "second"
    write("new/kozyr.toml", 'entry_code = ""')
    assert start("new") == ClubSettings()


def test_a_club_that_was_never_restored_has_only_what_it_is_given():
    start("old", KOZYR_ENTRY_CODE="first")
    assert start("old") == ClubSettings()
    assert "open to all" in restored("old")


def test_a_backup_by_the_first_release_is_said_to_have_no_settings():
    Path("backup").write_bytes(gzip.decompress(FIRST_RELEASE.read_bytes()))
    assert "NO settings" in kozyr("restore", "backup", "--data", "new")


def test_the_backup_before_an_upgrade_from_the_first_release_has_them():
    write("old/kozyr.toml", WRITTEN)
    Path("old", FILE_NAME).write_bytes(gzip.decompress(FIRST_RELEASE.read_bytes()))
    served = start("old", KOZYR_NAME="Ours")
    (backup,) = Path("old").glob("before-*.backup")
    kozyr("restore", backup, "--data", "new")
    assert start("new") == served


@pytest.mark.slow
def test_they_go_to_postgres_for_any_machine_and_come_back(postgres):
    url = postgres.new_database()
    served = start("old", KOZYR_ENTRY_CODE="first")
    kozyr("db", "copy", "--data", "old", "--database", url)
    assert start(None, url) == served
    write("home/kozyr/kozyr.toml", 'entry_code = "of another club on this machine"')
    kozyr("backup", "backup", "--database", url)
    kozyr("restore", "backup", "--data", "new")
    assert start("new") == served


@pytest.mark.slow
def test_a_restored_club_is_closed_to_strangers_and_takes_a_browsers_pass(tmp_path, monkeypatch):
    def front_door(club, **headers):
        return http.get(f"{club.url}/api/tournaments", headers=headers).status_code

    monkeypatch.setenv("KOZYR_ENTRY_CODE", "seven")
    with ClubProcess(tmp_path) as club:
        del os.environ["KOZYR_ENTRY_CODE"]
        entered = http.post(
            f"{club.url}/api/web/enter", json={"code": "seven"}, headers={"Origin": club.url}
        )
        cookie = entered.raise_for_status().headers["set-cookie"].partition(";")[0]
        kozyr("backup", "backup", "--data", club.data)
    kozyr("restore", "backup", "--data", "new/data")
    with ClubProcess(tmp_path / "new") as club:
        assert (front_door(club), front_door(club, Cookie=cookie)) == (403, 200)
