"""What the expert needs of a game, to carry a seat's view over to the kernels."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from kozyr.bots.search.compiled import Array, duplicate
from kozyr.bots.search.deal import Deal, bits_of
from kozyr.bots.search.rules import advance
from kozyr.bots.search.worlds import Evidence, Limit, place_cards, set_limits
from kozyr.rules.actions import Action
from kozyr.rules.board import Board
from kozyr.rules.cards import Card, is_card
from kozyr.rules.seat_view import SeatView

GameBoard = TypeVar("GameBoard", bound=Board)


class Opening(NamedTuple):
    """Where the history begins, and what the calls have shown."""

    deal: Deal
    history: Sequence[tuple[int, Action]]
    sure: dict[int, int]
    """By seat, the cards that it has been known to hold."""
    out_of_play: int = 0
    limits: Sequence[Limit] = ()


class Situation(NamedTuple):
    """A view for the kernels. Its deals hold no hand but the viewer's."""

    start: Deal
    now: Deal
    evidence: Evidence
    stakes: Array


class Adapter(ABC, Generic[GameBoard]):
    @abstractmethod
    def numbers(self, board: GameBoard) -> dict[Card, int]: ...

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
    def opening(self, view: SeatView[GameBoard]) -> Opening: ...

    @abstractmethod
    def practice_board(self, random: Random) -> GameBoard:
        """A table to train at: any options, but mostly the usual ones."""

    @abstractmethod
    def steps(self, board: GameBoard, action: Action) -> tuple[int, ...]:
        """The kernels' actions for one of the library's: one, or a call and then its card."""

    def situation(self, view: SeatView[GameBoard]) -> Situation:
        board, numbers, opening = view.board, self.numbers(view.board), self.opening(view)
        now, evidence = duplicate(opening.deal), Evidence.new()
        sizes = {seat: len(view.dealt) for seat in range(board.seats) if seat != view.seat}
        actions: list[int] = []
        for seat, action in opening.history:
            if is_card(action):
                evidence.laid[seat] |= 1 << numbers[action]
            steps = self.steps(board, action)
            if seat != view.seat:
                sizes[seat] -= is_card(action)
                # A call of two steps hides its card, so the choice cannot be judged.
                evidence.chosen[len(actions)] = len(steps) == 1
            actions += steps
        evidence.actions[: len(actions)], evidence.length = actions, len(actions)
        for step in actions:
            advance(now, step)
        now.hands[:] = 0
        now.hands[view.seat] = bits_of(view.hand, numbers)
        seen = int(now.played) | bits_of(view.hand, numbers)
        sure = {seat: cards & ~seen for seat, cards in opening.sure.items() if seat in sizes}
        place_cards(evidence, now, int(now.pack) & ~seen & ~opening.out_of_play, sure, sizes)
        set_limits(evidence, opening.limits)
        return Situation(opening.deal, now, evidence, self.stakes(board))
