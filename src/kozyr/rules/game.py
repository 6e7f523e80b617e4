"""The one interface through which everything outside `rules/` knows a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from kozyr.rules.board import Board, Facts
from kozyr.rules.cards import Card, Hand
from kozyr.rules.errors import BadPosition
from kozyr.rules.options import Options, OptionValue
from kozyr.rules.tricks import Ranking

GameOptions = TypeVar("GameOptions", bound=Options)


class Preset(NamedTuple):
    """A named form of a game."""

    id: str
    seats: int
    options: Mapping[str, OptionValue] = MappingProxyType({})
    """Those that differ from the defaults."""


class UsualTournament(NamedTuple):
    """A tournament in the calendar that a new club starts with."""

    every: str
    at: str
    plan: Mapping[str, OptionValue] = MappingProxyType({})


class Game(ABC, Generic[GameOptions]):
    name: str
    """As in positions, calls and the client's folder."""
    title: str
    """In English, for messages and help."""
    options: type[GameOptions]
    """A "players" among them is the number of seats."""
    seat_counts: range
    presets: tuple[Preset, ...]
    """The first is the one to play at once."""
    scores_penalties = False
    """A score counts against its side."""
    feats: tuple[str, ...]
    """The kinds of result that a player's profile counts."""
    tournaments: tuple[UsualTournament, ...] = ()
    quick_tables: tuple[tuple[int, dict[str, Any]], ...]
    """The seats and house rules at which strangers meet, best first."""
    match_minutes = 20
    """About how long the first of those takes, when people play."""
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

    def read_options(self, given: dict[str, Any], seats: int | None = None) -> GameOptions:
        """Check house rules, against the number of seats too where that is known."""
        if seats is None:
            return self.options.read(given)
        fewest, most = self.seat_counts[0], self.seat_counts[-1]
        if seats not in self.seat_counts:
            counts = f"{fewest} to {most}" if fewest < most else most
            raise BadPosition(f"{self.title} is for {counts} players, not {seats}.")
        options = self.options.read({"players": seats, **given} if fewest < most else given)
        if self.seats(options) != seats:
            raise BadPosition(f'"players" is {self.seats(options)}, but there are {seats} seats.')
        return options

    def seats(self, options: GameOptions) -> int:
        return getattr(options, "players", self.seat_counts[0])

    @abstractmethod
    def sides(self, options: GameOptions) -> int:
        """How many scores are kept. Seat `s` is on side `s % sides`."""

    @abstractmethod
    def pack(self, options: GameOptions) -> tuple[Card, ...]: ...

    @abstractmethod
    def ladders(self) -> Mapping[str, Ranking]:
        """The orders of the cards that the rules page shows, by any names."""

    @abstractmethod
    def packets(self, options: GameOptions) -> tuple[int, ...]:
        """How many cards each player gets in each round of dealing."""

    def cards_played(self, options: GameOptions) -> int:
        """In a deal that runs to its end: those dealt, and any that are drawn."""
        return self.seats(options) * sum(self.packets(options))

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
        """The board before any action, from a position's fields, or a view's without `hands`.

        If it has a `stock`, so many cards from the bottom of the pack are dealt for it.
        """
