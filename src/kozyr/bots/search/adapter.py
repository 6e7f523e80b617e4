"""What the expert needs of a game, to carry a seat's view over to the kernels."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic, NamedTuple, TypeVar

from kozyr.bots.search.compiled import Array
from kozyr.bots.search.deal import Deal, bits_of, numbered
from kozyr.bots.search.rules import advance, open_deal
from kozyr.bots.search.style import Style
from kozyr.bots.search.worlds import Evidence
from kozyr.rules import deal as library
from kozyr.rules.actions import Action
from kozyr.rules.board import Board
from kozyr.rules.cards import Card, Hand
from kozyr.rules.positions import read_position
from kozyr.rules.seat_view import SeatView

GameBoard = TypeVar("GameBoard", bound=Board)


class Situation(NamedTuple):
    """A view for the kernels."""

    start: Deal
    """As the history began, with the hidden cards still to be dealt."""
    now: Deal
    """Only the viewer's hand in it is real."""
    evidence: Evidence
    stakes: Array


class Prospects(NamedTuple):
    """A seat's chance of the match: after the worst deal, before it, and after the best."""

    worst: float
    before: float
    best: float


class Adapter(ABC, Generic[GameBoard]):
    style = Style()
    training_deals: int
    """How many the shipped weights have learnt from."""

    def numbers(self, board: GameBoard) -> dict[Card, int]:
        return numbered(board.ranking)

    @abstractmethod
    def table(self, board: GameBoard) -> Deal:
        """The options and the score, with no hands dealt."""

    @abstractmethod
    def stakes(self, board: GameBoard) -> Array:
        """What each outcome does to each seat's chance of the match, in units of a usual deal."""

    @abstractmethod
    def chances(self, board: GameBoard) -> Array:
        """Each seat's chance of the match after each outcome. The last row is as it stands."""

    @abstractmethod
    def practice_board(self, random: Random) -> GameBoard:
        """A table to train at: any options, but mostly the usual ones."""

    @abstractmethod
    def steps(self, board: GameBoard, hand: Hand, action: Action) -> tuple[int, ...]:
        """The kernels' actions for one of the library's: one, or a call and then its card."""

    @abstractmethod
    def situation(self, view: SeatView[GameBoard]) -> Situation: ...

    def prospects(self, board: GameBoard, seat: int) -> Prospects:
        chances = self.chances(board)[:, seat]
        return Prospects(float(chances.min()), float(chances[-1]), float(chances.max()))

    def laid_open(self, deal: library.Deal) -> Deal:
        """With every card where it really is, which only hindsight may use."""
        position = deal.position()
        state = read_position({**position, "actions": []})
        board: GameBoard = state._board  # type: ignore[assignment]
        mirror, numbers = self.table(board), self.numbers(board)
        mirror.hands[: board.seats] = [bits_of(hand, numbers) for hand in deal.dealt]
        mirror.stock[: len(deal._stock)] = [numbers[card] for card in deal._stock]
        mirror.undrawn = sum(1 << int(card) for card in mirror.stock[: mirror.stock_size])
        open_deal(mirror)
        for action in deal.actions:
            for step in self.steps(board, state.hands[state._board.turn], action):
                advance(mirror, step)
            state = state.play(action)
        return mirror
