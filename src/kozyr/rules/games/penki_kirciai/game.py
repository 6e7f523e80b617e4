"""Setting up a deal of Penki Kirčiai."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from kozyr.rules.board import Facts
from kozyr.rules.cards import FULL_PACK, SUIT_NAMES, Card, Hand, show_card
from kozyr.rules.errors import BadPosition
from kozyr.rules.fields import read_card, required
from kozyr.rules.game import Game, Preset, UsualTournament
from kozyr.rules.games.penki_kirciai.board import PenkiBoard
from kozyr.rules.games.penki_kirciai.options import PenkiOptions
from kozyr.rules.games.penki_kirciai.pack import ranking_for
from kozyr.rules.tricks import Ranking


class PenkiKirciai(Game[PenkiOptions]):
    name = "penki-kirciai"
    title = "Penki Kirčiai"
    options = PenkiOptions
    seat_counts = range(2, 11)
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

    def pack(self, options: PenkiOptions) -> tuple[Card, ...]:
        return FULL_PACK

    def ladders(self) -> dict[str, Ranking]:
        return {SUIT_NAMES[suit]: ranking_for(suit) for suit in "HDS"}

    def packets(self, options: PenkiOptions) -> tuple[int, ...]:
        return (2, 3)

    def dealt_facts(self, rest: Sequence[Card], carried: Facts | None) -> Facts:
        return {"turn_up": rest[0]}

    def open_board(
        self,
        options: PenkiOptions,
        dealer: int,
        scores: tuple[int, ...],
        fields: Mapping[str, Any],
        hands: Sequence[Hand] | None,
    ) -> PenkiBoard:
        turn_up = read_card(required(fields, "turn_up"), '"turn_up"')
        if any(turn_up in hand for hand in hands or ()):
            raise BadPosition(f"The {show_card(turn_up)} is both the turn-up and in a hand.")
        turned_ace = options.robbing and turn_up[0] == "A"
        return PenkiBoard(
            options=options,
            ranking=ranking_for(turn_up[1]),
            seats=options.players,
            dealer=dealer,
            scores=scores,
            phase="turned_ace" if turned_ace else "play",
            turn=dealer if turned_ace else (dealer + 1) % options.players,
            turn_up=turn_up,
        )
