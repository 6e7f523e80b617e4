"""Reading a match's record from a file, as people really save it."""

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kozyr.bots import LEVELS
from kozyr.club.nesting import DEEPEST_NESTING, TooDeep, shallow_json
from kozyr.club.records.faults import BadRecord as BadRecord  # For the callers to catch.
from kozyr.club.records.faults import BrokenRecord, refused_as
from kozyr.club.records.writing import RecordPlayer
from kozyr.rules.deal import Deal
from kozyr.rules.errors import BadPosition, IllegalAction, quoted
from kozyr.rules.fields import (
    check_from_pack,
    optional,
    read_hand,
    read_list,
    read_object,
    read_seat,
    required,
)
from kozyr.rules.games import game_named
from kozyr.rules.positions import given_options, read_position, read_scores

FORMATS = (1,)
LARGEST_FILE = 2 * 1024 * 1024
_LETTERS_SHOWN = 40
_BEGINS_AS_A_RECORD = re.compile(r"\s*\{(?!\\rtf)")
# What is left of a last word or string, where a download has stopped.
_FRAGMENT = re.compile(r'"[^"]*|[\w\\-]*')
# The joiners that emoji and some scripts need, and the tags that spell a region's flag.
_PART_OF_A_SIGN = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


class Recorded(NamedTuple):
    players: list[RecordPlayer]
    deals: Sequence[Deal]


def _not_a_record() -> BrokenRecord:
    return BrokenRecord("not_a_record", "This is not a match's record, which is a JSON object.")


def _not_text(error: UnicodeDecodeError) -> BrokenRecord:
    if not _BEGINS_AS_A_RECORD.match(error.object.decode(error.encoding, "replace")):
        return _not_a_record()
    line = len(error.object[: error.start + 1].splitlines())
    message = f"The record's line {line} is not UTF-8. Save it with the encoding UTF-8."
    return BrokenRecord("bad_encoding", message, line=line)


def _not_json(error: json.JSONDecodeError) -> BrokenRecord:
    if not _BEGINS_AS_A_RECORD.match(error.doc):
        return _not_a_record()
    if _FRAGMENT.fullmatch(error.doc[error.pos :].rstrip()) and error.msg != "Extra data":
        return BrokenRecord("cut_short", "The record is cut short: its end is lost.")
    message = f"The record is not valid JSON: {error}."
    return BrokenRecord("bad_json", message, line=error.lineno, column=error.colno)


def _parsed(saved: bytes) -> dict[str, Any]:
    if len(saved) > LARGEST_FILE:
        raise BrokenRecord("too_large", f"A record may be {LARGEST_FILE // 1024**2} MB at most.")
    try:
        fields = shallow_json(saved)
    except TooDeep:
        message = f"A record may be nested {DEEPEST_NESTING} levels deep at most."
        raise BrokenRecord("too_deep", message) from None
    except UnicodeDecodeError as error:
        raise _not_text(error) from None
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except ValueError:
        raise BrokenRecord("not_a_record", "It holds a number of thousands of digits.") from None
    if not isinstance(fields, dict):
        raise _not_a_record()
    return fields


def fields_of(saved: bytes) -> dict[str, Any]:
    """The JSON of a record in a known format."""
    fields = _parsed(saved)
    if (known := fields.get("format")) is None:
        raise BrokenRecord("not_a_record", 'This is not a match\'s record: "format" is missing.')
    if type(known) is not int or known not in FORMATS:
        message = f'This Kozyr does not know the record\'s "format", {quoted(known)}.'
        raise BrokenRecord("unknown_format", message)
    return fields


def _name_the_broken_part(number: int, position: Any) -> None:
    """Of a position that the rules have refused, if it is one of the parts that every game has."""
    fields = read_object(position, "A position")
    with refused_as("unknown_game", number):
        game = game_named(required(fields, "game"))
    with refused_as("bad_options", number):
        game.read_options(given_options(fields))
    with refused_as("bad_hands", number):
        listed = read_list(required(fields, "hands"), '"hands"')
        options = game.read_options(given_options(fields), seats=len(listed))
        size = sum(game.packets(options))
        hands = [read_hand(hand, f"Hand {seat}", size) for seat, hand in enumerate(listed)]
        check_from_pack((card for hand in hands for card in hand), game.pack(options))
    with refused_as("bad_dealer", number):
        read_seat(fields, "dealer", len(hands))
    with refused_as("bad_scores", number):
        read_scores(fields, game.sides(options), options.target)


def _read_deal(number: int, position: Any) -> Deal:
    with refused_as("bad_deal", number):
        try:
            return read_position(position)
        except IllegalAction as error:
            action = (error.index or 0) + 1
            raise BrokenRecord("illegal_action", str(error), number, action, error.reason) from None
        except BadPosition:
            _name_the_broken_part(number, position)
            raise


def _table_of(deal: Deal) -> object:
    return deal.game, deal.position()["options"]


def read_deals(positions: Sequence[Any]) -> list[Deal]:
    """The deals of one match, of which only the last may be unfinished."""
    deals: list[Deal] = []
    for number, position in enumerate(positions, 1):
        if deals and deals[-1].result is None:
            message = "It is not played to its end, yet another follows it."
            raise BrokenRecord("unfinished_deal", message, number - 1, len(deals[-1].actions) + 1)
        deals.append(_read_deal(number, position))
        if _table_of(deals[-1]) != _table_of(deals[0]):
            message = 'Its "game" or "options" are not those of deal 1.'
            raise BrokenRecord("other_table", message, number)
    return deals


def _is_harmless(letter: str) -> bool:
    """A name is printed on terminals, where a control character would be obeyed."""
    is_control = unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp")
    return not is_control or bool(_PART_OF_A_SIGN.match(letter))


def _read_player(listed: object) -> RecordPlayer:
    fields = read_object(listed, "Each player")
    name, bot = fields.get("name"), fields.get("bot")
    if not isinstance(name, str | None):
        raise BadPosition(f'A player\'s "name" must be text, not {quoted(name)}.')
    shown = (
        name and "".join(filter(_is_harmless, unicodedata.normalize("NFC", name)))[:_LETTERS_SHOWN]
    )
    return {"name": shown, "bot": bot if bot in LEVELS else None}


def _read_players(fields: Mapping[str, Any], seats: int) -> list[RecordPlayer]:
    listed = read_list(optional(fields, "players", [{}] * seats), '"players"')
    if len(listed) != seats:
        raise BadPosition(f'There are {len(listed)} "players" for {seats} hands.')
    return [_read_player(each) for each in listed]


def read_record(saved: bytes, most_deals: int | None = None) -> Recorded:
    """All that a replay needs. Checking the shuffles is a matter for `verifying`."""
    return recorded_in(fields_of(saved), most_deals)


def recorded_in(fields: Mapping[str, Any], most_deals: int | None) -> Recorded:
    with refused_as("no_deals"):
        positions = read_list(required(fields, "deals"), '"deals"')
    if not positions:
        raise BrokenRecord("no_deals", "The record holds no deal.")
    if most_deals and len(positions) > most_deals:
        message = f"It has {len(positions)} deals, and {most_deals} is the most here."
        raise BrokenRecord("too_many_deals", message, deals=len(positions), most=most_deals)
    deals = read_deals(positions)
    with refused_as("bad_players"):
        return Recorded(_read_players(fields, len(deals[0].dealt)), deals)
