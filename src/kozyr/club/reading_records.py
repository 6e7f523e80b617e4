"""Reading a match's record from a file, as people really save it."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kozyr.bots import LEVELS
from kozyr.club.nesting import DEEPEST_NESTING, nesting_of
from kozyr.club.records import RecordPlayer
from kozyr.club.saved_text import decode_saved
from kozyr.rules.deal import Deal
from kozyr.rules.errors import BadPosition, IllegalAction, Reason, RulesError, quoted
from kozyr.rules.fields import optional, read_list, read_object, required
from kozyr.rules.positions import read_position

FORMATS = (1,)
LARGEST_FILE = 2 * 1024 * 1024
_LETTERS_SHOWN = 40


class BadRecord(Exception):
    """The message says what is wrong and where. `deal` and `action` count from 1."""

    def __init__(
        self,
        message: str,
        deal: int | None = None,
        action: int | None = None,
        reason: Reason | None = None,
    ) -> None:
        place = f"Deal {deal}, action {action}: " if action else f"Deal {deal}: " if deal else ""
        super().__init__(place + message)
        self._parts = {"cause": message, "deal": deal, "action": action, "reason": reason}

    def told(self) -> dict[str, object]:
        """In parts too, for a page to translate."""
        return {"message": str(self), **self._parts}


class Recorded(NamedTuple):
    players: list[RecordPlayer]
    deals: Sequence[Deal]


def _parsed(text: str) -> object:
    if nesting_of(text) > DEEPEST_NESTING:
        raise BadRecord(f"A record may be nested {DEEPEST_NESTING} levels deep at most.")
    return json.loads(text)


def fields_of(saved: bytes) -> dict[str, Any]:
    """The JSON of a record in a known format."""
    if len(saved) > LARGEST_FILE:
        raise BadRecord(f"A record may be {LARGEST_FILE // 1024**2} MB at most.")
    try:
        value = _parsed(decode_saved(saved))
    except ValueError as error:
        raise BadRecord(f"This is not a record in JSON: {error}.") from None
    try:
        fields = read_object(value, "A record")
        known = required(fields, "format")
    except RulesError as error:
        raise BadRecord(str(error)) from None
    if type(known) is not int or known not in FORMATS:
        raise BadRecord(f'This Kozyr does not know the record\'s "format", {quoted(known)}.')
    return fields


def _read_deal(number: int, position: Any) -> Deal:
    try:
        return read_position(position)
    except IllegalAction as error:
        raise BadRecord(str(error), number, (error.index or 0) + 1, error.reason) from None
    except BadPosition as error:
        raise BadRecord(str(error), number) from None


def _table_of(deal: Deal) -> object:
    return deal.game, deal.position()["options"]


def read_deals(positions: Sequence[Any]) -> list[Deal]:
    """The deals of one match, of which only the last may be unfinished."""
    deals: list[Deal] = []
    for number, position in enumerate(positions, 1):
        if deals and deals[-1].result is None:
            raise BadRecord(
                "It is not played to its end, yet another follows it.",
                number - 1,
                len(deals[-1].actions) + 1,
            )
        deals.append(_read_deal(number, position))
        if _table_of(deals[-1]) != _table_of(deals[0]):
            raise BadRecord('Its "game" or "options" are not those of deal 1.', number)
    return deals


def _read_player(listed: object) -> RecordPlayer:
    fields = read_object(listed, "Each player")
    name, bot = fields.get("name"), fields.get("bot")
    if not isinstance(name, str | None):
        raise BadPosition(f'A player\'s "name" must be text, not {quoted(name)}.')
    # A name is printed on terminals, where a control character would be obeyed.
    shown = name and "".join(filter(str.isprintable, name))[:_LETTERS_SHOWN]
    return {"name": shown, "bot": bot if bot in LEVELS else None}


def _read_players(fields: Mapping[str, Any], seats: int) -> list[RecordPlayer]:
    listed = read_list(optional(fields, "players", [{}] * seats), '"players"')
    if len(listed) != seats:
        raise BadPosition(f'There are {len(listed)} "players" for {seats} hands.')
    return [_read_player(each) for each in listed]


def read_record(saved: bytes, most_deals: int | None = None) -> Recorded:
    """All that a replay needs. Checking the shuffles is a matter for `verifying`."""
    fields = fields_of(saved)
    try:
        positions = read_list(required(fields, "deals"), '"deals"')
        if not positions:
            raise BadRecord("The record holds no deal.")
        if most_deals and len(positions) > most_deals:
            raise BadRecord(f"It has {len(positions)} deals, and {most_deals} is the most here.")
        deals = read_deals(positions)
        return Recorded(_read_players(fields, len(deals[0].dealt)), deals)
    except RulesError as error:
        raise BadRecord(str(error)) from None
