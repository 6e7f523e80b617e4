"""What can be wrong with a position or an action."""

import reprlib
from collections.abc import Iterable
from typing import TypedDict


class Reason(TypedDict):
    """A rule in a player's words: `message` in English, `code` and `args` to translate it."""

    code: str
    args: dict[str, str | list[str]]
    message: str


def reason(code: str, message: str, **args: str | list[str]) -> Reason:
    return {"code": code, "args": args, "message": message}


def quoted(value: object) -> str:
    """Someone's input, cut short enough to stand in a message."""
    try:
        text = reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a number that long"
    # reprlib shortens each level of a nested list, but the levels multiply.
    return text if len(text) <= 60 else text[:57] + "..."


def listed(words: Iterable[str], last_joint: str = "and") -> str:
    """Within a sentence: "one, two and three"."""
    *others, last = words
    return f"{', '.join(others)} {last_joint} {last}" if others else last


class RulesError(ValueError):
    """The base of every error that the rules raise."""


class BadPosition(RulesError):
    """A position, view or option that cannot occur in the game."""


class IllegalAction(RulesError):
    """An action that the rules forbid. `index` is its place among the deal's actions."""

    def __init__(self, why: Reason, index: int | None = None) -> None:
        super().__init__(why, index)
        self.reason = why
        self.index = index

    def __str__(self) -> str:
        return self.reason["message"]


class UnreadableAction(IllegalAction):
    """Text that is neither a card nor a call."""
