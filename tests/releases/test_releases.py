"""What each release stored opens whole in this one. `keep.py` made the folders beside this file."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kozyr.club.records.reading import read_record
from kozyr.club.records.verifying import verify_record
from kozyr.store.engine.sqlite import FILE_NAME
from tests.harness.club import ClubProcess, altered
from tests.harness.programs import Program
from tests.hosting.owners import host_page
from tests.lobby.company import career
from tests.people.members import at_the_door, circle
from tests.releases.keep import rows_in
from tests.tournaments.entrants import page

RELEASES = sorted(facts.parent for facts in Path(__file__).parent.glob("*/facts.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
# These say who is here now, and are no part of what is promised.
FLEETING = {"nodes", "presence", "online", "seekers", "listings", "invitations"}


def test_there_is_a_release_to_open():
    assert RELEASES


def holds(found, kept):
    """A later release may add fields."""
    if isinstance(kept, dict):
        return all(holds(found[name], value) for name, value in kept.items())
    if isinstance(kept, list):
        return len(found) == len(kept) and all(map(holds, found, kept))
    return found == kept


@each_release
def test_its_record_reads_and_verifies(release):
    saved = (release / "record.json").read_bytes()
    deals = [deal.position() for deal in read_record(saved).deals]
    assert holds(deals, json.loads(saved)["deals"])
    assert verify_record(saved).finished


@each_release
def test_its_club_opens_whole_and_plays_on(release, tmp_path):
    facts = json.loads((release / "facts.json").read_text("utf-8"))
    club = ClubProcess(tmp_path, command=altered("in_a_hurry"))
    club.data.mkdir()
    database = club.data / FILE_NAME
    database.write_bytes(gzip.decompress((release / "club.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(database)) as store:
        tables = [table for (table,) in store.execute("SELECT id FROM tables")]

    with club:
        rows = rows_in(database)
        assert [
            name
            for name, count in facts["rows"].items()
            if name not in FLEETING and rows[name] < count
        ] == []
        member, ona = facts["member"], Program(club)
        at_the_door(
            club, "sign-in", name=member["name"], password=member["password"]
        ).raise_for_status()
        ona.id, ona.headers = member["id"], {"Authorization": f"Bearer {member['token']}"}
        assert ona.get("/api/web/hello").json()["settings"] == facts["settings"]
        assert facts["friend"] in circle(ona)
        assert holds(career(ona), facts["career"])
        assert all(ona.state(table)["version"] for table in tables)
        assert all(holds(ona.record(table), kept) for table, kept in facts["records"].items())
        standings = page(ona, facts["tournament"]["id"])["standings"]
        assert [row["people"] for row in standings] == facts["tournament"]["standings"]
        review = ona.get(f"/api/web/replays/{facts['upload']['id']}/review").json()
        assert holds(review["deals"], facts["upload"]["review"])
        if hosted := facts.get("hosted"):
            assert holds(host_page(ona)["settings"], hosted["settings"])
            assert holds(
                ona.get(f"/api/web/leagues/{hosted['league']['id']}").json(), hosted["league"]
            )
        with ona.connect(facts["unfinished"]["id"]) as socket:
            assert socket.state["view"]["hand"] == facts["unfinished"]["hand"]
            assert socket.play_out()["status"] == "finished"
