"""Twenty-five's tables and tournaments."""

from collections.abc import Sequence
from types import MappingProxyType

from kozyr.rules.game import Preset
from kozyr.rules.games.spoil_five.game import SpoilFive
from kozyr.rules.games.twenty_five.board import POINTS, TwentyFiveBoard
from kozyr.rules.games.twenty_five.options import TwentyFiveOptions


class TwentyFive(SpoilFive[TwentyFiveOptions, TwentyFiveBoard]):
    name = "twenty-five"
    title = "Twenty-five"
    options = TwentyFiveOptions
    board = TwentyFiveBoard
    presets = (
        Preset("classic", 5),
        Preset("pairs", 4, {"sides": 2}),
        Preset("threes", 9, {"sides": 3}),
        Preset("forty-five", 4, {"sides": 2, "target": 45, "best_trump": True}),
    )
    feats = ()
    quick_tables = ((4, {}), (3, {}), (2, {}))
    match_minutes = 5
    rated_targets = range(25, 126)
    round_options = MappingProxyType({"target": 250})
    longest_round = 8  # A deal holds 30 points at most.
    bye_a_deal = 0.5

    def worth(self, scores: Sequence[int]) -> list[float]:
        """In tricks."""
        return [points / POINTS for points in scores]

    def sides(self, options: TwentyFiveOptions) -> int:
        return options.sides
