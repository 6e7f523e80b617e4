"""The messages that a socket has sent, on their way to its one reader."""

import asyncio
from collections.abc import Callable


def _message(text: str) -> object:
    return {"type": "websocket.receive", "text": text}


class Inbox:
    """All that uvicorn uses of an `asyncio.Queue`, in a tenth of its memory, and a shortcut."""

    __slots__ = ("_arrival", "_messages", "_taken", "shortcut")

    def __init__(self) -> None:
        self.shortcut: Callable[[str], None] | None = None
        """Given a text in place of a sleeping reader, who sleeps on until `end_shortcut`."""
        self._taken = ""
        self._messages: list[object] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def clear(self) -> None:
        self._messages.clear()

    def put_nowait(self, message: object) -> None:
        self._messages.append(message)
        if not self._taken:
            self._wake_reader()

    def put_text(self, text: str) -> None:
        if not (self._arrival and self.shortcut) or self._taken:
            return self.put_nowait(_message(text))
        self._taken = text
        try:
            return self.shortcut(text)
        except Exception:
            self._taken = ""  # Or the reader would never learn that this has closed the socket.
            raise

    def end_shortcut(self, *, is_answered: bool) -> None:
        """A text that it has not answered goes to the reader after all, before any later one."""
        if not is_answered:
            self._messages.insert(0, _message(self._taken))
        self._taken = ""
        if self._messages:
            self._wake_reader()

    async def get(self) -> object:
        while not self._messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.pop(0)

    def _wake_reader(self) -> None:
        arrival, self._arrival = self._arrival, None
        if arrival and not arrival.done():
            arrival.set_result(None)
