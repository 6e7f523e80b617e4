"""Copying a frozen dataclass with changes, for the paths that every action takes."""

from typing import TypeVar

Frozen = TypeVar("Frozen")


def changed(original: Frozen, **fields: object) -> Frozen:
    """`dataclasses.replace`, without its checks, for a class that caches no property."""
    copy = object.__new__(type(original))
    # A new dictionary, since Python is slow to read from one that was filled in place.
    object.__setattr__(copy, "__dict__", original.__dict__ | fields)
    return copy
