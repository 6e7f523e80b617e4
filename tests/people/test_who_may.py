"""Each route about people, called by those who have no business with Ona's account."""

import pytest

from kozyr.server.description import describe
from kozyr.server.web import people
from tests.harness.club import http
from tests.harness.in_process import ClubInProcess
from tests.harness.programs import Program
from tests.hosting.push_service import ON_LOOPBACK, WISHES, PushService
from tests.people.members import Member, at_the_door, befriend, moderator_of, unused

ROUTES = [
    (method.upper(), path.removeprefix("/api/web"))
    for path, methods in describe(people.router)["paths"].items()
    for method in methods
]
ANYBODY = {"/hello", "/enter"}
GUESTS = ANYBODY | {
    "/me/avatar", "/me/export", "/me/news", "/me/notices", "/me/notices/read", "/friends",
    "/people/{person_id}/tie", "/people/{person_id}/report", "/me/delete", "/me/private-link",
    "/me/push", "/me/push/stop",
}  # fmt: skip
MEMBERS = GUESTS - {"/me/delete", "/me/private-link"} | {"/me/settings", "/me/bots", "/sign-out"}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with ClubInProcess(tmp_path_factory.mktemp("club"), push_services=ON_LOOPBACK) as running:
        yield running


@pytest.fixture
def inbox():
    with PushService() as service:
        yield service.inbox()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make_walker", "granted"), [(None, ANYBODY), (Program, GUESTS), (Member, MEMBERS)]
)
def test_nobody_else_finds_a_secret_or_an_action(club, inbox, make_walker, granted):
    ona, friend = moderator_of(club), Program(club, unused("Her friend"))
    befriend(ona, friend)
    link = friend.post("/api/web/me/private-link").json()["url"]
    at_the_door(club, "private-link/use", code=link.partition("#")[2]).raise_for_status()
    [moved_at] = (
        each["used_at"] for each in friend.get("/api/web/me/export").json()["private_links"]
    )
    bot = ona.post("/api/web/me/bots", name=unused("Her bot")).json()
    table = ona.create("penki-kirciai", ["me", "open"])
    ona.post("/api/web/me/settings", changes={"theme": "her theme"})
    ona.post(f"/api/web/people/{friend.id}/report", reason="other", text="her complaint")
    ona.post(f"/api/web/people/{friend.id}/invite", table=table)
    headers = {"Origin": club.url} | (make_walker(club).headers if make_walker else {})
    # Right in shape for every route, so that a refusal is for who is calling.
    body = {
        "name": ona.name, "password": "not her password", "new_password": "the walker's own",
        "code": "0000", "avatar": "dog", "changes": {"theme": "light"}, "change": "befriend",
        "table": table, "reason": "other", "kind": "ban", "notices": [], "at": moved_at,
        "undo": True, "endpoint": inbox.endpoint, "wishes": WISHES, **inbox.keys,
    }  # fmt: skip

    def hers():
        return [ona.get(f"/api/web/me/{part}").json() for part in ("export", "bots")]

    last = "/sign-out" if make_walker is Member else "/me/delete"  # It ends the walker's token.
    before, said, allowed = hers(), "", set()
    with ona.connect(table):
        for method, route in sorted(ROUTES, key=lambda each: each[1] == last):
            path = route.format(person_id=ona.id, bot_id=bot["id"])
            sent = body if method == "POST" else None
            reply = http.request(method, f"{club.url}/api/web{path}", json=sent, headers=headers)
            assert reply.status_code not in (400, 500, 503), route
            allowed |= {route} if reply.is_success else set()
            said += reply.text + str(reply.headers)

    assert allowed == granted
    assert hers() == before
    secrets = [ona.token, ona.code, bot["token"], bot["id"], friend.name, "her theme", "argon2"]
    assert [each for each in [*secrets, "her complaint", table] if each in said] == []
