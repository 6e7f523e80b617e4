"""The match as a race: what a score, one's own or a rival's, does to the chance of winning it."""

from math import ceil, exp, sqrt

from kozyr.rules.games.penki_kirciai.board import PenkiBoard

# Fits the exact odds between two equals: 3 in 4 when they need one win and two, 7 in 8 for three.
_STEEPNESS = 2.65
# Being further behind than this changes nothing, and would round every chance to 0 or 1.
_OUT_OF_SIGHT = 10


class Race:
    def __init__(self, board: PenkiBoard, seat: int) -> None:
        needs = [ceil((board.options.target - score) / board.stake) for score in board.scores]
        self._needs = [min(need, min(needs) + _OUT_OF_SIGHT) for need in needs]
        self._seat = seat
        self.chance = self._chance(self._needs)

    def swing(self, scorer: int, stakes: int = 1) -> float:
        """How this seat's chance of the match changes if `scorer` wins so many stakes."""
        needs = list(self._needs)
        needs[scorer] -= stakes
        if needs[scorer] <= 0:
            return (scorer == self._seat) - self.chance
        return self._chance(needs) - self.chance

    def _chance(self, needs: list[int]) -> float:
        odds = [exp(-_STEEPNESS * sqrt(need)) for need in needs]
        return odds[self._seat] / sum(odds)
