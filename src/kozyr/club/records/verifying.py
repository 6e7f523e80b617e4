"""Checking a record: dealing its match again from the revealed secret."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kozyr.club.records.reading import BadRecord, fields_of, read_deals
from kozyr.rules.deal import Deal
from kozyr.rules.dealing import duplicate_deal, next_deal
from kozyr.rules.errors import RulesError
from kozyr.rules.fields import read_list, read_number, read_object, required
from kozyr.rules.games import GAMES
from kozyr.rules.shuffle import Shuffle, commitment_to


class Unsound(BadRecord):
    """The record is not that of a fairly dealt match."""


class Verified(NamedTuple):
    commitment: str
    entropy: list[str]
    deals: int
    has_winner: bool
    """The deals themselves show one. Nothing that a record merely says can make it so."""
    finished: bool
    """So too, or it claims to be a tournament's round, which may end after any deal."""
    first_board: int | None
    """Of a duplicate, whose deals stand alone."""


def verify_record(saved: bytes) -> Verified:
    try:
        return _verify(fields_of(saved))
    except RulesError as error:
        raise Unsound(str(error)) from None


def _verify(record: Mapping[str, Any]) -> Verified:
    if record.get("prepared"):
        raise Unsound(
            "The record says that its first deals were prepared, so no shuffle gave them."
        )
    revealed = read_object(required(record, "shuffle"), '"shuffle"')
    secret = bytes.fromhex(_hex(required(revealed, "secret"), '"secret"', least=64))
    commitment = _hex(required(revealed, "commitment"), '"commitment"', least=64).lower()
    if commitment_to(secret) != commitment:
        raise Unsound("The secret is not the one that the club committed to.")
    listed = read_list(required(revealed, "entropy"), '"entropy"')
    entropy = [_hex(each, "Each entropy", least=0) for each in listed]
    deals = read_deals(read_list(required(record, "deals"), '"deals"'))
    seats = len(read_list(required(record, "players"), '"players"'))
    if len(entropy) != seats or any(len(deal.dealt) != seats for deal in deals):
        raise Unsound("The players, the entropy and the hands are not as many as each other.")
    board = _first_board(record)
    _check_deals(deals, Shuffle.of(secret, entropy), board)
    ends_round = "round" in record and bool(deals and deals[-1].result)
    if not ends_round:
        _check_ending(deals, record.get("status"))
    has_winner = board is None and _ends_match(deals)
    return Verified(commitment, entropy, len(deals), has_winner, has_winner or ends_round, board)


def _first_board(record: Mapping[str, Any]) -> int | None:
    board = read_object(record.get("round", {}), '"round"').get("first_board")
    return None if board is None else read_number(board, '"first_board"', 1000)


def _hex(value: object, what: str, least: int) -> str:
    if isinstance(value, str) and re.fullmatch(f"[0-9a-fA-F]{{{least},64}}", value):
        return value
    raise Unsound(f"{what} must be {'' if least else 'up to '}64 hex digits.")


def _ends_match(deals: Sequence[Deal]) -> bool:
    return bool(deals and deals[-1].result and deals[-1].result.match_winner is not None)


def _check_deals(deals: Sequence[Deal], shuffle: Shuffle, first_board: int | None) -> None:
    for done, deal in enumerate(deals):
        earlier, game = deals[:done], GAMES[deals[0].game]
        if _ends_match(earlier):
            raise Unsound(f"Deal {done} ends the match, yet another follows it.")
        options = game.read_options(deals[0].position()["options"], len(deals[0].dealt))
        if first_board is None:
            due = next_deal(game, options, shuffle, earlier).position()
        else:
            due = duplicate_deal(game, options, shuffle, first_board + done).position()
        found = deal.position()
        for name, value in due.items():
            if name != "actions" and found.get(name) != value:
                raise Unsound(
                    f'Deal {done + 1} has "{name}" other than the shuffle and the deals before '
                    f"it give, which is {value}."
                )


def _check_ending(deals: Sequence[Deal], status: object) -> None:
    """Without a `status`, only a stop in mid-deal passes for a match that was abandoned."""
    if _ends_match(deals) or status == "abandoned":
        return
    if not deals:
        raise Unsound("The record holds no deal.")
    if status is not None or deals[-1].result:
        raise Unsound(f"The record stops at deal {len(deals)}, before the match has a winner.")
