"""Players who use only the public API."""

import copy
import json
import uuid
from functools import cache

from websockets.sync.client import connect

import kozyr
from tests.harness.club import http

UPDATES = ("state", "move")


def socket_to(club, path, headers):
    url = club.url.replace("http", "ws") + path
    return connect(url, additional_headers=headers, max_queue=None, proxy=None)


def changed(fields, changes):
    grown = {name: fields[name] + more for name, more in changes.get("add", {}).items()}
    return fields | changes.get("set", {}) | grown


def after_update(state, update):
    """As docs/api.md tells a program to."""
    if update["type"] == "state":
        return update
    view = changed(state["view"], update.get("view", {}))
    return changed(state, update) | {"version": update["version"], "view": view}


class TableSocket:
    def __init__(self, club, table, query="", **headers):
        self.socket = socket_to(club, f"/api/tables/{table}/ws{query}", headers).__enter__()
        self.received, self.states = [], []
        self.state = None
        self.receive()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def receive(self):
        message = json.loads(self.socket.recv(timeout=30))
        self.received.append(message)
        if message["type"] in UPDATES:
            self.state = after_update(self.state, message)
            self.states.append(self.state)
        return message

    def until(self, condition):
        while not condition(self.state):
            self.receive()
        return self.state

    def send(self, message):
        """The server's one answer."""
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        while (answer := self.receive())["type"] in UPDATES:
            pass
        return answer

    def act(self, action, **fields):
        message = {"type": "act", "id": uuid.uuid4().hex, "version": self.state["version"]}
        return self.send({**message, "action": action, **fields})

    def take_turn(self):
        """Play as a sound bot would, and wait for the state that shows it."""
        answer = self.act(kozyr.Bot("normal").choose(self.state["view"]))
        assert answer["type"] == "ack", answer
        return self.until(lambda state: state["version"] >= answer["version"])

    def play_out(self):
        while not is_over(self.until(lambda state: is_over(state) or my_turn(state))):
            self.take_turn()
        return self.state


def is_over(state):
    return state["status"] in ("finished", "abandoned")


def my_turn(state):
    return bool(state["view"] and state["view"]["legal"])


def refusal(reply):
    """The status and code of a refusal, which must have the protocol's shape."""
    error = reply.json()["error"]
    assert error["message"]
    return reply.status_code, error["code"]


def sign_in(club, origin=None, **headers):
    """As a browser does: the reply, and the cookie to send from then on."""
    headers["Origin"] = origin or club.url
    reply = http.post(f"{club.url}/api/web/me", json={"name": "Ona"}, headers=headers)
    return reply, reply.raise_for_status().headers["set-cookie"].partition(";")[0]


@cache
def cookie_name(club):
    return sign_in(club)[1].partition("=")[0]


class Program:
    def __init__(self, club, name="Ona"):
        self.name = name
        self.club = club
        guest = http.post(f"{club.url}/api/guests", json={"name": name}).raise_for_status().json()
        self.id, self.token = guest["id"], guest["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def post(self, path, **body):
        return http.post(self.club.url + path, json=body, headers=self.headers)

    def get(self, path):
        return http.get(self.club.url + path, headers=self.headers)

    def create(self, game, seats, pace="instant", **fields):
        reply = self.post("/api/tables", game=game, seats=seats, pace=pace, **fields)
        assert reply.is_success, reply.text
        return reply.json()["id"]

    def join(self, table, **fields):
        return self.post(f"/api/tables/{table}/join", **fields).raise_for_status().json()["seat"]

    def connect(self, table, query=""):
        return TableSocket(self.club, table, query, **self.headers)

    def lobby(self):
        with socket_to(self.club, "/api/web/lobby", self.headers) as socket:
            return json.loads(socket.recv(timeout=30))["lines"]

    def web(self, table, call, **body):
        """One of the calls that our own client makes at a table."""
        return self.post(f"/api/web/tables/{table}/{call}", **body)

    def state(self, table):
        with self.connect(table) as socket:
            return socket.state

    def record(self, table):
        return self.get(f"/api/tables/{table}/record").raise_for_status().json()

    def at(self, club):
        """The same person, calling another node."""
        moved = copy.copy(self)
        moved.club = club
        return moved


def table_for_two(club, **fields):
    """A started table of Penki Kirčiai: its id, the person to act, and the other."""
    people = [Program(club, "Ona"), Program(club, "Jonas")]
    table = people[0].create("penki-kirciai", ["me", "open"], **fields)
    people[1].join(table)
    first = people[0].state(table)["view"]["to_act"]
    return table, people[first], people[1 - first]


def play_together(sockets):
    """Play a match to its end, with a socket for each person."""
    version = 0
    by_seat = {socket.state["you"]["seat"]: socket for socket in sockets}

    def awaits_a_person(state):
        to_act = state["view"] and state["view"]["to_act"]
        return state["version"] >= version and (is_over(state) or to_act in by_seat)

    while not is_over(state := sockets[0].until(awaits_a_person)):
        version = state["version"]
        mover = by_seat[state["view"]["to_act"]]
        mover.until(awaits_a_person)
        version = mover.take_turn()["version"]
    return [socket.until(is_over) for socket in sockets]
