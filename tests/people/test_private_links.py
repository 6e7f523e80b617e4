"""A guest moves to another browser, and the first one can undo it."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kozyr.club.people import operating
from kozyr.club.people.private_links import UNDO_WITHIN, WORKS_FOR
from kozyr.store.engine.sqlite import SqliteFolder
from tests.harness.club import http
from tests.harness.programs import Program, cookie_name, refusal
from tests.people.members import (
    PASSWORD,
    Member,
    assert_hung_up,
    at_the_door,
    bot_account_of,
    moderator_of,
    own_line,
    registered,
    token_in,
    whose,
)

pytestmark = pytest.mark.slow


class Browser(Program):
    """Known by a cookie, if it has one."""

    def __init__(self, club, token=""):
        self.club, self.token = club, token
        cookie = {"Cookie": f"{cookie_name(club)}={token}"} if token else {}
        self.headers = {"Origin": club.url} | cookie

    def hello(self):
        return self.get("/api/web/hello").json()

    def link(self):
        made = self.post("/api/web/me/private-link").raise_for_status().json()
        return made["url"].partition("/move#")[2]

    def use(self, code, **body):
        return self.post("/api/web/private-link/use", code=code, **body)

    def moved(self):
        """Another browser, which has used this one's link."""
        return Browser(self.club, token_in(Browser(self.club).use(self.link())))

    def answer(self, *, undo, at=None):
        at = at or self.hello()["move"]["at"]
        return self.post("/api/web/private-link/answer", at=at, undo=undo)


def guest_of(club):
    guest = Program(club)
    browser = Browser(club, guest.token)
    browser.id = guest.id
    return browser


def age_links(guest, column, by):
    with closing(sqlite3.connect(guest.club.data / "kozyr.sqlite3", timeout=30)) as db, db:
        change = f"UPDATE private_links SET {column} = {column} - ? WHERE person_id = ?"
        db.execute(change, (by, guest.id))


def test_a_link_works_once_and_only_when_it_is_used(club):
    old, new = guest_of(club), Browser(club)
    table, code = old.create("penki-kirciai", ["me", "open"]), old.link()
    assert new.post("/api/web/private-link/whose", code=code).json()["name"] == "Ona"
    assert refusal(old.use(code)) == (409, "already_here")
    elsewhere = {"Origin": "https://other.example"}
    forged = http.post(
        f"{club.url}/api/web/private-link/use", json={"code": code}, headers=elsewhere
    )
    assert refusal(forged) == (403, "wrong_origin")
    assert old.hello()["move"] is None

    new = Browser(club, token_in(new.use(code)))
    assert new.state(table)["you"]["seat"] == old.state(table)["you"]["seat"] == 0
    assert refusal(Browser(club).use(code)) == (409, "private_link_used")
    assert new.hello()["move"] is None
    at = old.hello()["move"]["at"]
    assert refusal(new.answer(undo=False, at=at)) == (409, "no_move")
    assert [set(each) for each in old.get("/api/web/me/export").json()["private_links"]] == [
        {"name", "made_at", "used_at"}
    ]
    with closing(sqlite3.connect(club.data / "kozyr.sqlite3")) as db:
        assert code not in str(db.execute("SELECT * FROM private_links").fetchall())

    old.answer(undo=False).raise_for_status()
    assert refusal(old.answer(undo=True, at=at)) == (409, "no_move")
    assert whose(club, new.token) == whose(club, old.token) == old.id


def ban(guest):
    moderator_of(guest.club).post(f"/api/web/moderation/{guest.id}", kind="ban").raise_for_status()


@pytest.mark.parametrize(
    ("meanwhile", "why"),
    [
        (Browser.link, "private_link_expired"),
        (lambda guest: age_links(guest, "made_at", WORKS_FOR), "private_link_expired"),
        (lambda guest: guest.post("/api/web/me/delete", password=""), "private_link_expired"),
        (ban, "private_link_expired"),
        (registered, "private_link_of_member"),
    ],
)
def test_a_link_ends(club, meanwhile, why):
    guest = guest_of(club)
    code = guest.link()
    meanwhile(guest)
    assert refusal(Browser(club).use(code)) == (409, why)


def test_a_member_gets_no_link(club):
    assert refusal(Member(club).post("/api/web/me/private-link")) == (409, "already_member")


