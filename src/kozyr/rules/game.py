"""The one interface through which everything outside `rules/` knows a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from kozyr.rules.board import Board, Facts
from kozyr.rules.cards import Card, Hand
from kozyr.rules.options import Options

GameOptions = TypeVar("GameOptions", bound=Options)


class Game(ABC, Generic[GameOptions]):
    name: str
    quick_tables: tuple[tuple[int, dict[str, Any]], ...]
    """The seats and house rules at which strangers meet, best first."""
    rated_targets: range
    """Those that take several deals to reach, and that bots can still play out."""
    round_options: Mapping[str, Any]
    """The house rules of a tournament's round, which no score may end."""
    longest_round: int
    """The most deals in which no score can reach that round's target."""
    bye_a_deal: float
    """What a bye is worth for each deal of a round: half of an ordinary win."""

    @abstractmethod
    def worth(self, scores: Sequence[int]) -> list[float]:
        """Scores on one scale for every size of table, on which more is better."""

    @abstractmethod
    def read_options(self, given: dict[str, Any], seats: int | None = None) -> GameOptions:
        """Check house rules, against the number of seats too where that is known."""

    @abstractmethod
    def seats(self, options: GameOptions) -> int: ...

    @abstractmethod
    def sides(self, options: GameOptions) -> int:
        """How many scores are kept."""

    @abstractmethod
    def pack(self, options: GameOptions) -> tuple[Card, ...]: ...

    @abstractmethod
    def packets(self, options: GameOptions) -> tuple[int, ...]:
        """How many cards each player gets in each round of dealing."""

    @abstractmethod
    def dealt_facts(self, rest: Sequence[Card], carried: Facts | None) -> Facts:
        """A new deal's facts, from the undealt cards and the previous deal, if there was one."""

    @abstractmethod
    def open_board(
        self,
        options: GameOptions,
        dealer: int,
        scores: tuple[int, ...],
        fields: Mapping[str, Any],
        hands: Sequence[Hand] | None,
    ) -> Board:
        """The board before any action, from a position's fields, or a view's without `hands`."""
