"""Chat. Players and spectators each have a room of their own, and neither hears the other."""

import secrets
import unicodedata
from contextlib import AbstractContextManager
from typing import Literal, TypedDict

from kozyr.club.people.rights import check_may_publish, check_not_muted
from kozyr.club.refusal import Refusal
from kozyr.club.table.state import Table
from kozyr.store.chat import Chat, Said
from kozyr.store.clock import Clock
from kozyr.store.engine.bus import Bus, Hear
from kozyr.store.people import Person

LONGEST_LINE = 200
LINES_SHOWN = 50

# Stored by these names. None of them can say anything about a card.
Phrase = Literal[
    "hello", "good-luck", "well-played", "thanks", "oops", "one-moment", "good-game", "goodbye",
    "smile", "laugh", "sad", "thumbs-up",
]  # fmt: skip


class ChatLine(TypedDict):
    id: str
    person: str
    name: str
    text: str
    is_phrase: bool


class ChatMessage(TypedDict):
    """The latest lines of the viewer's room, oldest first."""

    type: Literal["chat"]
    lines: list[ChatLine]


def room_of(table: Table, person: str | None) -> str:
    return "watchers" if table.seat_of(person) is None else "players"


def _tidied(typed: str) -> str:
    text = " ".join(typed.split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise Refusal("bad_chat", "A message may not hold control characters.")
    if not 0 < len(text) <= LONGEST_LINE:
        raise Refusal("bad_chat", f"A message needs 1 to {LONGEST_LINE} characters.")
    return text


class ChatRooms:
    def __init__(self, chat: Chat, clock: Clock) -> None:
        self._clock = clock
        self._chat = chat

    async def add(
        self, place: str, room: str, person: Person, words: str, *, is_phrase: bool
    ) -> None:
        (check_not_muted if is_phrase else check_may_publish)(person, self._clock.now())
        await self._chat.add(
            place,
            Said(
                secrets.token_hex(8), person.id, room, is_phrase, _tidied(words), self._clock.now()
            ),
        )

    async def lines(self, place: str, room: str, reader: str | None) -> list[ChatLine]:
        return [
            {
                "id": said.id,
                "person": said.person_id,
                "name": name,
                "text": said.text,
                "is_phrase": said.is_phrase,
            }
            for said, name in await self._chat.latest(place, room, reader, LINES_SHOWN)
        ]


class TableChat:
    def __init__(self, rooms: ChatRooms, bus: Bus) -> None:
        self._rooms = rooms
        self._bus = bus

    async def say(self, table: Table, person: Person, words: str, *, is_phrase: bool) -> None:
        if not table.may_watch(person.id):
            raise Refusal("not_seated", "This table has no spectators.")
        if not is_phrase and table.allows_phrases_only(person.id):
            raise Refusal(
                "phrases_only",
                "While cards that count are in play, only the quick phrases may be used.",
            )
        room = room_of(table, person.id)
        await self._rooms.add(table.id, room, person, words, is_phrase=is_phrase)
        self._bus.publish(f"chat:{table.id}", room.encode())

    def listening(self, table_id: str, hear: Hear) -> AbstractContextManager[None]:
        return self._bus.listening(f"chat:{table_id}", hear)

    async def heard_by(self, table: Table, person: str | None) -> ChatMessage:
        lines = await self._rooms.lines(table.id, room_of(table, person), person)
        seated = {seat.person: seat.shown_name for seat in table.seats}
        for line in lines:  # A new name could spell out a hand.
            line["name"] = seated.get(line["person"], line["name"])
        return {"type": "chat", "lines": lines if table.may_watch(person) else []}
