import sqlite3
import time
from contextlib import closing
from datetime import datetime

import pytest

from kozyr.club.host.backups import DailyBackups
from kozyr.server.web import host
from kozyr.store.clock import Clock
from kozyr.store.engine.sqlite import SqliteFolder
from kozyr.store.errors import StoreError
from tests.harness.club import http, run_kozyr, wait_for
from tests.harness.in_process import ClubInProcess
from tests.harness.programs import Program, refusal, table_for_two
from tests.hosting.owners import change_settings, host_page, notices_of, owner_of, printed_code
from tests.people.members import (
    PASSWORD,
    Member,
    assert_hung_up,
    at_the_door,
    bot_account_of,
    moderator_of,
    own_line,
)

FOR_MODERATORS = {"", "/invitation.svg", "/announce", "/withdraw"}
ROUTES = [route for route in host.router.routes if not route.path.endswith("/claim")]


@pytest.fixture(scope="module")
def owner(club):
    return owner_of(club)


@pytest.fixture
def new_club(tmp_path):
    with ClubInProcess(tmp_path) as club:
        yield club


def claim(person, code):
    return person.post("/api/web/host/claim", code=code)


def logged(moderator):
    return [each["kind"] for each in moderator.get("/api/web/moderation").json()["log"]]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_each_route_is_tried_as_a_guest_a_member_a_moderator_and_the_owner(new_club, route):
    owner, other, name = owner_of(new_club), Member(new_club), route.path.partition("/host")[2]
    for_member = {"person": other.id, "password": PASSWORD}
    body = {
        "/announce": {"text": "Hello"},
        "/withdraw": {"id": "none"},
        "/settings": {"name": "Ours"},
        "/moderators": {"person": other.id, "moderator": True},
        "/hand-over": for_member,
        "/recovery-code": for_member,
        "/backup": {"password": PASSWORD},
    }

    def status(person):
        is_get = "GET" in route.methods
        return (
            person.get(route.path) if is_get else person.post(route.path, **body[name])
        ).status_code

    stranger = http.request(*route.methods, new_club.url + route.path, json=body.get(name))
    assert stranger.status_code in (401, 403)
    assert [status(each) for each in (Program(new_club), other, bot_account_of(owner))] == [403] * 3
    assert (status(moderator_of(new_club)) == 403) == (name not in FOR_MODERATORS)
    assert status(owner) in (200, 204)


def test_the_link_makes_one_member_the_owner_and_fetching_it_changes_nothing(new_club):
    first, second, code = Member(new_club), Member(new_club), new_club.host_code
    first.get(f"/host#code={code}")
    assert refusal(first.get("/api/web/host")) == (403, "not_moderator")
    assert refusal(claim(Program(new_club), code))[1] == "members_only"
    assert claim(bot_account_of(first), code).status_code == 403
    assert refusal(claim(second, code[1:]))[1] == "host_link_expired"
    assert [claim(first, code).status_code for _ in "12"] == [204, 204]
    assert refusal(claim(second, code))[1] == "host_link_expired"
    assert host_page(first)["is_owner"]


def test_the_link_expires_after_a_day(tmp_path):
    ahead = [0]
    with ClubInProcess(
        tmp_path, clock=Clock(lambda: round((time.time() + ahead[0]) * 1000))
    ) as club:
        ahead[0] = 24 * 3600 + 60
        assert refusal(claim(Member(club), club.host_code))[1] == "host_link_expired"


@pytest.mark.slow
def test_a_newer_link_ends_the_older_and_a_command_replaces_the_owner(own_club):
    first, second, old = Member(own_club), Member(own_club), printed_code(own_club)
    own_club.stop()
    own_club.start()
    wait_for(lambda: printed_code(own_club) != old, "a new link")
    assert refusal(claim(first, old))[1] == "host_link_expired"
    claim(first, printed_code(own_club)).raise_for_status()
    assert run_kozyr("owner", second.name, "--data", own_club.data).returncode == 0
    assert [host_page(each)["is_owner"] for each in (first, second)] == [False, True]
    demoting = run_kozyr("moderators", "remove", second.name, "--data", own_club.data)
    assert "hand the club over" in demoting.stderr
    own_club.stop()
    own_club.start()
    wait_for(lambda: own_club.output.count("Its data is in") == 3, "the greeting")
    assert own_club.output.count("/host#code=") == 2


