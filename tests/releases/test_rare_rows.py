"""What 0.1.0 could store, but the club kept beside this file does not hold."""

import hmac

from sqlalchemy import text

from kozyr.club.people.names import member_named
from kozyr.club.table.applying import after_all
from kozyr.club.table.events import read_event
from kozyr.club.table.opening import TablePlan, opening_of
from kozyr.club.table.state import Table
from kozyr.store.engine.migrating import upgrade
from kozyr.store.engine.sqlite import sqlite_engine
from tests.harness.club import ClubProcess, http


def test_an_approved_claim_still_hands_the_seat_over_at_once():
    plan = TablePlan("penki-kirciai", {}, ["open"] * 3, "normal", None)
    stored = [
        '{"type":"seat_taken","by":"ona","seat":0,"name":"Ona"}',
        '{"type":"seat_taken","by":"jonas","seat":1,"name":"Jonas"}',
        '{"type":"seat_claimed","by":"phone","seat":0}',
        '{"type":"claim_answered","by":"jonas","seat":0,"approved":true}',
    ]
    table = after_all(Table.open("t", opening_of(plan, "ona")), map(read_event, stored), 1)
    assert (table.seats[0].person, table.seats[0].name, table.host) == ("phone", "Ona", "phone")


def test_a_member_whose_name_has_a_second_dot_can_still_sign_in(tmp_path):
    with sqlite_engine(tmp_path / "club").begin() as db:
        upgrade(db, "0006")
        person = "INSERT INTO people (id, name, created_at, member) VALUES ('m', :name, 0, true)"
        db.execute(text(person), {"name": "Mari\u0307ja"})
        db.execute(text("INSERT INTO name_looks VALUES (:look, 'm')"), {"look": "mari\u0307ja"})
        upgrade(db)
        assert member_named(db, "Mari\u0307ja").id == member_named(db, "Marija").id == "m"


def test_a_browsers_entry_pass_still_lets_it_in_and_is_renewed(tmp_path, monkeypatch):
    monkeypatch.setenv("KOZYR_ENTRY_CODE", "Seven of clubs")
    with ClubProcess(tmp_path) as club:
        body, origin = {"code": "sevenofclubs"}, {"Origin": club.url}
        entered = http.post(f"{club.url}/api/web/enter", json=body, headers=origin)
        ((cookie, present),) = entered.cookies.items()
        club_id = cookie.removeprefix("kozyr-").removesuffix("-entry")
        earlier = hmac.digest(club_id.encode(), b"sevenofclubs", "sha256").hex()
        hello = http.get(f"{club.url}/api/web/hello", headers={"Cookie": f"{cookie}={earlier}"})
    assert (hello.json()["barred"], hello.cookies[cookie]) == (None, present)
    assert earlier != present