def test_whoever_is_in_the_browser_must_be_named_and_not_banned(club):
    ona, jonas, banned = guest_of(club), guest_of(club), guest_of(club)
    code = ona.link()
    ban(banned)
    assert refusal(banned.use(code, replacing=banned.id)) == (403, "banned")
    assert refusal(jonas.use(code)) == (409, "someone_here")
    assert refusal(jonas.use(code, replacing=ona.id)) == (409, "someone_here")
    assert whose(club, token_in(jonas.use(code, replacing=jonas.id))) == ona.id


def test_a_thief_cannot_lock_the_owner_out(club):
    first = guest_of(club)
    owner = first.moved()
    first.answer(undo=False).raise_for_status()
    thief = owner.moved()
    thief.moved()
    thief.answer(undo=True).raise_for_status()
    accomplice, spare = thief.moved(), thief.link()
    his_move = thief.hello()["move"]["at"]
    assert refusal(thief.post("/api/web/me/delete", password="")) == (409, "move_unconfirmed")
    bot = bot_account_of(registered(thief))
    thief.post("/api/web/me/password", password=PASSWORD, new_password=PASSWORD).raise_for_status()
    signed_in = token_in(at_the_door(club, "sign-in", name=thief.name, password=PASSWORD))
    assert whose(club, owner.token) is None

    with own_line(thief) as line:
        owner.answer(undo=True).raise_for_status()
        assert_hung_up(line)
    assert thief.hello()["signed_out"] == "undo"
    assert refusal(thief.answer(undo=True, at=his_move)) == (409, "no_move")
    assert refusal(Browser(club).use(spare)) == (409, "private_link_expired")
    assert {
        whose(club, each) for each in (thief.token, accomplice.token, signed_in, bot.token)
    } == {None}
    by_password = at_the_door(club, "sign-in", name=thief.name, password=PASSWORD)
    assert refusal(by_password) == (404, "no_member")
    me, move = (owner.hello()[part] for part in ("me", "move"))
    assert (me["id"], me["name"], me["member"], move) == (first.id, "Ona", False, None)
    registered(owner)


def test_an_undo_spares_earlier_browsers_and_lasts_a_week(club):
    first = guest_of(club)
    second = first.moved()
    third = second.moved()
    second.answer(undo=True).raise_for_status()
    assert [whose(club, each.token) for each in (first, second, third)] == [*[first.id] * 2, None]

    age_links(first, "used_at", UNDO_WITHIN)
    assert first.hello()["move"]["can_undo"] is False
    assert refusal(first.answer(undo=True)) == (409, "too_late_to_undo")
    second.post("/api/web/me/delete", password="").raise_for_status()
    assert first.hello()["move"] is None


def reset(member):
    with SqliteFolder(member.club.data).while_serving() as db:
        operating.reset_password(db, operating.find_member(db, member.name))


SIGN_OUTS = {
    "password": lambda member: member.post(
        "/api/web/me/password", password=PASSWORD, new_password=PASSWORD
    ),
    "recovery": lambda member: at_the_door(
        member.club, "recover", name=member.name, code=member.code, password=PASSWORD
    ),
    "reset": reset,
}


@pytest.mark.parametrize("why", SIGN_OUTS)
def test_a_device_is_told_once_why_it_was_signed_out(club, why):
    member = Member(club)
    device = Browser(
        club, token_in(at_the_door(club, "sign-in", name=member.name, password=PASSWORD))
    )
    SIGN_OUTS[why](member)
    assert [device.hello()["signed_out"] for _ in range(2)] == [why, None]


def test_a_link_works_once_on_two_nodes(two_nodes):
    owner, browsers = guest_of(two_nodes[0]), [Browser(node) for node in two_nodes * 4]
    with ThreadPoolExecutor(len(browsers)) as pool:
        for _ in range(5):
            replies = pool.map(Browser.use, browsers, [owner.link()] * len(browsers))
            [used] = [reply for reply in replies if reply.status_code != 409]
    with own_line(Browser(two_nodes[1], token_in(used))) as line:
        owner.answer(undo=True).raise_for_status()
        assert_hung_up(line)
    assert len(owner.get("/api/web/me/export").json()["devices"]) == 1
