"""Penki Kirčiai's tables and tournaments."""

from collections.abc import Sequence
from types import MappingProxyType

from kozyr.rules.game import Preset, UsualTournament
from kozyr.rules.games.penki_kirciai.board import PenkiBoard
from kozyr.rules.games.penki_kirciai.options import PenkiOptions
from kozyr.rules.games.spoil_five.game import SpoilFive


class PenkiKirciai(SpoilFive[PenkiOptions, PenkiBoard]):
    name = "penki-kirciai"
    title = "Penki Kirčiai"
    options = PenkiOptions
    board = PenkiBoard
    presets = (Preset("quick", 5, {"target": 16}), Preset("classic", 5))
    feats = ("win", "jink", "failed_jink")
    tournaments = (UsualTournament("day", "20:00", {"deals": 6}),)
    # Each takes about a quarter of an hour.
    quick_tables = ((4, {"target": 15}), (3, {"target": 22}), (2, {"target": 21}))
    rated_targets = range(10, 61)
    round_options = MappingProxyType({"target": 999})
    longest_round = 20
    bye_a_deal = 0.5

    def worth(self, scores: Sequence[int]) -> list[float]:
        """In stakes."""
        return [points / (len(scores) - 1) for points in scores]

    def sides(self, options: PenkiOptions) -> int:
        return options.players
