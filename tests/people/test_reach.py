"""A ban, a mute, a block and a deletion reach everywhere."""

import sqlite3
from contextlib import closing

import pytest

from kozyr.server.description import PRIVATE_ROUTERS, PUBLIC_ROUTERS, describe
from kozyr.store.clock import Clock
from tests.harness.club import wait_for
from tests.harness.programs import Program, TableSocket, refusal, table_for_two
from tests.hosting.leagues import usual_league
from tests.lobby.company import career, listed, open_table, people, play, seat_all, wish
from tests.operation.visitors import Visitor, forwarded, new_address, new_guest
from tests.people.members import (
    PASSWORD,
    Member,
    befriend,
    bot_account_of,
    circle,
    moderator_of,
    rename,
    tie,
    unused,
)
from tests.people.test_moderation import reports_on, take

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def ruta(club):
    return moderator_of(club)


def joining(person, table):
    return person.post(f"/api/tables/{table}/join")


def asking_to_hold(organiser, starts_in):
    plan = {"name": "Cup", "game": "kozel", "format": "swiss", "options": {}, "players": 4}
    plan |= {"rounds": 1, "deals": 1, "turn_seconds": 20, "size": 8, "public": True}
    return organiser.post("/api/web/tournaments", starts_at=Clock().now() + starts_in, **plan)


def chat_at(table, person):
    with TableSocket(person.club, table, "?chat", **person.headers) as socket:
        while "lines" not in (message := socket.receive()):
            pass
    return [(line["name"], line["text"]) for line in message["lines"]]


def test_chat_shows_the_name_that_the_seat_had(club):
    table, ona, jonas = table_for_two(club)
    rename(ona, "AS KH 5D").raise_for_status()
    ona.web(table, "chat", phrase="hello").raise_for_status()
    assert chat_at(table, jonas) == [(ona.name, "hello")]


def test_a_member_and_their_bot_accounts_share_no_table_with_strangers(club):
    ona = Member(club)
    first, second = bot_account_of(ona), bot_account_of(ona)
    for wishes in ({"public": True}, {"rated": True, "options": {}}):
        table = open_table(first, **wishes)
        assert {refusal(joining(each, table)) for each in (ona, second)} == {(409, "own_account")}
    assert joining(second, open_table(ona)).is_success


def test_a_blocked_person_is_neither_offered_nor_given_a_seat_and_is_not_told_why(club):
    host, seated, blocked = Member(club), Program(club), Member(club)
    table = open_table(host, public=True)
    seated.join(table)
    listed(blocked, table, lambda line: line and line["seats"][1]["person"])
    full = joining(blocked, table_for_two(club)[0])
    for blocker in (host, seated):
        tie(blocker, blocked, "block")
        for caller in (blocked, bot_account_of(blocked)):
            refused = joining(caller, table)
            assert (refused.status_code, refused.text) == (full.status_code, full.text)
            assert table not in str(caller.lobby())
        tie(blocker, blocked, "unblock")
    tie(blocked, seated, "block")
    assert refusal(joining(blocked, table)) == (409, "blocked_here")


def test_a_block_unseats_nobody_and_a_guests_does_not_overrule_a_host(club):
    ona, jonas, vera = people(club, 3)
    table = open_table(ona)
    jonas.join(table)
    tie(jonas, vera, "block")
    vera.join(table)
    before = vera.state(table)["version"]
    tie(ona, vera, "block")
    assert (vera.join(table), vera.state(table)["version"]) == (2, before)


def test_adding_a_blocked_person_by_name_does_not_unblock_them(club):
    ona, jonas = Program(club), Member(club)
    tie(ona, jonas, "block")
    assert refusal(ona.post("/api/web/friends", name=jonas.name)) == (409, "blocked_by_you")
    assert circle(ona)[jonas.id]["tie"] == "blocked"


def test_a_ban_takes_their_seats_requests_words_and_friendships_away(club, ruta):
    rude, ona = Program(club, "Rude"), Program(club)
    befriend(rude, ona)
    own, waiting = open_table(rude, public=True), open_table(ona)
    playing = seat_all([ona, rude], "penki-kirciai", options={})
    with_bots = seat_all([ona], "penki-kirciai", bots=1, public=True, options={})
    rude.join(waiting)
    rude.web(with_bots, "book").raise_for_status()
    rude.web(playing, "chat", text="you goat").raise_for_status()
    take(ruta, rude, "ban").raise_for_status()
    assert ona.state(own)["status"] == "abandoned"
    assert ona.state(waiting)["seats"][1]["kind"] == "open"
    assert ona.state(playing)["seats"][1]["bot"] == "normal"
    assert not ona.state(with_bots)["seats"][1]["booked"]
    assert (chat_at(playing, ona), circle(ona)) == ([], {})
    ona.web(playing, "leave").raise_for_status()
    assert ona.state(ona.web(playing, "rematch").json()["id"])["seats"][1]["kind"] == "open"


def test_a_moderators_renaming_reaches_every_table_and_holds_until_it_is_lifted(club, ruta):
    rude, ona, new = Member(club, "Rude"), Program(club), unused("Player")
    over = seat_all([rude, ona], "penki-kirciai")
    for person in (rude, ona):
        person.web(over, "leave").raise_for_status()
    waiting = open_table(rude, public=True)
    take(ruta, rude, "rename", name=new).raise_for_status()
    assert ona.record(over)["players"][0]["name"] == new
    listed(ona, waiting, lambda line: line and line["seats"][0]["name"] == new)
    assert refusal(rename(rude, rude.name)) == (403, "name_locked")
    assert refusal(rude.post("/api/web/me/bots", name=rude.name)) == (403, "name_locked")
    take(ruta, rude, "unlock").raise_for_status()
    assert rename(rude, rude.name).is_success


