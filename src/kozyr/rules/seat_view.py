"""Reading a view back into a board and a hand, for a bot to think about."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from kozyr.rules.actions import Action, as_overheard, card_of, parse_action, verb_of
from kozyr.rules.board import Board
from kozyr.rules.cards import Card, Hand, is_card, show_card
from kozyr.rules.errors import BadPosition, IllegalAction, reason
from kozyr.rules.fields import (
    check_from_pack,
    read_hand,
    read_list,
    read_object,
    read_seat,
    required,
)
from kozyr.rules.games import game_named
from kozyr.rules.positions import given_actions, given_options, read_scores

GameBoard = TypeVar("GameBoard", bound=Board, covariant=True)


@dataclass(frozen=True)
class SeatView(Generic[GameBoard]):
    """All that the player to act knows."""

    game: str
    board: GameBoard
    seat: int
    dealt: Hand
    hand: Hand
    legal: tuple[Action, ...]
    moves: tuple[tuple[int, Action], ...]
    """Who did what, as this seat knows it."""


def _replay(
    board: Board, actions: list[Any], pack: set[Card]
) -> tuple[Board, list[tuple[int, Action]]]:
    moves: list[tuple[int, Action]] = []
    for index, text in enumerate(actions):
        action = parse_action(text, index)
        card = card_of(action)
        if verb_of(action) not in board.verbs or (is_card(card) and card not in pack):
            why = reason("not_now", f"{action} cannot be done at that point of the deal.")
            raise IllegalAction(why, index)
        moves.append((board.turn, action))
        board = board.after(as_overheard(action))
        pack = pack - {action}
    return board, moves


def _read_legal(fields: Mapping[str, Any], allowed: tuple[Action, ...]) -> tuple[Action, ...]:
    """The view's legal actions, in the rules' own order so that theirs cannot sway a bot."""
    try:
        listed = {parse_action(text) for text in read_list(required(fields, "legal"), '"legal"')}
    except IllegalAction as error:
        raise BadPosition(f'"legal": {error}') from None
    if not listed:
        raise BadPosition('"legal" is empty, so there is nothing to choose.')
    if wrong := sorted(listed.difference(allowed)):
        raise BadPosition(f'"legal" lists {wrong[0]}, which this hand may not do now.')
    return tuple(action for action in allowed if action in listed)


def read_view(view: Mapping[str, Any]) -> SeatView[Board]:
    """Check the view of a seat whose turn it is. Raises `BadPosition` or `IllegalAction`."""
    fields = read_object(view, "A view")
    game = game_named(required(fields, "game"))
    options = game.read_options(given_options(fields))
    seats, pack, size = game.seats(options), game.pack(options), sum(game.packets(options))
    seat, dealer = read_seat(fields, "seat", seats), read_seat(fields, "dealer", seats)
    scores = read_scores(fields, game.sides(options), options.target)
    start = game.open_board(options, dealer, scores, fields, None)
    board, moves = _replay(start, given_actions(fields), set(pack))
    if board.to_act != seat:
        raise BadPosition(f"It is not seat {seat}'s turn, so there is nothing to choose.")

    played = {action: actor for actor, action in moves if is_card(action)}
    left = size - sum(actor == seat for actor in played.values())
    dealt = read_hand(required(fields, "dealt"), '"dealt"', size)
    hand = read_hand(required(fields, "hand"), '"hand"', left)
    check_from_pack(dealt, pack)
    check_from_pack(hand, pack)
    if gone := [card for card in hand if card in played]:
        raise BadPosition(f'"hand" holds the {show_card(gone[0])}, which has been played.')
    legal = _read_legal(fields, board.legal(hand))
    return SeatView(game.name, board, seat, dealt, hand, legal, tuple(moves))
