import sqlite3
from contextlib import closing

import pytest

from kozyr.store import schema
from kozyr.store.personal_data import EXPORTED
from tests.harness.programs import Program, play_together, refusal
from tests.people.members import PASSWORD, Member, befriend, circle, rename, whose


def test_every_kind_of_row_about_a_person_is_exported_or_left_out_on_purpose():
    about_people = {
        table.name
        for table in schema.metadata.sorted_tables
        if any(column.references(schema.people.c.id) for column in table.columns)
    }
    in_part = {"tokens", "accounts", "bot_owners", "measures", "uploads", "private_links"}
    in_part.add("subscriptions")
    assert about_people - {own.table.name for own in EXPORTED} == in_part | {"name_looks"}


@pytest.mark.slow
def test_an_account_is_exported_and_then_erased_but_its_matches_still_open(club):
    ona, jonas = Member(club), Program(club, "Jonas")
    befriend(ona, jonas)
    played = ona.create("penki-kirciai", ["me", "open"], options={"target": 5})
    jonas.join(played)
    ona.web(played, "chat", text=f"I am {ona.name}").raise_for_status()
    with ona.connect(played) as hers, jonas.connect(played) as his:
        play_together([hers, his])
    rematch = jonas.web(played, "rematch").json()["id"]
    waiting = jonas.create("penki-kirciai", ["me", "open", "open"])
    ona.join(waiting)

    export = ona.get("/api/web/me/export")
    assert export.json()["person"]["name"] == ona.name
    assert [line["text"] for line in export.json()["chat_lines"]] == [f"I am {ona.name}"]
    assert {row["table_id"] for row in export.json()["sitters"]} == {played, waiting}
    assert "argon2" not in export.text

    assert refusal(ona.post("/api/web/me/delete", password="")) == (403, "wrong_password")
    ona.post("/api/web/me/delete", password=PASSWORD).raise_for_status()
    assert (whose(club, ona.token), circle(jonas)) == (None, {})
    assert [player["name"] for player in jonas.record(played)["players"]] == [
        "Deleted account",
        "Jonas",
    ]
    assert ona.name not in str(jonas.state(rematch))
    assert Program(club).join(waiting) == 1
    with closing(sqlite3.connect(club.data / "kozyr.sqlite3")) as db:
        assert [row for row in db.iterdump() if ona.name.split()[1] in row] == []
    assert rename(jonas, ona.name).is_success
