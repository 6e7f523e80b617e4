"""A scripted person, who uses only the public API and does what its guide advises."""

import asyncio
import json
import time
from dataclasses import dataclass, field

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus

from tests.harness.programs import UPDATES, after_update, is_over, my_turn

BEFORE_RETRYING = 0.1
# A frozen node closes nothing, so only its silence tells.
PING_EVERY, PING_PATIENCE, CALL_PATIENCE = 0.5, 1.0, 1.5


@dataclass
class Match:
    """All that its people were told."""

    id: str
    commitment: str | None
    has_clock: bool
    acknowledged: list = field(default_factory=list)
    """The deal's number, the place among its actions, and the action."""
    version: int = 0
    moved_at: float | None = None
    record: dict | None = None


class Player:
    def __init__(self, traffic, whim):
        self._traffic = traffic
        self._whim = whim
        self._node = whim.choice(traffic.nodes)
        self.id, self.headers = None, {}

    async def call(self, method, path, unless=None, **body):
        """Until some node answers it. Any refusal but the one named `unless` is a failure."""
        while True:
            try:
                reply = await self._traffic.http.request(
                    method, self._node.url + path, json=body or None, headers=self.headers
                )
                if reply.is_success:
                    return reply.json() if reply.content else None
                if reply.status_code != 503:
                    assert reply.json()["error"]["code"] == unless, (path, reply.text)
                    return None
            except httpx.TransportError:
                pass
            await self._change_node()

    async def sign_in(self):
        guest = await self.call("POST", "/api/guests", name=f"Ona {self._whim.getrandbits(48)}")
        self.id, self.headers = guest["id"], {"Authorization": f"Bearer {guest['token']}"}

    async def play(self, match):
        self._match, self._state, self._unanswered, self._last_acked = match, None, None, None
        self._version = 0
        self._node = self._whim.choice(self._traffic.nodes)
        while not (self._state and is_over(self._state)) or self._unanswered:
            try:
                await self._visit()
            except InvalidStatus as refused:
                if refused.response.status_code != 503:
                    raise
            except (OSError, ConnectionClosed, InvalidHandshake):
                pass
            await self._change_node()

    async def _change_node(self):
        others = [node for node in self._traffic.nodes if node is not self._node]
        self._node = self._whim.choice(others or [self._node])
        await asyncio.sleep(BEFORE_RETRYING)

    async def _visit(self):
        query = self._whim.choice(["", "?updates=moves"])
        socket = await connect(
            f"ws://127.0.0.1:{self._node.port}/api/tables/{self._match.id}/ws{query}",
            additional_headers=self.headers,
            open_timeout=CALL_PATIENCE,
            ping_interval=PING_EVERY,
            ping_timeout=PING_PATIENCE,
            close_timeout=0.1,
            proxy=None,
        )
        self._traffic.connected[self._node] += 1
        try:
            await self._receive(socket)
            await self._repeat_last_acked(socket)
            await self._take_turns(socket)
        finally:
            self._traffic.connected[self._node] -= 1
            await socket.close()

    async def _take_turns(self, socket):
        while self._unanswered or not is_over(self._state):
            if self._unanswered:
                await self._get_answer(socket)
            elif my_turn(self._state) and self._state["version"] >= self._version:
                await asyncio.sleep(self._whim.uniform(0, 0.06))
                self._choose()
            else:
                await self._receive(socket)

    def _choose(self):
        view, version = self._state["view"], self._state["version"]
        action = self._whim.choice(view["legal"])
        message = {"type": "act", "id": f"at-{version}", "version": version, "action": action}
        self._unanswered = message, (self._state["deal_number"], len(view["actions"]), action)

    async def _get_answer(self, socket):
        message, place = self._unanswered
        answer = await self._ask(socket, message)
        if answer["type"] == "ack":
            self._match.acknowledged.append(place)
            self._last_acked = message, answer
            self._saw(answer["version"])
            self._traffic.counts["acknowledged"] += 1
        else:  # Only a clock can take a turn away.
            assert (answer["code"], self._match.has_clock) == ("stale_version", True), answer
            self._version = max(self._version, message["version"] + 1)
        self._unanswered = None

    async def _repeat_last_acked(self, socket):
        if self._last_acked:
            message, ack = self._last_acked
            assert await self._ask(socket, message) == ack
            self._traffic.counts["repeated"] += 1

    async def _ask(self, socket, message):
        while True:
            await socket.send(json.dumps(message))
            while (answer := await self._receive(socket))["type"] in UPDATES:
                pass
            if answer.get("code") != "unavailable":
                return answer
            self._traffic.counts["unavailable"] += 1
            await asyncio.sleep(BEFORE_RETRYING)

    async def _receive(self, socket):
        message = json.loads(await socket.recv())
        if message["type"] in UPDATES:
            assert message["version"] >= (self._state or message)["version"], "The log went back."
            self._state = after_update(self._state, message)
            self._saw(message["version"])
        return message

    def _saw(self, version):
        match, moment = self._match, time.monotonic()
        self._version = max(self._version, version)
        if version > match.version:
            if match.moved_at:
                self._traffic.note_pause(moment - match.moved_at)
            is_dealt = self._state["status"] != "waiting"
            match.version, match.moved_at = version, moment if is_dealt else None
