import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from kozyr.club.push import service as pushing
from kozyr.club.push.delivery import KNOWN_SERVICES
from kozyr.club.push.wishes import Wishes, quiet_ends_at
from kozyr.server.runtime import launch
from kozyr.store import pushes
from kozyr.store.engine.sqlite import SqliteFolder
from kozyr.store.schema import pushes as waiting
from kozyr.store.schema import subscriptions
from tests.harness.club import altered, http, wait_for
from tests.harness.conditions import NO_PAUSES
from tests.harness.in_process import ClubInProcess
from tests.harness.programs import Program, refusal
from tests.harness.services import nodes_on
from tests.hosting.leagues import League
from tests.hosting.owners import owner_of
from tests.hosting.push_service import ON_LOOPBACK, PushService, signed_claims
from tests.hosting.slow_tables import awaited, come_and_play, slow_table
from tests.people.members import PASSWORD, Member, moderator_of

WORDS = json.loads((Path(__file__).parents[2] / "web/src/locales/previews.json").read_bytes())


@pytest.fixture
def pushing_club(tmp_path, monkeypatch):
    monkeypatch.setattr(pushes, "HELD_FOR", 0)
    monkeypatch.setattr(pushing, "LOOK_EVERY_SECONDS", 0.02)
    monkeypatch.setattr(launch, "servers_words", lambda _: WORDS)  # No client need be built.
    with ClubInProcess(tmp_path, pacing=NO_PAUSES, push_services=ON_LOOPBACK) as club:
        yield club


@pytest.fixture
def service():
    with PushService() as running:
        yield running


def rows(club, table):
    with SqliteFolder(club.data).while_serving() as db:
        return db.execute(table.select()).all()


def invite(person):
    league = League(Member(person.club))
    league.invite(person).raise_for_status()
    return league


def let_pushes_pass(club, service):
    """They are sent in their order, so once a later one has come the earlier ones are done with."""
    for _ in "12":
        inbox = service.inbox(witness := Member(club))
        invite(witness)
        inbox.wait_for()


