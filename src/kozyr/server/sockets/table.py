"""A table's WebSocket: states go out, and each action gets one answer."""

import asyncio
import re
import time
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress

import msgspec
from fastapi import WebSocket, WebSocketDisconnect, status
from starlette.types import ASGIApp, Receive, Scope, Send

from kozyr.club.chat.rooms import room_of
from kozyr.club.live.live_table import LiveTable
from kozyr.club.live.state_encoder import Teller
from kozyr.club.refusal import Refusal
from kozyr.club.tasks import CoalescingTask
from kozyr.server.context import Context, address_of
from kozyr.server.errors import RateLimited, refusal_response, unavailable
from kozyr.server.outlet import Outlet
from kozyr.server.sockets.messages import (
    AckMessage,
    error_message,
    id_of,
    read_act,
    read_frame,
    well_formed_act,
)
from kozyr.store.errors import InDoubt, StoreError

_PATH = re.compile("/api/tables/([^/]+)/ws")

TIME_ACTION = "time_action"
"""In a socket's state: what to call with the seconds from reading each action to its ack."""


def _as_refusal(error: Refusal | StoreError) -> Refusal:
    return error if isinstance(error, Refusal) else unavailable()


class TableSocket:
    __slots__ = (
        "_act_id", "_address", "_context", "_ending", "_has_chat", "_heard_at", "_is_counted",
        "_live", "_outlet", "_paid_to", "_room", "_socket", "_telling_chat", "_telling_late",
        "_time_action", "person",
    )  # fmt: skip

    def __init__(self, socket: WebSocket, context: Context, live: LiveTable, person: str | None):
        self._socket = socket
        self._address = context.own_address(socket)
        self._outlet = Outlet.of(socket)
        self._context = context
        self._live = live
        self.person = person
        self._has_chat = "chat" in socket.query_params  # Only our own pages ask for it.
        self._room = ""
        self._time_action = socket.scope["state"].get(TIME_ACTION)
        self._act_id, self._heard_at = "", 0.0
        self._is_counted = False
        """The shortcut has counted the message in hand against the sender's limit."""
        self._ending: InDoubt | RateLimited | None = None
        self._paid_to = live.table.version
        self._telling_late = CoalescingTask(self._tell_late)
        self._telling_chat = CoalescingTask(self._tell_chat)

    async def serve(self) -> None:
        talk, live = self._context.club.chat, self._live
        self._outlet.queue.shortcut = self._act_at_once
        try:
            self._pay_for_entries()
            with (
                talk.listening(live.table.id, self._hear_chat) if self._has_chat else nullcontext(),
                live.watched_by(self),
            ):
                # In its own task, or each message would wake every middleware on the way to it.
                await asyncio.create_task(self._answer_all())
        except InDoubt:
            # Neither an ack nor an error would be true. The client will send the message again.
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(status.WS_1013_TRY_AGAIN_LATER)
        except RateLimited as refusal:
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(status.WS_1013_TRY_AGAIN_LATER, refusal.code)
        finally:
            self._outlet.queue.shortcut = None
            self._telling_late.close()
            self._telling_chat.close()

    async def _answer_all(self) -> None:
        outlet = self._outlet
        while (frame := await outlet.receive())["type"] == "websocket.receive":
            self._send(await self._answer(frame.get("text")))
            if outlet.has_more_to_read:
                await asyncio.sleep(0)  # Frames that came in one burst must not shut others out.
            if outlet.is_full:
                await outlet.room()
        if self._ending:
            raise self._ending

    def _end(self, cause: InDoubt | RateLimited) -> None:
        self._ending = cause
        self._outlet.hear_no_more(status.WS_1013_TRY_AGAIN_LATER)

    def _pay_for_entries(self) -> None:
        """A table that counts for nothing goes on only while its players are at it, so they pay."""
        table, paid_to = self._live.table, self._paid_to
        self._paid_to = table.version
        if not self._context.limits.enabled or table.seat_of(self.person) is None:
            return
        if not table.is_over and not table.must_be_played_out:
            self._context.count_writes(self.person, self._address, table.version - paid_to)

    def _act_at_once(self, text: str) -> None:
        """Waking a task for each action, and again for its commit, would cost a tenth more."""
        act = None if self._outlet.is_full else well_formed_act(text)
        if act is None:
            return self._after_acting(None)
        self._act_id, self._heard_at = act.id, time.perf_counter()
        try:
            self._count()
        except Refusal as refusal:
            return self._after_acting(refusal)
        self._is_counted = True
        return self._live.log.act_at_once(self.person, act, self._after_acting)

    def _after_acting(self, outcome: int | Exception | None) -> None:
        if isinstance(outcome, int):
            self._send(self._ack(outcome))
        elif isinstance(outcome, InDoubt):
            self._end(outcome)
        elif isinstance(outcome, (Refusal, StoreError)):
            self._send(error_message(self._act_id, _as_refusal(outcome)))
        else:
            return self._outlet.queue.end_shortcut(is_answered=False)
        self._is_counted = False
        return self._outlet.queue.end_shortcut(is_answered=True)

    def _send(self, answer: Mapping[str, object]) -> None:
        if self._live.will_tell and not self._outlet.is_full:
            self._outlet.hold(msgspec.json.encode(answer))
        else:
            self._outlet.write(msgspec.json.encode(answer))

    def hear(self, teller: Teller) -> Callable[[], None] | None:
        try:
            self._pay_for_entries()
        except RateLimited as refusal:
            self._end(refusal)
        if self._outlet.is_full:
            self._telling_late.ask()
            return None
        if self._has_chat and (room := room_of(self._live.table, self.person)) != self._room:
            self._room = room
            self._telling_chat.ask()
        return self._outlet.sending(teller.state_for(self.person))

    async def _tell_late(self) -> None:
        """Nothing queues for a slow reader: when it is ready, it gets the latest state."""
        await self._outlet.room()
        if send := self.hear(self._live.teller()):
            send()

    async def _tell_chat(self) -> None:
        await self._outlet.room()
        message = await self._context.club.chat.heard_by(self._live.table, self.person)
        self._outlet.write(msgspec.json.encode(message))

    def _hear_chat(self, room: bytes | None) -> None:
        # Even an unchanged list would tell the players that a spectator had spoken.
        if room is None or room.decode() == self._room:
            self._telling_chat.ask()

    def _count(self) -> None:
        self._context.limits.count("messages", self.person or address_of(self._socket))

    def _ack(self, version: int) -> AckMessage:
        if self._time_action:
            self._time_action(time.perf_counter() - self._heard_at)
        return {"type": "ack", "id": self._act_id, "version": version}

    async def _answer(self, text: str | None) -> Mapping[str, object]:
        fields, is_counted, self._is_counted = read_frame(text), self._is_counted, False
        try:
            if not is_counted:
                self._count()
            if fields.get("type") == "ping":  # Pages cannot see the protocol's own pings.
                return {"type": "pong"}
            act = read_act(fields)
            self._act_id, self._heard_at = act.id, time.perf_counter()
            return self._ack(await self._live.log.act(self.person, act))
        except InDoubt:
            raise
        except (Refusal, StoreError) as error:
            return error_message(id_of(fields), _as_refusal(error))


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
            return await socket.send_denial_response(refusal_response(_as_refusal(error)))
        await socket.accept()
        return await TableSocket(socket, context, live, person.id if person else None).serve()