def test_the_owner_is_neither_banned_nor_deleted_before_handing_over(new_club):
    owner, moderator = owner_of(new_club), moderator_of(new_club)
    ban = moderator.post(f"/api/web/moderation/{owner.id}", kind="ban")
    assert refusal(ban)[1] == "protected"
    assert refusal(owner.post("/api/web/me/delete", password=PASSWORD))[1] == "is_owner"
    assert (
        refusal(owner.post("/api/web/host/moderators", person=owner.id, moderator=False))[1]
        == "is_owner"
    )
    for heir in (Program(new_club), bot_account_of(moderator)):
        handing = owner.post("/api/web/host/hand-over", person=heir.id, password=PASSWORD)
        assert refusal(handing)[1] == "not_a_member"
    owner.post("/api/web/host/hand-over", person=moderator.id, password=PASSWORD).raise_for_status()
    assert notices_of(moderator) == ["made_owner"]
    assert refusal(owner.post("/api/web/host/settings"))[1] == "not_owner"
    owner.post("/api/web/me/delete", password=PASSWORD).raise_for_status()


@pytest.mark.parametrize("call", ["hand-over", "recovery-code", "backup"])
def test_what_shows_hands_or_gives_the_club_away_asks_for_the_password(club, owner, call):
    whom = {} if call == "backup" else {"person": Member(club).id}
    reply = owner.post(f"/api/web/host/{call}", password="king of spades", **whom)
    assert refusal(reply)[1] == "wrong_password"


def test_a_recovery_code_works_once_and_the_member_is_told(club, owner):
    member = Member(club)
    reply = owner.post("/api/web/host/recovery-code", person=member.id, password=PASSWORD)
    assert notices_of(member) == ["recovery_issued"]
    assert "recovery" in logged(owner)
    recovering = {
        "name": member.name,
        "code": reply.json()["recovery_code"],
        "password": "a new one!",
    }
    assert [at_the_door(club, "recover", **recovering).is_success for _ in "12"] == [True, False]


def test_whoever_has_a_match_open_in_the_backup_is_told_of_its_download(new_club, tmp_path):
    owner, idle = owner_of(new_club), Program(new_club)
    table, *players = table_for_two(new_club)
    reply = owner.post("/api/web/host/backup", password=PASSWORD).raise_for_status()
    assert [notices_of(each) for each in (*players, idle)] == [["backup_taken"]] * 2 + [[]]
    assert "backup" in logged(owner)
    (file := tmp_path / "copy.backup").write_bytes(reply.content)
    with closing(sqlite3.connect(file)) as copy:
        assert copy.execute("SELECT id FROM tables").fetchall() == [(table,)]


def test_the_daily_backups_roll_and_never_fill_the_disk(new_club, tmp_path):
    backups = DailyBackups(SqliteFolder(new_club.data), tmp_path / "kept")
    for day in (1, 2, 2, 3):
        backups.make(f"2027-01-0{day}", 2, 0)
    with pytest.raises(StoreError, match="nearly full"):
        backups.make("2027-01-04", 2, backups.free_space())
    assert [file.stem for file in backups.kept()] == ["daily-2027-01-02", "daily-2027-01-03"]


def test_settings_apply_at_once_and_outlive_a_restart(tmp_path):
    weekly = {"game": "burkozel", "every": "friday", "at": "18:30", "name": "Friday"}
    with ClubInProcess(tmp_path) as club:
        owner = owner_of(club)
        assert not host_page(owner)["is_set_up"]
        change_settings(owner, name="Kaimas", language="lt", games=["burkozel"])
        change_settings(owner, time_zone="Asia/Tokyo", tournaments=[weekly])
        listed = owner.get("/api/tournaments").json()["tournaments"]
        assert {(each["name"], each["starts_at"][11:16]) for each in listed} == {
            ("Friday", "09:30")
        }
    with ClubInProcess(tmp_path) as club:
        hello = http.get(f"{club.url}/api/web/hello").json()
        assert [hello[key] for key in ("club_name", "club_language", "games")] == [
            "Kaimas",
            "lt",
            ["burkozel"],
        ]
        assert club.host_code is None


@pytest.mark.parametrize(
    "bad",
    [
        {"name": " "},
        {"language": "de"},
        {"time_zone": "Mars"},
        {"games": []},
        {"tournaments": [{"at": 1}]},
    ],
    ids=str,
)
def test_a_bad_setting_is_refused_and_nothing_changes(owner, bad):
    before = host_page(owner)["settings"]
    assert refusal(owner.post("/api/web/host/settings", entry_code="shut", **bad)) == (
        400,
        "bad_setting",
    )
    assert host_page(owner)["settings"] == before


