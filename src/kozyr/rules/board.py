"""What lies open in a deal.

A board holds no hidden card, and moves on by actions as everybody overhears them. So it can be
rebuilt from any view, and whatever is computed from a board and one hand is safe to show that seat.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeAlias, TypedDict

from kozyr.rules.actions import Action
from kozyr.rules.cards import Card, Hand
from kozyr.rules.errors import Reason
from kozyr.rules.frozen import changed
from kozyr.rules.options import Options
from kozyr.rules.tricks import Play, Ranking, Trick, play_of

Place: TypeAlias = int | Literal["trick", "turn_up", "discard"]
"""Where a card can be. A number is that seat's hand."""


class Transfer(NamedTuple):
    card: Card
    source: Place
    target: Place


class Facts(TypedDict, total=False):
    """The public fields of a position that only one of the games has."""

    turn_up: Card
    first_deal: bool
    doubled: bool
    first_leader: int


@dataclass(frozen=True)
class Result:
    """How a deal ended. `scores` and `match_winner` count teams in Kozel, and seats otherwise."""

    kind: str
    scores: tuple[int, ...]
    next_dealer: int
    match_winner: int | None


@dataclass(frozen=True, kw_only=True)
class Board(ABC):
    options: Options
    ranking: Ranking = field(repr=False, compare=False)
    seats: int
    dealer: int
    scores: tuple[int, ...]
    """The match score before this deal."""
    phase: str
    turn: int
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    result: Result | None = None
    result_seat: int | None = None
    """The player whom the result is about, such as the scorer or the holder of four queens."""

    @property
    def to_act(self) -> int | None:
        return None if self.result else self.turn

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def side_of(self, seat: int) -> int:
        """The seat's place in `scores`."""
        return seat % len(self.scores)

    def tricks_taken(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    @property
    @abstractmethod
    def verbs(self) -> tuple[str, ...]:
        """The kinds of action that the player to act could take, for all that the others know."""

    @abstractmethod
    def legal(self, hand: Hand) -> tuple[Action, ...]:
        """What the player to act may do with this hand."""

    @abstractmethod
    def objection(self, hand: Hand, action: Action) -> Reason:
        """The rule that forbids an action that is not legal. Any card it names is in the hand.

        One rule forbids all the cards that may not be played.
        """

    @abstractmethod
    def after(self, action: Action) -> Self:
        """The board after a legal action."""

    @abstractmethod
    def facts(self) -> Facts: ...

    def carried(self) -> Facts:
        """What a finished deal hands on to the next, besides its result."""
        return {}

    def transfers(self, action: Action, previous: Action | None) -> tuple[Transfer, ...]:
        """The cards that change place through a call."""
        return ()

    @property
    def credited(self) -> tuple[int, ...]:
        """The seats in whose statistics a finished deal's kind of result counts."""
        return () if self.result_seat is None else (self.result_seat,)

    def card_points(self, trick: Trick) -> int:
        return 0

    @property
    def in_sorting_pause(self) -> bool:
        """Every seat is being asked in turn, only so that nobody learns who had a choice."""
        return False

    def early_calls(self, seat: int, hand: Hand) -> tuple[Action, ...]:
        """The calls that a seat may prepare during the sorting pause, to make when it is asked."""
        return ()

    def _laid(self, card: Card) -> Self:
        trick = (*self.trick, play_of(self.turn, card))
        return changed(self, trick=trick, turn=self.left_of(self.turn))

    def _gathered(self) -> Self:
        winner = self.ranking.winning(self.trick).seat
        tricks = (*self.tricks, Trick(self.trick, winner))
        return changed(self, trick=(), tricks=tricks, turn=winner)

    def _ended(self, result: Result, seat: int | None = None) -> Self:
        return changed(self, phase="over", result=result, result_seat=seat)
