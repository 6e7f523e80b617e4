"""Copying a frozen dataclass with changes, for the paths that every action takes."""

from typing import TypeVar

Frozen = TypeVar("Frozen")


def changed(original: Frozen, **fields: object) -> Frozen:
    """`dataclasses.replace`, without its checks, for a class that caches no property."""
    copy = object.__new__(type(original))
    vars(copy).update(vars(original), **fields)
    return copy