@pytest.mark.parametrize(
    ("address", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example/a", False),
        ("https://fcm.googleapis.com@club.example/a", False),
        ("https://club.example/.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
    ],
)
def test_which_addresses_are_the_browsers_own_services(address, is_known):
    assert bool(KNOWN_SERVICES.fullmatch(address)) == is_known


def test_a_usual_club_does_not_send_to_the_stand_in(club, service):
    assert refusal(service.inbox().subscribe(Program(club))) == (400, "unknown_push_service")


def test_keys_and_zones_are_checked(pushing_club, service):
    person, inbox = Program(pushing_club), service.inbox()
    assert inbox.subscribe(person, time_zone="Mars").status_code == 400
    inbox.keys["p256dh"] = "AAAA"
    assert inbox.subscribe(person).status_code == 400
    assert rows(pushing_club, subscriptions) == []


def test_a_turn_is_pushed_signed_and_in_the_readers_language_with_no_card(pushing_club, service):
    table, people = slow_table(pushing_club, target=5)
    first = wait_for(lambda: awaited(table, people), "a turn")
    [second] = (each for each in people if each is not first)
    inbox = service.inbox(second, language="lt")
    come_and_play(first, table)
    assert inbox.wait_for() == [
        {"title": "Kozyr", "body": "Jūsų ėjimas.", "address": f"/t/{table}", "tag": table}
    ]
    key = second.get("/api/web/me/push").json()["key"]
    claims = signed_claims(inbox.headers[0]["Authorization"], key)
    assert inbox.endpoint.startswith(claims["aud"])
    assert claims["sub"].startswith("mailto:")


def test_a_notice_is_pushed_unless_it_is_switched_off(pushing_club, service):
    keen, deaf = Member(pushing_club), Member(pushing_club)
    inboxes = service.inbox(keen, language="ru"), service.inbox(deaf, notices=False)
    league, _ = invite(keen), invite(deaf)
    let_pushes_pass(pushing_club, service)
    [message] = inboxes[0].messages
    assert (message["body"], message["address"]) == (
        "Вас приглашают в лигу.",
        f"/leagues/{league.id}",
    )
    assert inboxes[1].messages == []


@pytest.mark.parametrize(
    ("hours", "moment", "ends"),
    [
        ((22, 8), "2027-01-05T19:59", None),
        ((22, 8), "2027-01-05T20:00", "2027-01-06T06:00"),
        ((22, 8), "2027-01-06T05:59", "2027-01-06T06:00"),
        ((22, 8), "2027-03-27T21:00", "2027-03-28T05:00"),  # The clocks change that night.
        ((13, 15), "2027-01-05T11:30", "2027-01-05T13:00"),
        ((9, 9), "2027-01-05T07:30", None),
    ],
)
def test_quiet_hours_go_by_the_readers_clock(hours, moment, ends):
    def at(text):
        return text and round(datetime.fromisoformat(f"{text}Z").timestamp() * 1000)

    assert quiet_ends_at(Wishes("lt", "Europe/Vilnius", True, True, *hours), at(moment)) == at(ends)


def test_what_happens_in_quiet_hours_waits_for_their_end(pushing_club, service):
    person, hour = Member(pushing_club), datetime.now(UTC).hour
    inbox = service.inbox(person, quiet_from=hour, quiet_until=(hour + 3) % 24)
    invite(person)
    let_pushes_pass(pushing_club, service)
    [held] = rows(pushing_club, waiting)
    assert inbox.messages == []
    assert datetime.fromtimestamp(held.due_at / 1000, UTC).hour == (hour + 3) % 24


def test_no_redirect_is_followed(pushing_club, service):
    elsewhere, inbox = service.inbox(), service.inbox(person := Member(pushing_club))
    inbox.status, elsewhere.receive = 307, lambda *request: elsewhere.messages.append(request)
    invite(person)
    let_pushes_pass(pushing_club, service)
    assert (len(inbox.messages), elsewhere.messages) == (1, [])


def test_a_slow_service_holds_up_no_table_and_a_busy_one_is_tried_again(pushing_club, service):
    inbox = service.inbox(person := Member(pushing_club))
    inbox.status = 503
    inbox.answers.clear()
    invite(person)
    inbox.wait_for()
    table = {"game": "kozel", "seats": ["me", "open", "open", "open"]}
    tables = f"{pushing_club.url}/api/tables"
    assert http.post(tables, json=table, headers=person.headers, timeout=5).is_success
    inbox.answers.set()
    assert [row.failures for row in wait_for(lambda: rows(pushing_club, waiting), "a retry")] == [1]


@pytest.mark.parametrize("cause", ["dead", "stop", "sign-out", "ban", "deletion"])
def test_a_subscription_ends(pushing_club, service, cause):
    inbox = service.inbox(person := Member(pushing_club))
    inbox.status = 410
    {
        "dead": lambda: invite(person),
        "stop": lambda: person.post("/api/web/me/push/stop"),
        "sign-out": lambda: person.post("/api/web/sign-out", everywhere=False),
        "ban": lambda: moderator_of(pushing_club).post(
            f"/api/web/moderation/{person.id}", kind="ban"
        ),
        "deletion": lambda: person.post("/api/web/me/delete", password=PASSWORD),
    }[cause]()
    wait_for(lambda: rows(pushing_club, subscriptions) == [], "the subscription to end")


def test_the_key_is_in_the_backup(pushing_club, tmp_path):
    owner_of(pushing_club).get("/api/web/me/push").raise_for_status()
    SqliteFolder(pushing_club.data).back_up_to(file := tmp_path / "club.backup")
    with (
        closing(sqlite3.connect(file)) as copy,
        SqliteFolder(pushing_club.data).while_serving() as db,
    ):
        assert (
            copy.execute("SELECT push_key FROM club").fetchone()
            == (pushes.push_key(db),)
            != (None,)
        )


@pytest.mark.slow
def test_two_nodes_send_each_message_once(tmp_path, postgres, redis, service):
    commands = [altered("pushes_to_loopback")] * 2
    with nodes_on(tmp_path, postgres.new_database(), redis.url, commands) as nodes:
        inbox = service.inbox(person := Member(nodes[0]))
        organiser = Member(nodes[1])
        leagues = [League(organiser) for _ in range(20)]
        for each in leagues:
            each.invite(person).raise_for_status()
        inbox.wait_for(20)
        let_pushes_pass(nodes[0], service)
    assert sorted(each["tag"] for each in inbox.messages) == sorted(each.id for each in leagues)
