"""Reading a view back into a board and a hand, for a bot to think about."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from kozyr.rules.actions import Action, cards_of, parse_action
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
from kozyr.rules.transfers import TRICK, Transfer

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


class _Replay:
    """A view's actions, played on a board. It follows the cards as far as everybody can."""

    def __init__(self, board: Board, pack: Hand, hand_size: int) -> None:
        self.board, self._pack = board, pack
        self.moves: list[tuple[int, Action]] = []
        self.played: set[Card] = set()
        self.hand_sizes = [hand_size] * board.seats

    def take(self, text: object) -> None:
        board, index = self.board, len(self.moves)
        action = parse_action(text, index, board.most_cards)
        named = filter(is_card, cards_of(action))
        is_gone = any(card in self.played or card not in self._pack for card in named)
        if is_gone or not board.is_possible(action):
            why = reason("not_now", f"{action} cannot be done at that point of the deal.")
            raise IllegalAction(why, index)
        self.moves.append((board.turn, action))
        self.board = board.after(board.overheard(action))
        for transfer in self.board.transfers:
            self._follow(transfer)

    def _follow(self, transfer: Transfer) -> None:
        cards, source, target, _ = transfer
        if isinstance(source, int):
            self.hand_sizes[source] -= len(cards)
        if isinstance(target, int):
            self.hand_sizes[target] += len(cards)
            if source == TRICK:
                self.played.difference_update(cards)
        elif target == TRICK:
            self.played.update(cards)


def _read_legal(fields: Mapping[str, Any], board: Board, hand: Hand) -> tuple[Action, ...]:
    """The view's legal actions, in the rules' own order so that theirs cannot sway a bot."""
    allowed, texts = board.legal(hand), read_list(required(fields, "legal"), '"legal"')
    try:
        listed = {parse_action(text, None, board.most_cards) for text in texts}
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
    replay = _Replay(game.open_board(options, dealer, scores, fields, None), pack, size)
    for action in given_actions(fields):
        replay.take(action)
    board = replay.board
    if board.to_act != seat:
        raise BadPosition(f"It is not seat {seat}'s turn, so there is nothing to choose.")

    dealt = read_hand(required(fields, "dealt"), '"dealt"', size)
    hand = read_hand(required(fields, "hand"), '"hand"', replay.hand_sizes[seat])
    check_from_pack(dealt, pack)
    check_from_pack(hand, pack)
    if gone := [card for card in hand if card in replay.played]:
        raise BadPosition(f'"hand" holds the {show_card(gone[0])}, which has been played.')
    legal = _read_legal(fields, board, hand)
    return SeatView(game.name, board, seat, dealt, hand, legal, tuple(replay.moves))
