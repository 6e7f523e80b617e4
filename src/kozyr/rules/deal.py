"""One deal, with every card known: a board, and the hands that it does not show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from sys import intern
from typing import Any, NamedTuple, Self, cast

from kozyr.rules.actions import Action, as_overheard, card_of, parse_action
from kozyr.rules.board import Board, Result, Transfer
from kozyr.rules.cards import UNSEEN, Card, Hand, is_card, show_card
from kozyr.rules.errors import IllegalAction, Reason, reason
from kozyr.rules.fields import read_number
from kozyr.rules.frozen import changed
from kozyr.rules.shapes import Position, View
from kozyr.rules.tricks import Play, Trick


class Move(NamedTuple):
    seat: int
    action: Action
    transfers: tuple[Transfer, ...]


@cache
def _card_played(seat: int, card: Card) -> Move:
    return Move(seat, card, (Transfer(card, seat, "trick"),))


def _why_not(board: Board, hand: Hand, action: Action) -> Reason:
    """The rule against an action that is not legal for the player to act."""
    if board.result:
        return reason("deal_over", "The deal is over.")
    card = card_of(action)
    if card == UNSEEN:
        return reason("unreadable", f"Name the card in {action}.")
    if card and card not in hand:
        return reason("not_in_hand", f"You do not hold the {show_card(card)}.", cards=[card])
    return board.objection(hand, action)


def known_to(seat: int | None, move: Move, moves: Sequence[Move]) -> Action:
    """A card named in a call is seen by the caller, and by whoever has since received it."""
    overheard = as_overheard(move.action)
    if overheard == move.action or move.seat == seat:
        return move.action
    received = [card for each in moves for card, _, target in each.transfers if target == seat]
    return move.action if card_of(move.action) in received else overheard


def _moved(hands: Sequence[Hand], transfers: Sequence[Transfer]) -> tuple[Hand, ...]:
    moved = list(hands)
    for card, source, target in transfers:
        if isinstance(source, int):
            place = moved[source].index(card)
            moved[source] = moved[source][:place] + moved[source][place + 1 :]
        if isinstance(target, int):
            moved[target] = (*moved[target], card)
    return tuple(moved)


def _legal(board: Board, hands: Sequence[Hand]) -> tuple[Action, ...]:
    return () if board.result else board.legal(hands[board.turn])


@dataclass(frozen=True)
class Deal:
    """An immutable deal. Get one from `read_position` or from a `Match`."""

    game: str
    dealt: tuple[Hand, ...]
    hands: tuple[Hand, ...]
    _board: Board = field(repr=False)
    _moves: tuple[Move, ...] = field(default=(), repr=False)
    legal: tuple[Action, ...] = field(init=False, repr=False)
    """What the player to act may do."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "legal", _legal(self._board, self.hands))

    @property
    def dealer(self) -> int:
        return self._board.dealer

    @property
    def to_act(self) -> int | None:
        """Whose turn it is; None once the deal is over."""
        return None if self._board.result else self._board.turn

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(move.action for move in self._moves)

    @property
    def trick(self) -> tuple[Play, ...]:
        """The cards of the unfinished trick."""
        return self._board.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self._board.tricks

    @property
    def result(self) -> Result | None:
        return self._board.result

    def play(self, action: Action) -> Self:
        """The deal after this action. Raises `IllegalAction` with the rule that forbids it."""
        board, seat, action = self._board, self._board.turn, legal_action(self, action)
        if is_card(action):
            move, board = _card_played(seat, action), board.after(action)
        else:
            previous = self._moves[-1].action if self._moves else None
            move = Move(seat, action, board.transfers(action, previous))
            board = board.after(as_overheard(action))
        hands, moves = _moved(self.hands, move.transfers), (*self._moves, move)
        return changed(self, hands=hands, _board=board, _moves=moves, legal=_legal(board, hands))

    def position(self) -> Position:
        """The whole deal as plain data, which `read_position` reads back."""
        fields = self._public_fields()
        fields.pop("first_leader", None)  # The hands already say it.
        hands = [list(hand) for hand in self.dealt]
        return cast(Position, {**fields, "hands": hands, "actions": list(self.actions)})

    def view(self, seat: int | None) -> View:
        """What one seat knows, as plain data. None is a spectator."""
        if seat is not None:
            read_number(seat, "The seat", below=self._board.seats)
        view = {
            **self._public_fields(),
            "seat": seat,
            "dealt": [] if seat is None else list(self.dealt[seat]),
            "hand": [] if seat is None else list(self.hands[seat]),
            "actions": [known_to(seat, move, self._moves) for move in self._moves],
            "to_act": self.to_act,
            "legal": list(self.legal) if seat == self.to_act else [],
        }
        return cast(View, view)

    def _public_fields(self) -> dict[str, Any]:
        board = self._board
        return {
            "game": self.game,
            "options": board.options.spelt_out(),
            "dealer": board.dealer,
            "scores": list(board.scores),
            **board.facts(),
        }


def legal_action(deal: Deal, text: Action) -> Action:
    """In its one spelling. Raises `IllegalAction` with the rule that forbids it."""
    if type(text) is str and text in deal.legal:
        return intern(text)  # So that a match's many copies are one string.
    board, index = deal._board, len(deal._moves)
    action = parse_action(text, index)
    if action not in deal.legal:
        raise IllegalAction(_why_not(board, deal.hands[board.turn], action), index)
    return action
