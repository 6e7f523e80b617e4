"""A deal of Penki Kirčiai: the race to three tricks, and the jink."""

from dataclasses import dataclass
from typing import Self

from kozyr.rules.actions import Action
from kozyr.rules.board import Result
from kozyr.rules.cards import Hand
from kozyr.rules.errors import Reason, reason
from kozyr.rules.frozen import changed
from kozyr.rules.games.penki_kirciai.options import PenkiOptions
from kozyr.rules.games.spoil_five.board import TRICKS, SpoilFiveBoard

TRICKS_TO_WIN = 3

_STOP_OR_JINK = ("stop", "jink")


@dataclass(frozen=True, kw_only=True)
class PenkiBoard(SpoilFiveBoard):
    options: PenkiOptions
    jinker: int | None = None

    @property
    def stake(self) -> int:
        return self.seats - 1

    @property
    def verbs(self) -> tuple[str, ...]:
        return _STOP_OR_JINK if self.phase == "jink" else super().verbs

    def legal(self, hand: Hand) -> tuple[Action, ...]:
        return _STOP_OR_JINK if self.phase == "jink" else super().legal(hand)

    def objection(self, hand: Hand, action: Action) -> Reason:
        if self.phase == "jink":
            return reason("jink_first", "You have three tricks: stop, or go for all five.")
        return super().objection(hand, action)

    def stakes(self) -> dict[Action, int]:
        return {"stop": self.stake, "jink": 2 * self.stake}

    def _after(self, action: Action) -> Self:
        if action == "stop":
            return self._scored("win", self.turn, self.stake)
        if action == "jink":
            return changed(self, phase="play", jinker=self.turn)
        return super()._after(action)

    def _settled(self) -> Self:
        winner, left = self.turn, TRICKS - len(self.tricks)
        if self.jinker is not None:
            if winner != self.jinker:
                return self._scored("failed_jink", self.jinker, 0)
            return self if left else self._scored("jink", winner, 2 * self.stake)
        if self.tricks_taken(winner) == TRICKS_TO_WIN:
            if self.options.jink and len(self.tricks) == TRICKS_TO_WIN:
                return changed(self, phase="jink")
            return self._scored("win", winner, self.stake)
        if max(map(self.tricks_taken, range(self.seats))) + left < TRICKS_TO_WIN:
            return self._ended(Result("spoil", self.scores, self.left_of(self.dealer), None))
        return self

    def _scored(self, kind: str, seat: int, points: int) -> Self:
        scores = (*self.scores[:seat], self.scores[seat] + points, *self.scores[seat + 1 :])
        winner = seat if scores[seat] >= self.options.target else None
        return self._ended(Result(kind, scores, self.left_of(self.dealer), winner), seat)
