"""The adapter's part for any game without a stock, whose cards are played one at a time."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from kozyr.bots.search.adapter import Adapter, GameBoard, Situation
from kozyr.bots.search.compiled import duplicate
from kozyr.bots.search.deal import Deal, bits_of
from kozyr.bots.search.rules import advance
from kozyr.bots.search.worlds import Evidence, Limit, place_cards, set_limits
from kozyr.rules.actions import Action
from kozyr.rules.cards import is_card
from kozyr.rules.seat_view import SeatView


class Opening(NamedTuple):
    """Where the history begins, and what the calls have shown."""

    deal: Deal
    history: Sequence[tuple[int, Action]]
    sure: dict[int, int]
    """By seat, the cards that it has been known to hold."""
    out_of_play: int = 0
    limits: Sequence[Limit] = ()


class SingleCardAdapter(Adapter[GameBoard]):
    @abstractmethod
    def opening(self, view: SeatView[GameBoard]) -> Opening: ...

    def situation(self, view: SeatView[GameBoard]) -> Situation:
        opening, hand = self.opening(view), bits_of(view.hand, self.numbers(view.board))
        start, now, evidence = opening.deal, duplicate(opening.deal), self._history(view, opening)
        for step in evidence.actions[: evidence.length]:
            advance(now, int(step))
        for deal in (start, now):
            deal.hands[:] = 0
            deal.hands[view.seat] = hand
        others = [seat for seat in range(view.board.seats) if seat != view.seat]
        sizes = {seat: len(view.dealt) - int(evidence.laid[seat]).bit_count() for seat in others}
        seen = int(now.played) | hand
        sure = {seat: cards & ~seen for seat, cards in opening.sure.items() if seat in sizes}
        place_cards(evidence, now, int(now.pack) & ~seen & ~opening.out_of_play, sure, sizes)
        set_limits(evidence, opening.limits)
        return Situation(start, now, evidence, self.stakes(view.board))

    def _history(self, view: SeatView[GameBoard], opening: Opening) -> Evidence:
        evidence, numbers = Evidence.new(), self.numbers(view.board)
        actions: list[int] = []
        for seat, action in opening.history:
            if is_card(action):
                evidence.laid[seat] |= 1 << numbers[action]
            steps = self.steps(view.board, (), action)
            # A call of two steps hides its card, so the choice cannot be judged.
            evidence.chosen[len(actions)] = seat != view.seat and len(steps) == 1
            actions += steps
        evidence.actions[: len(actions)], evidence.length = actions, len(actions)
        return evidence
