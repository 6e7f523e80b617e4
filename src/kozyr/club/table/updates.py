"""What `?updates=moves` sends in place of a state: how it differs from the one sent before.

Both are states of one viewer, so their difference can tell that viewer nothing more.
"""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict, cast

from kozyr.club.table.messages import State


class Changes(TypedDict):
    set: NotRequired[dict[str, Any]]
    """Fields with their new values."""
    add: NotRequired[dict[str, list[Any]]]
    """Lists with what has joined their ends."""


class MoveMessage(Changes):
    type: Literal["move"]
    version: int
    view: NotRequired[Changes]


def _has_grown(old: object, new: object) -> bool:
    return isinstance(old, list) and isinstance(new, list) and new[: len(old)] == old


def _changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> Changes:
    changes: Changes = {}
    for name, value in new.items():
        before = old[name]
        if value is before or value == before:
            continue
        if _has_grown(before, value):
            changes.setdefault("add", {})[name] = value[len(before) :]
        else:
            changes.setdefault("set", {})[name] = value
    return changes


def update_between(old: State, new: State) -> State | MoveMessage:
    """The whole state at each new deal, and wherever the two views have other fields."""
    before, view = old["view"], new["view"]
    is_same_deal = old["deal_number"] == new["deal_number"]
    if not (before and view and is_same_deal and before.keys() == view.keys()):
        return new
    apart = {"version": old["version"], "view": before}
    move: dict[str, object] = {"type": "move", "version": new["version"]}
    move |= _changes(old, {**new, **apart})
    if changes := _changes(before, view):
        move["view"] = changes
    return cast(MoveMessage, move)
