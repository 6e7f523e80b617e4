"""The same random play at boardgame.io, in Socket.IO's wire format."""

import asyncio
import random
from contextlib import AsyncExitStack
from typing import Any

import msgspec

from benchmarks.load.client import Client, Socket
from benchmarks.load.tables import SEATS
from benchmarks.load.tally import Stopwatch, Tally

_PING, _PONG, _CONNECT, _EVENT = "2", "3", "40/kozel,", "42/kozel,"


class _Cards(msgspec.Struct):
    legal: list[str]


class _Course(msgspec.Struct):
    gameover: Any = None


class _State(msgspec.Struct):
    cards: _Cards = msgspec.field(name="G")
    course: _Course = msgspec.field(name="ctx")
    version: int = msgspec.field(name="_stateID")


class _Sync(msgspec.Struct):
    state: _State


_read_update = msgspec.json.Decoder(tuple[str, str, _State, msgspec.Raw]).decode
_read_sync = msgspec.json.Decoder(tuple[str, str, _Sync]).decode


def _state_in(text: str) -> _State | None:
    event = text.removeprefix(_EVENT)
    if event.startswith('["update"'):
        return _read_update(event)[2]
    return _read_sync(event)[2].state if event.startswith('["sync"') else None


async def _emit(socket: Socket, *event: object) -> None:
    await socket.send_str(_EVENT + msgspec.json.encode(event).decode())


async def _sync(socket: Socket, match: str, seat: int, secret: str) -> None:
    await socket.receive()
    await socket.send_str(_CONNECT)
    await socket.receive()
    await _emit(socket, "sync", match, str(seat), secret, SEATS)


async def _sit(socket: Socket, match: str, seat: int, secret: str, stopwatch: Stopwatch) -> None:
    async for frame in socket:
        if frame.data == _PING:
            await socket.send_str(_PONG)
        if (state := _state_in(frame.data)) is None:
            continue
        stopwatch.seen(seat, state.version)
        if state.course.gameover:
            return
        if state.cards.legal:
            await stopwatch.tally.may_play.wait()
            card = random.choice(state.cards.legal)
            play = {"type": "play", "args": [card], "playerID": str(seat), "credentials": secret}
            stopwatch.sent(state.version)
            move = {"type": "MAKE_MOVE", "payload": play}
            await _emit(socket, "update", move, state.version, match, str(seat))
    raise RuntimeError("The peer closed a table's socket.")


async def _match(client: Client, tally: Tally) -> None:
    match = (await client.post("/games/kozel/create", {"numPlayers": SEATS}))["matchID"]
    stopwatch, seated = Stopwatch(tally, SEATS), []
    async with AsyncExitStack() as held:
        for seat in range(SEATS):
            joined = await client.post(f"/games/kozel/{match}/join", {"playerName": "Guest"})
            opening = client.socket("/socket.io/?EIO=4&transport=websocket")
            socket = await held.enter_async_context(opening)
            await _sync(socket, match, seat, joined["playerCredentials"])
            seated.append((socket, joined["playerCredentials"]))
        async with asyncio.TaskGroup() as seats:
            for seat, (socket, secret) in enumerate(seated):
                seats.create_task(_sit(socket, match, seat, secret, stopwatch))
    tally.matches += 1


async def programs(client: Client, tally: Tally) -> None:
    while True:
        await _match(client, tally)
