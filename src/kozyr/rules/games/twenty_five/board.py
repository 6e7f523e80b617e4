"""A deal of Twenty-five: every trick scores at once, and so may the best trump."""

from dataclasses import dataclass
from typing import Self

from kozyr.rules.board import Result
from kozyr.rules.games.spoil_five.board import TRICKS, SpoilFiveBoard
from kozyr.rules.games.twenty_five.options import TwentyFiveOptions
from kozyr.rules.tricks import Trick

POINTS = 5
"""For a trick, and for the best trump."""


@dataclass(frozen=True, kw_only=True)
class TwentyFiveBoard(SpoilFiveBoard):
    options: TwentyFiveOptions

    @property
    def running_scores(self) -> list[int]:
        """By side, with this deal's tricks so far."""
        scores = list(self.scores)
        for trick in self.tricks:
            scores[self.side_of(trick.winner)] += POINTS
        return scores

    def card_points(self, trick: Trick) -> int:
        return POINTS

    def _settled(self) -> Self:
        scores = self.running_scores
        if max(scores) >= self.options.target:
            return self._scored(scores)
        if len(self.tricks) < TRICKS:
            return self
        seat = self._player_of_best_trump() if self.options.best_trump else None
        if seat is not None:
            scores[self.side_of(seat)] += POINTS
        return self._scored(scores, seat)

    def _player_of_best_trump(self) -> int | None:
        players = {card: seat for trick in self.tricks for seat, card in trick.plays}
        return next((players[card] for card in self.ranking.trumps if card in players), None)

    def _scored(self, scores: list[int], for_best_trump: int | None = None) -> Self:
        """The result is about the seat that scored for the best trump, if any did."""
        winner = scores.index(max(scores)) if max(scores) >= self.options.target else None
        result = Result("tricks", tuple(scores), self.left_of(self.dealer), winner)
        return self._ended(result, for_best_trump)
