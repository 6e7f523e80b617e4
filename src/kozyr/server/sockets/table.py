"""A table's WebSocket: states go out, and each action gets one answer."""

import asyncio
import time
from contextlib import ExitStack, suppress
from typing import Any

from fastapi import APIRouter, WebSocket

from kozyr.club.chat.rooms import room_of
from kozyr.club.live.live_table import LiveTable, Watcher
from kozyr.club.refusal import Refusal
from kozyr.club.table.messages import State
from kozyr.club.table.updates import update_between
from kozyr.server.context import Context, TheContext, address_of
from kozyr.server.errors import RateLimited, as_refusal
from kozyr.server.sockets.connection import Connection
from kozyr.server.sockets.messages import AckMessage, error_message, id_of, read_act, read_frame
from kozyr.store.errors import InDoubt, StoreError

router = APIRouter()

TIME_ACTION = "time_action"
"""In a socket's state: what to call with the seconds from reading each action to its ack."""


@router.websocket("/api/tables/{table_id}/ws")
async def table_socket(socket: WebSocket, table_id: str, context: TheContext) -> None:
    person = await context.identify(socket)
    live = await context.club.table(table_id)
    await socket.accept()
    await TableSocket(socket, context, live, person.id if person else None).serve()


class TableSocket:
    def __init__(self, socket: WebSocket, context: Context, live: LiveTable, person: str | None):
        self._connection = Connection(socket)
        self._context = context
        self._live = live
        self._person = person
        self._sender = person or address_of(socket)
        self._address = context.own_address(socket)
        self._wants_moves = socket.query_params.get("updates") == "moves"
        self._wants_chat = "chat" in socket.query_params  # Only our own pages ask for it.
        self._time_action = socket.scope.get("state", {}).get(TIME_ACTION)
        self._paid_to = live.table.version
        self._room = ""
        self._has_chat_news = asyncio.Event()

    async def serve(self) -> None:
        try:
            self._pay_for_entries()  # Before its coming can wake the table.
            with self._following_the_table():
                async for text in self._connection.texts():
                    await self._connection.send(await self._answer(read_frame(text)))
        except RateLimited as refusal:
            await self._connection.close(refusal.code)
        except InDoubt:
            # Neither an ack nor an error would be true. The client will send the message again.
            await self._connection.close()

    def _following_the_table(self) -> ExitStack:
        with ExitStack() as held:
            watcher = held.enter_context(self._live.watched_by(self._person))
            held.enter_context(self._connection.pushing(self._push_states(watcher)))
            if self._wants_chat:
                chat = self._context.club.chat
                held.enter_context(chat.listening(self._live.table.id, self._hear_chat))
                held.enter_context(self._connection.pushing(self._push_chat()))
            return held.pop_all()

    async def _answer(self, fields: dict[str, Any]) -> object:
        try:
            self._context.limits.count("messages", self._sender)
            if fields.get("type") == "ping":  # Pages cannot see the protocol's own pings.
                return {"type": "pong"}
            return await self._act(fields)
        except InDoubt:
            raise
        except (Refusal, StoreError) as error:
            return error_message(id_of(fields), as_refusal(error))

    async def _act(self, fields: dict[str, Any]) -> AckMessage:
        act, heard_at = read_act(fields), time.perf_counter()
        version = await self._live.log.act(self._person, act)
        if self._time_action:
            self._time_action(time.perf_counter() - heard_at)
        return {"type": "ack", "id": act.id, "version": version}

    async def _push_states(self, watcher: Watcher) -> None:
        """Nothing queues for a slow reader: when it is ready, it gets the latest state."""
        sent: State | None = None
        while await watcher.has_news.wait():
            watcher.has_news.clear()
            self._pay_for_entries()
            state = self._live.state_for(self._person)
            await self._connection.send(update_between(sent, state) if sent else state)
            sent = state if self._wants_moves else None
            if self._wants_chat and (room := room_of(self._live.table, self._person)) != self._room:
                self._room = room
                self._has_chat_news.set()

    def _pay_for_entries(self) -> None:
        """A table that counts for nothing goes on only while its players are at it, so they pay."""
        table, paid_to = self._live.table, self._paid_to
        self._paid_to = table.version
        if not self._context.limits.enabled or table.seat_of(self._person) is None:
            return
        if not table.is_over and not table.must_be_played_out:
            self._context.count_writes(self._person, self._address, table.version - paid_to)

    async def _push_chat(self) -> None:
        while await self._has_chat_news.wait():
            self._has_chat_news.clear()
            with suppress(StoreError):  # The play matters more, and the next line brings them all.
                chat = await self._context.club.chat.heard_by(self._live.table, self._person)
                await self._connection.send(chat)

    def _hear_chat(self, room: bytes | None) -> None:
        # Even an unchanged list would tell the players that a spectator had spoken.
        if room is None or room.decode() == self._room:
            self._has_chat_news.set()
