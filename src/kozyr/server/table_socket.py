"""A table's WebSocket: states go out, and each action gets one answer."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from kozyr.club.chores import Chore
from kozyr.club.live_table import LiveTable, Watcher
from kozyr.club.playing import Act
from kozyr.club.refusal import Refusal
from kozyr.club.states import Teller
from kozyr.club.table_talk import room_of
from kozyr.server.context import Context, TheContext, address_of
from kozyr.server.errors import refusal_response, unavailable
from kozyr.server.messages import AckMessage, error_message, id_of, read_act, read_frame
from kozyr.server.outlet import Outlet
from kozyr.store.errors import InDoubt, StoreError

router = APIRouter()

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
        with ExitStack() as held:
            held.callback(self._telling_late.close)
            held.callback(self._telling_chat.close)
            if self._has_chat:
                talk = self._context.club.talk
                held.enter_context(talk.listening(self._live.table.id, self._hear_chat))
            held.enter_context(self._live.watched_by(Watcher(self._person, self._tell)))
            try:
                await self._answer_all()
            except InDoubt:
                # Neither an ack nor an error would be true. The client will send the message again.
                with suppress(WebSocketDisconnect, RuntimeError):
                    await self._socket.close(status.WS_1013_TRY_AGAIN_LATER)

    async def _answer_all(self) -> None:
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            self._outlet.write_soon(msgspec.json.encode(await self._answer(frame.get("text"))))
            if self._outlet.has_more_to_read:
                await asyncio.sleep(0)  # Frames that came in one burst must not shut others out.
            if self._outlet.is_full:
                await self._outlet.room()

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


@router.websocket("/api/tables/{table_id}/ws")
async def table_socket(socket: WebSocket, table_id: str, context: TheContext) -> None:
    try:
        person = await context.identify(socket)
        live = await context.club.table(table_id)
    except (Refusal, StoreError) as error:
        refusal = error if isinstance(error, Refusal) else unavailable()
        await socket.send_denial_response(refusal_response(refusal))
        return
    await socket.accept()
    await TableSocket(socket, context, live, person.id if person else None).serve()