def routes_that_take_words():
    described = describe(*PUBLIC_ROUTERS, *PRIVATE_ROUTERS)
    schemas = described["components"]["schemas"]
    worded = [
        name for name, each in schemas.items() if {"name", "text"} & {*each.get("properties", ())}
    ]
    return {
        path
        for path, methods in described["paths"].items()
        for name in worded
        if f"/{name}'" in str(methods.get("post", {}).get("requestBody"))
    }


def test_a_mute_covers_every_route_that_takes_words_for_others(club, ruta):
    member, guest = Member(club), Program(club)
    table, cup = open_table(member), asking_to_hold(ruta, 10**7).json()["id"]
    for person in (member, guest):
        take(ruta, person, "mute").raise_for_status()
    replies = {
        "/api/web/me": rename(member, unused("Rude")),
        "/api/web/register": guest.post("/api/web/register", name=unused("R"), password=PASSWORD),
        "/api/web/me/bots": member.post("/api/web/me/bots", name=unused("Rude")),
        "/api/web/friends": member.post("/api/web/friends", name=ruta.name),
        "/api/web/tables/{table_id}/chat": member.web(table, "chat", text="goat"),
        "/api/web/leagues": member.post("/api/web/leagues", **usual_league()),
        "/api/web/tournaments": asking_to_hold(member, 10**7),
        "/api/web/tournaments/{id}/chat": member.post(f"/api/web/tournaments/{cup}/chat", text="a"),
    }
    assert {refusal(reply) for reply in replies.values()} == {(409, "muted")}
    unpublished = {"/api/web/sign-in", "/api/web/recover", "/api/web/moderation/{person_id}"}
    unpublished |= {"/api/guests", "/api/web/people/{person_id}/report"}
    of_moderators = {"/api/web/host/settings", "/api/web/host/announce"}
    assert routes_that_take_words() - unpublished - of_moderators == replies.keys()


def test_a_report_outlives_the_account_that_it_is_about_until_it_is_answered(club, ruta):
    table, rude, hurt = table_for_two(club)
    words = unused("goat")
    rude.web(table, "chat", text=words).raise_for_status()
    hurt.post(f"/api/web/people/{rude.id}/report", reason="abuse", table=table).raise_for_status()
    rude.post("/api/web/me/delete", password="").raise_for_status()
    (report,) = reports_on(ruta, rude)
    assert (report["about"]["name"], report["is_deleted"]) == (rude.name, True)
    assert [(line["name"], line["text"]) for line in report["chat"]] == [(rude.name, words)]
    take(ruta, rude, "ban", report=report["id"]).raise_for_status()
    with closing(sqlite3.connect(club.data / "kozyr.sqlite3")) as db:
        assert (
            db.execute("SELECT evidence FROM reports WHERE about_id = ?", [rude.id]).fetchall()
            == []
        )


def test_nothing_is_written_about_somebody_deleted_during_a_rated_match(hurried_club):
    gone, stays = company = people(hurried_club, 2)
    table = seat_all(company, "penki-kirciai", rated=True, options={"target": 3})
    gone.post("/api/web/me/delete", password="").raise_for_status()
    play(table, [stays])
    assert stays.state(table)["seats"][0]["name"] == "Deleted account"
    assert career(stays, "penki-kirciai")["rating"] > 1500
    with closing(sqlite3.connect(hurried_club.data / "kozyr.sqlite3")) as db:
        for rows in ("results", "ratings", "tallies", "absences", "participants"):
            assert (
                db.execute(f"SELECT * FROM {rows} WHERE person_id = ?", [gone.id]).fetchall() == []
            )


def guest_at(club, address):
    guest = Visitor(club, address)
    guest.id, token = new_guest(club, address).raise_for_status().json().values()
    guest.headers = {"Authorization": f"Bearer {token}", **forwarded(address)}
    return guest


def test_after_a_ban_new_guests_at_that_address_get_link_only_tables_and_phrases(guarded_club):
    ruta, address = moderator_of(guarded_club, Visitor(guarded_club)), new_address()
    rude, neighbour = guest_at(guarded_club, address), Visitor(guarded_club, address)
    take(ruta, rude, "ban").raise_for_status()
    again, table = guest_at(guarded_club, address), open_table(neighbour, public=True)
    cup, private = asking_to_hold(ruta, 10**7).json()["id"], open_table(again)
    for reply in (
        joining(again, table),
        wish(again, public=True),
        again.post("/api/web/quick", game="kozel"),
        again.post(f"/api/web/tournaments/{cup}/enter"),
        again.web(private, "chat", text="goat"),
    ):
        assert refusal(reply) == (403, "on_probation")
    assert again.web(private, "chat", phrase="hello").is_success
    assert neighbour.web(table, "chat", text="hello").is_success
    take(ruta, rude, "unban").raise_for_status()
    assert joining(again, table).is_success


def test_behind_an_unnamed_proxy_no_penalty_falls_on_the_address(own_club):
    ruta, address = moderator_of(own_club), new_address()
    take(ruta, guest_at(own_club, address), "ban").raise_for_status()
    assert wish(guest_at(own_club, address), public=True).is_success
    wait_for(lambda: "cannot be told apart" in own_club.output, "the host to be told")
