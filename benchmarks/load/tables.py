"""Playing Kozel at the club, with random legal actions: as a program does, and as people do."""

import asyncio
import random
import secrets
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import count

import msgspec

from benchmarks.load.client import Client, Socket, heard_by_a_page
from benchmarks.load.tally import Stopwatch, Tally

SEATS = 4
ID_BYTES = 4
"""Random ones, which start the ids of a seat's actions. A count follows, as on a page."""
ACTIONS_A_MATCH = 170
"""About so many, with random play."""
THINKING = (0.4, 3.1)
"""Seconds. With the pauses between deals, a table then has an action every two."""
_PUBLIC_TABLE = {
    "game": "kozel",
    "options": {},
    "others": ["open"] * (SEATS - 1),
    "turn_seconds": 20,
    "reserve_seconds": 40,
    "public": True,
    "rated": True,
}


class _Fields(msgspec.Struct):
    """Those of a state, or of its view, that a player here looks at. None has not changed."""

    status: str | None = None
    pause_ms: int | None = None
    legal: list[str] | None = None
    phase: str | None = None


class _Changes(_Fields):
    set: _Fields | None = None
    add: _Fields | None = None


class _Message(_Changes):
    type: str = ""
    version: int = 0
    view: _Changes | None = None
    message: str = ""


_read_message = msgspec.json.Decoder(_Message).decode


@dataclass
class _Seen:
    status: str = ""
    pause_ms: int = 0
    legal: list[str] = field(default_factory=list)
    phase: str = ""

    def update(self, changes: _Changes) -> None:
        """From a state or a move."""
        for name in _Fields.__struct_fields__:
            if (value := getattr(changes.set or changes, name)) is not None:
                setattr(self, name, value)
        if changes.add and changes.add.legal:
            self.legal = self.legal + changes.add.legal


@dataclass
class Pace:
    """How long one table's players take."""

    tally: Tally
    thinking: tuple[float, float] = (0, 0)
    head_start: int = 0
    """Actions played in a hurry, so that tables that open together are not in step."""

    def seconds_for(self, state: _Seen) -> float:
        if self.head_start:
            self.head_start -= 1
            self.tally.settled += not self.head_start
            return random.uniform(0, self.thinking[1] / 10)
        # A page passes by itself when the sorting pause ends.
        is_card = state.phase == "play"
        return state.pause_ms / 1000 + (random.uniform(*self.thinking) if is_card else 0)


async def _sit(socket: Socket, seat: int, pace: Pace, stopwatch: Stopwatch, as_page: bool) -> None:
    acted_at, state = 0, _Seen()
    names = map(f"{secrets.token_hex(ID_BYTES)}{{}}".format, count())
    async for frame in heard_by_a_page(socket) if as_page else socket:
        message = _read_message(frame.data)
        pace.tally.bytes_received += len(frame.data.encode())
        if message.type == "error":
            raise RuntimeError(f"The club refused an action: {message.message}")
        if message.type not in ("state", "move"):
            continue
        for changes in filter(None, (message, message.view)):
            state.update(changes)
        stopwatch.seen(seat, message.version)
        if state.status == "finished":
            return
        if state.legal and message.version > acted_at:
            if seconds := pace.seconds_for(state):
                await asyncio.sleep(seconds)
            await pace.tally.may_play.wait()
            acted_at, action = message.version, random.choice(state.legal)
            stopwatch.sent(acted_at)
            name = next(names)
            await socket.send_str(
                f'{{"type":"act","id":"{name}","version":{acted_at},"action":"{action}"}}'
            )
    raise RuntimeError(f"The club closed a table's socket, with code {socket.close_code}.")


async def _play(sockets: Sequence[Socket], pace: Pace) -> None:
    stopwatch = Stopwatch(pace.tally, len(sockets))
    async with asyncio.TaskGroup() as seats:
        for seat, socket in enumerate(sockets):
            seats.create_task(_sit(socket, seat, pace, stopwatch, as_page=False))
    pace.tally.matches += 1


async def _join(client: Client, table: str, token: str) -> None:
    await client.post(f"/api/tables/{table}/join", {"entropy": secrets.token_hex(16)}, token)


async def guests(client: Client, wanted: int = SEATS) -> list[str]:
    return [await client.guest() for _ in range(wanted)]


async def match_of_programs(
    client: Client, tokens: Sequence[str], pace: Pace, bot: str = "", speed: str = "instant"
) -> str:
    """At a link-only table, whose id it gives. Bots take the seats that are left."""
    seats = ["open"] * len(tokens) + [f"bot:{bot}"] * (SEATS - len(tokens))
    wishes = {"game": "kozel", "seats": seats, "pace": speed}
    table, sockets = (await client.post("/api/tables", wishes, tokens[0]))["id"], []
    async with AsyncExitStack() as held:
        for token in tokens:
            await _join(client, table, token)
        for token in tokens:
            opening = client.socket(f"/api/tables/{table}/ws?updates=moves", token)
            sockets.append(await held.enter_async_context(opening))
        await _play(sockets, pace)
    return str(table)


async def match_of_people(client: Client, tokens: Sequence[str], pace: Pace) -> str:
    """At a public, rated table with clocks, by the calls that the table's page makes."""
    table = (await client.post("/api/web/tables", _PUBLIC_TABLE, tokens[0]))["id"]
    stopwatch = Stopwatch(pace.tally, len(tokens))
    async with AsyncExitStack() as held:
        async with asyncio.TaskGroup() as seats:
            for seat, token in enumerate(tokens):
                await client.get(f"/api/web/tables/{table}", token)
                opening = client.socket(f"/api/tables/{table}/ws?chat&updates=moves", token)
                socket = await held.enter_async_context(opening)
                seats.create_task(_sit(socket, seat, pace, stopwatch, as_page=True))
                await _join(client, table, token)
            await client.post(f"/api/web/tables/{table}/chat", {"phrase": "good-luck"}, tokens[0])
        pace.tally.matches += 1
        for token in tokens:
            await client.get(f"/api/web/tables/{table}/ratings", token)
    return str(table)


async def programs(client: Client, tally: Tally) -> None:
    """One table's worth, who play match after match as fast as they are answered."""
    tokens = await guests(client)
    while True:
        await match_of_programs(client, tokens, Pace(tally))


async def people(client: Client, tally: Tally, arrive_in: float) -> None:
    await asyncio.sleep(arrive_in)
    tokens, pace = await guests(client), Pace(tally, THINKING, random.randint(1, ACTIONS_A_MATCH))
    while True:
        await match_of_people(client, tokens, pace)
