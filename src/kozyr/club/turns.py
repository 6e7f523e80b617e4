"""Taking turns, in the order of asking."""

import asyncio


class Turns:
    """An `asyncio.Lock` that a callback can take too: when it is free, by setting `is_taken`."""

    __slots__ = ("_waiting", "is_taken")

    def __init__(self) -> None:
        self.is_taken = False
        self._waiting: tuple[asyncio.Future[None], ...] = ()

    def pass_on(self) -> None:
        while self._waiting:
            turn, self._waiting = self._waiting[0], self._waiting[1:]
            if not turn.cancelled():
                return turn.set_result(None)
        self.is_taken = False
        return None

    async def __aenter__(self) -> None:
        if not self.is_taken:
            self.is_taken = True
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting += (turn,)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # The turn had just come.
                self.pass_on()
            raise

    async def __aexit__(self, *_: object) -> None:
        self.pass_on()
