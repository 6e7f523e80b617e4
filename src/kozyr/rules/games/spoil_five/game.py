"""Setting up a deal: five cards each, and a turn-up."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from kozyr.rules.board import Facts
from kozyr.rules.cards import FULL_PACK, SUIT_NAMES, Card, Hand, show_card
from kozyr.rules.errors import BadPosition
from kozyr.rules.fields import read_card, required
from kozyr.rules.game import Game
from kozyr.rules.games.spoil_five.board import SpoilFiveBoard
from kozyr.rules.games.spoil_five.options import SEAT_COUNTS, SpoilFiveOptions
from kozyr.rules.games.spoil_five.pack import ranking_for
from kozyr.rules.tricks import Ranking

OwnOptions = TypeVar("OwnOptions", bound=SpoilFiveOptions)
OwnBoard = TypeVar("OwnBoard", bound=SpoilFiveBoard)


class SpoilFive(Game[OwnOptions], Generic[OwnOptions, OwnBoard]):
    seat_counts = SEAT_COUNTS
    board: type[OwnBoard]

    def pack(self, options: OwnOptions) -> tuple[Card, ...]:
        return FULL_PACK

    def ladders(self) -> dict[str, Ranking]:
        return {SUIT_NAMES[suit]: ranking_for(suit) for suit in "HDS"}

    def packets(self, options: OwnOptions) -> tuple[int, ...]:
        return (2, 3)

    def dealt_facts(self, rest: Sequence[Card], carried: Facts | None) -> Facts:
        return {"turn_up": rest[0]}

    def open_board(
        self,
        options: OwnOptions,
        dealer: int,
        scores: tuple[int, ...],
        fields: Mapping[str, Any],
        hands: Sequence[Hand] | None,
    ) -> OwnBoard:
        turn_up = read_card(required(fields, "turn_up"), '"turn_up"')
        if any(turn_up in hand for hand in hands or ()):
            raise BadPosition(f"The {show_card(turn_up)} is both the turn-up and in a hand.")
        turned_ace = options.robbing and turn_up[0] == "A"
        return self.board(
            options=options,
            ranking=ranking_for(turn_up[1]),
            seats=options.players,
            dealer=dealer,
            scores=scores,
            phase="turned_ace" if turned_ace else "play",
            turn=dealer if turned_ace else (dealer + 1) % options.players,
            turn_up=turn_up,
        )
