"""Setting up a deal of Burkozel."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from kozyr.rules.board import Facts
from kozyr.rules.cards import Card, Hand
from kozyr.rules.fields import check_from_pack, read_card, read_flag, required
from kozyr.rules.game import Game, Preset
from kozyr.rules.games.burkozel.board import BurkozelBoard
from kozyr.rules.games.burkozel.options import BurkozelOptions
from kozyr.rules.games.burkozel.pack import FULL_HAND, PACK, ranking_for
from kozyr.rules.tricks import Ranking


class Burkozel(Game[BurkozelOptions]):
    name = "burkozel"
    title = "Burkozel"
    options = BurkozelOptions
    seat_counts = range(2, 5)
    presets = (Preset("two", 2), Preset("three", 3), Preset("pairs", 4))
    scores_penalties = True
    feats = ("win", "bura", "eggs")
    quick_tables = ((2, {}),)
    rated_targets = range(8, 49)
    # With three players and doubling, one side could take 12 in deal after deal.
    round_options = MappingProxyType({"target": 48, "eggs": "none"})
    longest_round = 7
    bye_a_deal = 1.0

    def worth(self, scores: Sequence[int]) -> list[float]:
        return [-penalty for penalty in scores]

    def sides(self, options: BurkozelOptions) -> int:
        return 3 if options.players == 3 else 2

    def pack(self, options: BurkozelOptions) -> tuple[Card, ...]:
        return PACK

    def ladders(self) -> dict[str, Ranking]:
        return {"hearts": ranking_for("H")}

    def packets(self, options: BurkozelOptions) -> tuple[int, ...]:
        return (1,) * FULL_HAND

    def cards_played(self, options: BurkozelOptions) -> int:
        return len(PACK)

    def dealt_facts(self, rest: Sequence[Card], carried: Facts | None) -> Facts:
        return {"turn_up": rest[0], **(carried or {})}

    def open_board(
        self,
        options: BurkozelOptions,
        dealer: int,
        scores: tuple[int, ...],
        fields: Mapping[str, Any],
        hands: Sequence[Hand] | None,
    ) -> BurkozelBoard:
        turn_up = read_card(required(fields, "turn_up"), '"turn_up"')
        check_from_pack([turn_up], PACK)
        return BurkozelBoard(
            options=options,
            ranking=ranking_for(turn_up[1]),
            seats=options.players,
            dealer=dealer,
            scores=scores,
            phase="play",
            turn=(dealer + 1) % options.players,
            stock=len(PACK) - FULL_HAND * options.players - 1,
            doubled=read_flag(fields, "doubled"),
            turn_up=turn_up,
        )
