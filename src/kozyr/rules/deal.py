"""One deal, with every card known: a board, and the cards that it does not show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from sys import intern
from typing import Any, Self, cast

from kozyr.rules.actions import Action, cards_of, parse_action
from kozyr.rules.board import SHOWDOWN, Board, Result
from kozyr.rules.cards import UNSEEN, Hand, show_card
from kozyr.rules.errors import IllegalAction, Reason, reason
from kozyr.rules.fields import read_number
from kozyr.rules.frozen import changed
from kozyr.rules.hidden_cards import HiddenCards
from kozyr.rules.moves import Move, actions_known_to, received_by
from kozyr.rules.schemas import Position, View
from kozyr.rules.transfers import STOCK, TURN_UP, Transfer
from kozyr.rules.tricks import Play, Trick

_shared_move = lru_cache(4096)(Move)
"""Every table keeps its moves to the end of the match, and most are the same few."""


def _why_not(board: Board, hand: Hand, action: Action) -> Reason:
    """The rule against an action that is not legal for the player to act."""
    if board.result:
        return reason("deal_over", "The deal is over.")
    cards = cards_of(action)
    for card in cards:
        if card == UNSEEN:
            return reason("unreadable", f"Name the card in {action}.")
        if card not in hand:
            return reason("not_in_hand", f"You do not hold the {show_card(card)}.", cards=[card])
        if cards.count(card) > 1:
            return reason("unreadable", f"The {show_card(card)} is named twice.")
    return board.objection(hand, action)


def _apply(hands: list[Hand], transfer: Transfer) -> None:
    cards, source, target, _ = transfer
    if isinstance(source, int):
        for card in cards:
            place = hands[source].index(card)
            hands[source] = hands[source][:place] + hands[source][place + 1 :]
    if isinstance(target, int):
        hands[target] += cards


def _legal(board: Board, hands: Sequence[Hand]) -> tuple[Action, ...]:
    return () if board.result else board.legal(hands[board.turn])


@dataclass(frozen=True)
class Deal:
    """An immutable deal. Get one from `read_position` or from a `Match`."""

    game: str
    dealt: tuple[Hand, ...]
    hands: tuple[Hand, ...]
    _board: Board = field(repr=False)
    _stock: Hand = field(default=(), repr=False)
    """As dealt, top card first."""
    _hidden: HiddenCards = field(init=False, repr=False)
    _moves: tuple[Move, ...] = field(default=(), repr=False)
    legal: tuple[Action, ...] = field(init=False, repr=False)
    """What the player to act may do."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "_hidden", HiddenCards(self._stock))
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
        """The cards of the unfinished trick. One that lies face down is "??" until the end."""
        return self._board.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self._board.tricks

    @property
    def result(self) -> Result | None:
        return self._board.result

    def play(self, action: Action) -> Self:
        """The deal after this action. Raises `IllegalAction` with the rule that forbids it."""
        before, action = self._board, legal_action(self, action)
        overheard = before.overheard(action)
        board = before.after(overheard)
        transfers, hands, hidden = self._carried_out(board.transfers, action)
        winning, is_quiet = board.best and board.best.seat, action in board.quiet_calls
        won = board.tricks[-1] if board.tricks is not before.tricks else None
        new_move = Move if won else _shared_move
        move = new_move(before.turn, action, overheard, transfers, winning, won, is_quiet)
        if board.phase == SHOWDOWN:
            board, move = board.turned_over(hidden.face_down), move._replace(shown=hidden.face_down)
        moves, legal = (*self._moves, move), _legal(board, hands)
        return changed(self, hands=hands, _board=board, _hidden=hidden, _moves=moves, legal=legal)

    def _carried_out(
        self, transfers: Sequence[Transfer], action: Action
    ) -> tuple[tuple[Transfer, ...], tuple[Hand, ...], HiddenCards]:
        """A board's transfers with every card named, and the hands and hidden cards after them."""
        done, hands, hidden = [], list(self.hands), self._hidden
        for transfer in transfers:
            if UNSEEN in transfer.cards:
                transfer, hidden = hidden.resolved(transfer, hands, self._last_named(action))
            _apply(hands, transfer)
            done.append(transfer)
        return tuple(done), tuple(hands), hidden

    def _last_named(self, action: Action) -> dict[int, Hand]:
        """By seat, with this action as the latest."""
        taken = [*((move.seat, move.action) for move in self._moves), (self._board.turn, action)]
        return {seat: cards_of(each) for seat, each in taken if ":" in each}

    def position(self) -> Position:
        """The whole deal as plain data, which `read_position` reads back."""
        fields = {**self._public_fields(), "hands": [list(hand) for hand in self.dealt]}
        if self._stock:
            fields["stock"] = list(self._stock)
        return cast(Position, {**fields, "actions": list(self.actions)})

    def view(self, seat: int | None) -> View:
        """What one seat knows, as plain data. None is a spectator."""
        if seat is not None:
            read_number(seat, "The seat", below=self._board.seats)
        view = {
            **self._public_fields(),
            **self._board.announced(),
            "seat": seat,
            "dealt": [] if seat is None else list(self.dealt[seat]),
            "hand": [] if seat is None else list(self.hands[seat]),
            "actions": actions_known_to(seat, self._moves),
            "to_act": self.to_act,
            "legal": list(self.legal) if seat == self.to_act else [],
        }
        if self._stock:
            view["drawn"] = list(self._drawn_by(seat))
        return cast(View, view)

    def _drawn_by(self, seat: int | None) -> Hand:
        return received_by(seat, self._moves, (STOCK, TURN_UP))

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
    action = parse_action(text, index, board.most_cards)
    if action not in deal.legal:
        raise IllegalAction(_why_not(board, deal.hands[board.turn], action), index)
    return action
