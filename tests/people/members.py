"""Members, friends and moderators, made as our own client and the operator make them."""

import copy
import json
import secrets
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from kozyr.club.people import operating, ownership
from kozyr.store.engine.sqlite import SqliteFolder
from tests.harness.club import http
from tests.harness.programs import Program, cookie_name

PASSWORD = "queen of clubs"


def unused(name):
    """Tests share a club, in which a member's name is taken for good."""
    return f"{name} {secrets.randbelow(10**9)}"


class Member(Program):
    def __init__(self, club, name="Ona"):
        super().__init__(club)
        registered(self, name)


def registered(guest, name="Rūta"):
    guest.name = unused(name)
    reply = guest.post("/api/web/register", name=guest.name, password=PASSWORD)
    guest.code = reply.raise_for_status().json()["recovery_code"]
    return guest


def bot_account_of(owner):
    bot = copy.copy(owner)
    bot.name = unused("Bot")
    bot.id, bot.token = owner.post("/api/web/me/bots", name=bot.name).json().values()
    bot.headers = {**owner.headers, "Authorization": f"Bearer {bot.token}"}
    return bot


def moderator_of(club, guest=None):
    member = registered(guest or Program(club))
    with SqliteFolder(club.data).while_serving() as db:
        ownership.set_moderator(db, operating.find_member(db, member.name), True)
    return member


def at_the_door(club, call, **body):
    return http.post(f"{club.url}/api/web/{call}", json=body, headers={"Origin": club.url})


def rename(person, name):
    headers = {**person.headers, "Origin": person.club.url}
    return http.post(f"{person.club.url}/api/web/me", json={"name": name}, headers=headers)


def token_in(reply):
    return next(iter(reply.raise_for_status().cookies.values()))


def whose(club, token):
    """The id of the token's holder, if it has one."""
    hello = http.get(
        f"{club.url}/api/web/hello", headers={"Cookie": f"{cookie_name(club)}={token}"}
    ).json()
    return hello["me"] and hello["me"]["id"]


def tie(person, other, change):
    reply = person.post(f"/api/web/people/{other.id}/tie", change=change)
    return reply.raise_for_status().json()["tie"]


def befriend(one, other):
    assert (tie(one, other, "befriend"), tie(other, one, "befriend")) == ("asked", "friend")


def circle(person):
    return {one["id"]: one for one in person.get("/api/web/friends").raise_for_status().json()}


@contextmanager
def own_line(person):
    url = f"{person.club.url.replace('http', 'ws')}/api/web/me/line"
    with connect(url, additional_headers=person.headers, proxy=None) as socket:
        yield socket


def news_with(line, field):
    while not (found := json.loads(line.recv(timeout=30))[field]):
        pass
    return found


def assert_hung_up(socket):
    def listen():
        while True:
            socket.recv(timeout=30)

    with pytest.raises(ConnectionClosed) as closed:
        listen()
    assert closed.value.rcvd.code == 1008
