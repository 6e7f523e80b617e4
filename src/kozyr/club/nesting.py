"""Reading JSON that somebody has sent, which may be nested too deeply for what handles it next."""

import json
from typing import Any

DEEPEST_NESTING = 16


class TooDeep(Exception):
    pass


def nesting_of(value: object) -> int:
    depth, level = 0, [value]
    while nests := [each for each in level if isinstance(each, list | dict)]:
        depth += 1
        level = [
            part for each in nests for part in (each.values() if isinstance(each, dict) else each)
        ]
    return depth


def shallow_json(saved: bytes) -> Any:
    """In any UTF. Raises `TooDeep`, and what `json.loads` does."""
    try:
        value = json.loads(saved)
    except RecursionError:
        raise TooDeep from None
    if nesting_of(value) > DEEPEST_NESTING:
        raise TooDeep
    return value
