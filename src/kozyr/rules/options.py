"""House rules: each game lists its own as a dataclass, with the values that each may take."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any, Self, TypeAlias, TypeVar, cast

from kozyr.rules.errors import BadPosition, quoted

OptionValue: TypeAlias = bool | int | str
Value = TypeVar("Value", bool, int, str)


def option(default: Value, allowed: Sequence[Value]) -> Value:
    return field(default=default, metadata={"allowed": allowed})


def switch() -> bool:
    """A rule that is played unless it is turned off."""
    return option(True, (True, False))


def _describe(allowed: Sequence[OptionValue]) -> str:
    if isinstance(allowed, range):
        return f"a whole number from {allowed[0]} to {allowed[-1]}"
    return " or ".join(json.dumps(value) for value in allowed)


@dataclass(frozen=True)
class Options:
    target: int

    def __post_init__(self) -> None:
        for rule in fields(self):
            value, allowed = getattr(self, rule.name), rule.metadata["allowed"]
            # The type too, since Python takes True for 1 and 12.0 for 12.
            if type(value) is not type(rule.default) or value not in allowed:
                raise BadPosition(
                    f'The option "{rule.name}" must be {_describe(allowed)}, not {quoted(value)}.'
                )

    @classmethod
    def read(cls, given: dict[str, Any]) -> Self:
        known = [rule.name for rule in fields(cls)]
        for name in given:
            if name not in known:
                raise BadPosition(
                    f"There is no option {quoted(name)}. This game has: {', '.join(known)}."
                )
        if all(type(value) in (bool, int, str) for value in given.values()):
            return cast(Self, _shared(cast(Any, cls), **given))
        return cls(**given)

    def spelt_out(self) -> dict[str, OptionValue]:
        return dict(vars(self))


@lru_cache(256, typed=True)
def _shared(kind: type[Options], /, **given: Any) -> Options:
    """Every deal reads its options anew, and most tables have the same."""
    return kind(**given)
