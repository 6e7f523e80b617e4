"""Players who use only the public API."""

import json
import uuid

import httpx
from websockets.sync.client import connect

import kozyr


class TableSocket:
    def __init__(self, club, table, **headers):
        url = f"{club.url.replace('http', 'ws')}/api/tables/{table}/ws"
        self.socket = connect(url, additional_headers=headers, max_queue=None).__enter__()
        self.received = []
        self.state = self.receive()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def receive(self):
        message = json.loads(self.socket.recv(timeout=30))
        self.received.append(message)
        if message["type"] == "state":
            self.state = message
        return message

    def until(self, condition):
        while not condition(self.state):
            self.receive()
        return self.state

    def send(self, message):
        """The server's one answer."""
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        while (answer := self.receive())["type"] == "state":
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


class Program:
    def __init__(self, club, name="Ona"):
        self.club = club
        guest = httpx.post(f"{club.url}/api/guests", json={"name": name}).raise_for_status().json()
        self.id, self.token = guest["id"], guest["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def post(self, path, **body):
        return httpx.post(self.club.url + path, json=body, headers=self.headers)

    def get(self, path):
        return httpx.get(self.club.url + path, headers=self.headers)

    def create(self, game, seats, pace="instant", **fields):
        reply = self.post("/api/tables", game=game, seats=seats, pace=pace, **fields)
        assert reply.is_success, reply.text
        return reply.json()["id"]

    def join(self, table, **fields):
        return self.post(f"/api/tables/{table}/join", **fields).raise_for_status().json()["seat"]

    def connect(self, table):
        return TableSocket(self.club, table, **self.headers)
