"""Reading a position into a deal."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from kozyr.rules.board import Board
from kozyr.rules.cards import Hand
from kozyr.rules.deal import Deal
from kozyr.rules.errors import BadPosition
from kozyr.rules.fields import (
    check_from_pack,
    optional,
    read_hand,
    read_list,
    read_number,
    read_object,
    read_seat,
    required,
)
from kozyr.rules.games import game_named


def given_options(fields: Mapping[str, Any]) -> dict[str, Any]:
    return read_object(optional(fields, "options", {}), '"options"')


def given_actions(fields: Mapping[str, Any]) -> list[Any]:
    return read_list(optional(fields, "actions", []), '"actions"')


def read_scores(fields: Mapping[str, Any], sides: int, target: int) -> tuple[int, ...]:
    scores = read_list(optional(fields, "scores", [0] * sides), '"scores"')
    if len(scores) != sides:
        raise BadPosition(f'"scores" must have {sides} numbers, not {len(scores)}.')
    what = f"In a match to {target}, each score before a deal"
    return tuple(read_number(score, what, below=target) for score in scores)


def _read_stock(fields: Mapping[str, Any], board: Board, hands: Sequence[Hand], pack: Hand) -> Hand:
    if not board.stock:
        return ()
    stock = read_hand(required(fields, "stock"), '"stock"', board.stock)
    turn_up = [board.facts()["turn_up"]] if "turn_up" in board.facts() else []
    check_from_pack(chain(*hands, turn_up, stock), pack)
    return stock


def read_position(position: Mapping[str, Any]) -> Deal:
    """Check a position and play its actions. Raises `BadPosition` or `IllegalAction`."""
    fields = read_object(position, "A position")
    game = game_named(required(fields, "game"))
    listed = read_list(required(fields, "hands"), '"hands"')
    options = game.read_options(given_options(fields), seats=len(listed))
    size = sum(game.packets(options))
    hands = tuple(read_hand(hand, f"Hand {seat}", size) for seat, hand in enumerate(listed))
    check_from_pack((card for hand in hands for card in hand), game.pack(options))
    dealer = read_seat(fields, "dealer", len(hands))
    scores = read_scores(fields, game.sides(options), options.target)
    board = game.open_board(options, dealer, scores, fields, hands)
    deal = Deal(
        game.name, hands, hands, board, _read_stock(fields, board, hands, game.pack(options))
    )
    for action in given_actions(fields):
        deal = deal.play(action)
    return deal
