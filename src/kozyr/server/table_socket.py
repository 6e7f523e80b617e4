"""A table's WebSocket: states go out, and each action gets one answer."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from kozyr.club.live_table import LiveTable, Watcher
from kozyr.club.refusal import Refusal
from kozyr.club.table_talk import room_of
from kozyr.server.context import Context, TheContext, address_of
from kozyr.server.errors import refusal_response, unavailable
from kozyr.server.messages import AckMessage, error_message, id_of, read_act, read_frame
from kozyr.store.errors import InDoubt, StoreError

router = APIRouter()


class TableSocket:
    def __init__(self, socket: WebSocket, context: Context, live: LiveTable, watcher: Watcher):
        self._socket = socket
        self._context = context
        self._live = live
        self._watcher = watcher
        # Held while an action is handled, so that its ack goes out before the state it causes.
        self._speaking = asyncio.Lock()
        self._room = ""
        self._said = asyncio.Event()

    async def serve(self) -> None:
        await self._send_state()
        pushing = [asyncio.create_task(self._push_states())]
        if "chat" in self._socket.query_params:  # Only our own pages ask for it.
            pushing.append(asyncio.create_task(self._push_chat()))
        try:
            while (frame := await self._socket.receive())["type"] == "websocket.receive":
                async with self._speaking:
                    await self._send(await self._answer(frame.get("text")))
                await asyncio.sleep(0)  # Frames that came in one burst must not shut others out.
        except InDoubt:
            # Neither an ack nor an error would be true. The client will send the message again.
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(status.WS_1013_TRY_AGAIN_LATER)
        finally:
            for task in pushing:
                task.cancel()

    async def _push_states(self) -> None:
        """Nothing queues for a slow reader: when it is ready, it gets the latest state."""
        while await self._watcher.changed.wait():
            async with self._speaking:
                await self._send_state()

    async def _push_chat(self) -> None:
        talk, person, said = self._context.club.talk, self._watcher.person, self._said
        with talk.listening(self._live.table.id, self._hear_chat):
            while await said.wait():
                said.clear()
                with suppress(StoreError):
                    message = await talk.heard_by(self._live.table, person)
                    async with self._speaking:
                        await self._send(message)

    def _hear_chat(self, room: bytes | None) -> None:
        # Even an unchanged list would tell the players that a spectator had spoken.
        if room is None or room.decode() == self._room:
            self._said.set()

    async def _send_state(self) -> None:
        self._watcher.changed.clear()
        if (room := room_of(self._live.table, self._watcher.person)) != self._room:
            self._room = room
            self._said.set()
        await self._send(self._live.state_for(self._watcher.person))

    async def _send(self, message: Mapping[str, object]) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # Closed: `serve` is about to hear so.
            await self._socket.send_text(msgspec.json.encode(message).decode())

    async def _answer(self, text: str | None) -> Mapping[str, object]:
        fields, person = read_frame(text), self._watcher.person
        try:
            self._context.limits.count("messages", person or address_of(self._socket))
            if fields.get("type") == "ping":  # Pages cannot see the protocol's own pings.
                return {"type": "pong"}
            act = read_act(fields)
            return AckMessage(type="ack", id=act.id, version=await self._live.log.act(person, act))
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
    with live.watched_by(person.id if person else None) as watcher:
        await TableSocket(socket, context, live, watcher).serve()
