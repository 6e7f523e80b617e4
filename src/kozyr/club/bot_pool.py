"""Where the club's bots think."""

from typing import NamedTuple

from kozyr.bots import Bot
from kozyr.rules.actions import Action
from kozyr.rules.shapes import View


class Choice(NamedTuple):
    action: Action
    level: str
    """The level that chose, which is a cheaper one when the one asked for could not in time."""


class BotPool:
    async def choose(self, level: str, seed: int, view: View, *, for_people: bool) -> Choice:
        """A bot's action. Tables that are not `for_people` give way to those that are."""
        return Choice(Bot(level, seed).choose(view), level)

    async def close(self) -> None:
        """Stop thinking."""
