"""What can be wrong with a record: in English for a terminal, and as a code for a page."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

from kozyr.rules.errors import Reason, RulesError

# Each has words in web/src/locales/*/study/faults.ftl.
Fault: TypeAlias = Literal[
    "not_a_record",
    "too_large",
    "bad_encoding",
    "cut_short",
    "bad_json",
    "too_deep",
    "unknown_format",
    "no_deals",
    "too_many_deals",
    "bad_players",
    "unknown_game",
    "bad_options",
    "bad_hands",
    "bad_dealer",
    "bad_scores",
    "bad_deal",
    "other_table",
    "unfinished_deal",
    "illegal_action",
]


class BadRecord(Exception):
    """The message says what is wrong and where."""


class BrokenRecord(BadRecord):
    """It cannot be read. `deal` and `action` count from 1, and `reason` is the rule broken."""

    def __init__(
        self,
        fault: Fault,
        message: str,
        deal: int | None = None,
        action: int | None = None,
        reason: Reason | None = None,
        **args: int,
    ) -> None:
        place = f"Deal {deal}, action {action}: " if action else f"Deal {deal}: " if deal else ""
        super().__init__(place + message)
        self._parts = {
            "fault": fault,
            "args": args,
            "deal": deal,
            "action": action,
            "reason": reason,
        }

    def told(self) -> dict[str, object]:
        return {"message": str(self), **self._parts}


@contextmanager
def refused_as(fault: Fault, deal: int | None = None) -> Iterator[None]:
    """The rules' readers have words for a programmer, and no code."""
    try:
        yield
    except RulesError as error:
        raise BrokenRecord(fault, str(error), deal) from None