def test_the_file_and_the_variables_win_and_are_shown_as_locked(tmp_path, monkeypatch):
    with ClubInProcess(tmp_path) as club:
        owner = owner_of(club)
        change_settings(owner, name="From the page", language="ru", time_zone="Europe/Riga")
    (club.data / "kozyr.toml").write_text('name = "From the file"')
    monkeypatch.setenv("KOZYR_LANGUAGE", "lt")
    with ClubInProcess(tmp_path) as club:
        page = host_page(owner := owner.at(club))
        assert page["locked"] == ["language", "name"]
        shown = [page["settings"][key] for key in ("name", "language", "time_zone")]
        assert shown == ["From the file", "lt", "Europe/Riga"]
        assert refusal(owner.post("/api/web/host/settings", name="Mine"))[1] == "setting_locked"


def test_closing_the_club_puts_everybody_but_the_owner_outside(new_club):
    owner, guest = owner_of(new_club), Program(new_club)
    with own_line(guest) as line:
        line.recv(timeout=30)
        cookies = change_settings(owner, entry_code="rūta & co").cookies
        assert_hung_up(line)
    assert refusal(guest.get("/api/web/today"))[1] == "entry_code_needed"
    owner.headers["Cookie"] = "; ".join(map("=".join, cookies.items()))
    assert host_page(owner)["invitation"] == "/#entry=r%C5%ABta%20%26%20co"


def test_an_announcement_is_told_once_and_can_be_withdrawn(new_club):
    owner, member = owner_of(new_club), Member(new_club)
    for _ in "12":
        owner.post("/api/web/host/announce", text="<b>Friday</b>\r\nat six").raise_for_status()
    [standing] = http.get(f"{new_club.url}/api/web/today").json()["announcements"]
    assert (standing["text"], notices_of(member)) == ("<b>Friday</b>\nat six", ["announcement"])
    assert refusal(owner.post("/api/web/host/announce", text=" "))[1] == "bad_announcement"
    owner.post("/api/web/host/withdraw", id=standing["id"]).raise_for_status()
    assert (host_page(owner)["announcements"], notices_of(member)) == ([], [])


def test_the_page_shows_who_is_here_and_what_was_played(new_club):
    owner, guest = owner_of(new_club), Program(new_club)
    table = guest.create("penki-kirciai", ["me", "bot:easy"], options={"target": 1})
    with guest.connect(table) as socket, own_line(guest) as line:
        socket.play_out()
        line.recv(timeout=30)
        wait_for(lambda: len(host_page(owner)["people"]) == 2, "the guest to be seen")
        page = host_page(owner)
    assert {one["id"]: one["is_here"] for one in page["people"]} == {
        owner.id: False,
        guest.id: True,
    }
    assert [sum(day[key] for day in page["days"]) for key in ("matches", "players")] == [1, 1]
    assert page["days"][-1]["size"] > 0


@pytest.mark.parametrize("finished", ["2026-03-28T23:30+02:00", "2026-10-24T00:30+03:00"])
def test_a_match_stays_on_its_day_when_the_clocks_change(tmp_path, finished):
    ahead = datetime.fromisoformat(finished).timestamp() - time.time()
    with ClubInProcess(tmp_path, clock=Clock(lambda: round((time.time() + ahead) * 1000))) as club:
        owner = owner_of(club)
        change_settings(owner, time_zone="Europe/Vilnius")
        table = owner.create("penki-kirciai", ["me", "bot:easy"], options={"target": 1})
        with owner.connect(table) as socket:
            socket.play_out()
        ahead += 2 * 24 * 3600
        days = host_page(owner)["days"]
    assert [day["date"] for day in days if day["matches"]] == [finished[:10]]


@pytest.mark.slow
def test_a_change_reaches_the_other_node(two_nodes):
    member = Member(two_nodes[0])
    claims = [claim(member, printed_code(node)).is_success for node in two_nodes]
    assert any(claims)
    change_settings(member, name="Both")
    hello = f"{two_nodes[1].url}/api/web/hello"
    wait_for(lambda: http.get(hello).json()["club_name"] == "Both", "the other node")
    assert host_page(member.at(two_nodes[1]))["days"][-1]["size"] > 0
    assert member.post("/api/web/host/backup", password=PASSWORD).content.startswith(b"SQLite")
