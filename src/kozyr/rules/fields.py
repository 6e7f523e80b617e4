"""Readers for the fields of a position or view, each naming the cause when it refuses."""

from collections.abc import Iterable, Mapping
from typing import Any

from kozyr.rules.cards import Card, Hand, parse_card, show_card
from kozyr.rules.errors import BadPosition, RulesError, quoted


def required(fields: Mapping[str, Any], name: str) -> Any:
    if fields.get(name) is None:
        raise BadPosition(f'"{name}" is missing.')
    return fields[name]


def optional(fields: Mapping[str, Any], name: str, default: Any) -> Any:
    return default if fields.get(name) is None else fields[name]


def read_list(value: object, what: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise BadPosition(f"{what} must be a list, not {quoted(value)}.")
    return list(value)


def read_object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise BadPosition(f"{what} must be an object, not {quoted(value)}.")
    return dict(value)


def read_number(value: object, what: str, below: int) -> int:
    if type(value) is not int or not 0 <= value < below:
        raise BadPosition(
            f"{what} must be a whole number from 0 to {below - 1}, not {quoted(value)}."
        )
    return value


def read_seat(fields: Mapping[str, Any], name: str, seats: int) -> int:
    return read_number(required(fields, name), f'"{name}"', below=seats)


def read_flag(fields: Mapping[str, Any], name: str) -> bool:
    value = optional(fields, name, False)
    if not isinstance(value, bool):
        raise BadPosition(f'"{name}" must be true or false, not {quoted(value)}.')
    return value


def read_card(value: object, what: str) -> Card:
    try:
        return parse_card(value)
    except RulesError as error:
        raise BadPosition(f"{what}: {error}") from None


def read_hand(value: object, what: str, size: int) -> Hand:
    cards = read_list(value, what)
    if len(cards) != size:
        raise BadPosition(f"{what} must have {size} cards, not {len(cards)}.")
    return tuple(read_card(card, what) for card in cards)


def check_from_pack(cards: Iterable[Card], pack: Iterable[Card]) -> None:
    """Each card is in the pack, and comes out of it once."""
    whole = set(pack)
    left = set(whole)
    for card in cards:
        if card not in left:
            fault = "appears twice" if card in whole else "is not in this game's pack"
            raise BadPosition(f"The {show_card(card)} {fault}.")
        left.remove(card)
