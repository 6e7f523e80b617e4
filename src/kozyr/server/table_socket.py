"""A table's WebSocket: states go out, and each action gets one answer."""

import asyncio
import re
import time
from collections.abc import Mapping
from contextlib import nullcontext, suppress

import msgspec
from fastapi import WebSocket, WebSocketDisconnect, status
from starlette.types import ASGIApp, Receive, Scope, Send

from kozyr.club.chores import Chore
from kozyr.club.live_table import LiveTable, Watcher
from kozyr.club.playing import Act
from kozyr.club.refusal import Refusal
from kozyr.club.table_talk import room_of
from kozyr.club.teller import Teller
from kozyr.server.context import Context, address_of
from kozyr.server.errors import refusal_response, unavailable
from kozyr.server.messages import AckMessage, error_message, id_of, read_act, read_frame
from kozyr.server.outlet import Outlet
from kozyr.store.errors import InDoubt, StoreError

_PATH = re.compile("/api/tables/([^/]+)/ws")

TIME_ACTION = "time_action"
"""In a socket's state: what to call with the seconds from reading each action to its ack."""


class TableSocket:
    def __init__(self, socket: WebSocket, context: Context, live: LiveTable, person: str | None):
        self._socket = socket
        self._outlet = Outlet.of(socket)
        self._context = context
        self._live = live
        self._person = person
        self._has_chat = "chat" in socket.query_params  # Only our own pages ask for it.
        self._room = ""
        self._time_action = socket.scope["state"].get(TIME_ACTION)
        self._telling_late = Chore(self._tell_late)
        self._telling_chat = Chore(self._tell_chat)

    async def serve(self) -> None:
        talk, live = self._context.club.talk, self._live
        try:
            with (
                talk.listening(live.table.id, self._hear_chat) if self._has_chat else nullcontext(),
                live.watched_by(Watcher(self._person, self._tell)),
            ):
                # In its own task, or each message would wake every middleware on the way to it.
                await asyncio.create_task(self._answer_all())
        except InDoubt:
            # Neither an ack nor an error would be true. The client will send the message again.
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(status.WS_1013_TRY_AGAIN_LATER)
        finally:
            self._telling_late.close()
            self._telling_chat.close()

    async def _answer_all(self) -> None:
        outlet = self._outlet
        while (frame := await outlet.receive())["type"] == "websocket.receive":
            answer = msgspec.json.encode(await self._answer(frame.get("text")))
            if self._live.will_tell and not outlet.is_full:
                outlet.hold(answer)
            else:
                outlet.write(answer)
            if outlet.has_more_to_read:
                await asyncio.sleep(0)  # Frames that came in one burst must not shut others out.
            if outlet.is_full:
                await outlet.room()

    def _tell(self, teller: Teller) -> None:
        if self._outlet.is_full:
            return self._telling_late.ask()
        self._outlet.write(teller.state_for(self._person))
        if self._has_chat and (room := room_of(self._live.table, self._person)) != self._room:
            self._room = room
            self._telling_chat.ask()
        return None

    async def _tell_late(self) -> None:
        """Nothing queues for a slow reader: when it is ready, it gets the latest state."""
        await self._outlet.room()
        self._tell(self._live.teller())

    async def _tell_chat(self) -> None:
        await self._outlet.room()
        message = await self._context.club.talk.heard_by(self._live.table, self._person)
        self._outlet.write(msgspec.json.encode(message))

    def _hear_chat(self, room: bytes | None) -> None:
        # Even an unchanged list would tell the players that a spectator had spoken.
        if room is None or room.decode() == self._room:
            self._telling_chat.ask()

    async def _acknowledge(self, act: Act) -> AckMessage:
        heard_at, version = time.perf_counter(), await self._live.log.act(self._person, act)
        if self._time_action:
            self._time_action(time.perf_counter() - heard_at)
        return {"type": "ack", "id": act.id, "version": version}

    async def _answer(self, text: str | None) -> Mapping[str, object]:
        fields, person = read_frame(text), self._person
        try:
            self._context.limits.count("messages", person or address_of(self._socket))
            if fields.get("type") == "ping":  # Pages cannot see the protocol's own pings.
                return {"type": "pong"}
            return await self._acknowledge(read_act(fields))
        except Refusal as refusal:
            return error_message(id_of(fields), refusal)
        except InDoubt:
            raise
        except StoreError:
            return error_message(id_of(fields), unavailable())


class TableSockets:
    """A middleware and not a route, for whose layers each open socket would hold 12 KB."""

    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app = app
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket" or not (wanted := _PATH.fullmatch(scope["path"])):
            return await self._app(scope, receive, send)
        socket, context = WebSocket(scope, receive, send), self._context
        try:
            person = await context.identify(socket)
            live = await context.club.table(wanted[1])
        except (Refusal, StoreError) as error:
            refusal = error if isinstance(error, Refusal) else unavailable()
            return await socket.send_denial_response(refusal_response(refusal))
        await socket.accept()
        return await TableSocket(socket, context, live, person.id if person else None).serve()
