"""What lies open in a deal.

A board holds no hidden card, and moves on by actions as everybody overhears them. So it can be
rebuilt from any view, and whatever is computed from a board and one hand is safe to show that seat.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Self, TypeAlias

from kozyr.rules.actions import PLAY, Action, action_of, cards_of, verb_of
from kozyr.rules.cards import UNSEEN, Card, Hand
from kozyr.rules.errors import Reason
from kozyr.rules.frozen import changed
from kozyr.rules.options import Options
from kozyr.rules.transfers import STOCK, TRICK, Transfer, pile_of
from kozyr.rules.tricks import TRUMPS, Play, Ranking, Trick, play_of

Facts: TypeAlias = dict[str, Any]
"""A game's own public fields of a position or view, as plain data."""

SHOWDOWN = "showdown"
"""The phase of a deal that is played out, but cannot be scored without its face-down cards."""


@dataclass(frozen=True)
class Result:
    """How a deal ended. `scores` and `match_winner` count sides: teams or lone players."""

    kind: str
    scores: tuple[int, ...]
    next_dealer: int
    match_winner: int | None


@dataclass(frozen=True, kw_only=True)
class Board(ABC):
    most_cards: ClassVar[int] = 1
    """That one action can have."""
    quiet_calls: ClassVar[tuple[str, ...]] = ()
    """Those that the table does not wait for, or mark a turn for."""

    options: Options
    ranking: Ranking = field(repr=False, compare=False)
    seats: int
    dealer: int
    scores: tuple[int, ...]
    """The match score before this deal."""
    phase: str
    turn: int
    trick: tuple[Play, ...] = ()
    best: Play | None = None
    """The card that heads the trick, or that took the last one."""
    tricks: tuple[Trick, ...] = ()
    stock: int = 0
    """How many cards are left to draw, besides any turn-up."""
    doubled: bool = False
    """This deal counts twice."""
    transfers: tuple[Transfer, ...] = field(default=(), repr=False, compare=False)
    """The effects of the latest action."""
    result: Result | None = None
    result_seat: int | None = None
    """The player whom the result is about, such as the scorer."""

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

    def is_possible(self, action: Action) -> bool:
        """Whether some hand would allow an action that a view lists. `after` takes no other."""
        return verb_of(action) in self.verbs

    @abstractmethod
    def legal(self, hand: Hand) -> tuple[Action, ...]:
        """What the player to act may do with this hand."""

    @abstractmethod
    def objection(self, hand: Hand, action: Action) -> Reason:
        """The rule that forbids an action that is not legal. Any card it names is in the hand.

        One rule forbids all the cards that may not be played.
        """

    @abstractmethod
    def _after(self, action: Action) -> Self:
        """The game's rules for a legal action, made of the steps below."""

    def after(self, action: Action) -> Self:
        """The board after a legal action, as `overheard`, with the `transfers` that it made."""
        return changed(self, transfers=())._after(action)

    def overheard(self, action: Action) -> Action:
        """An action as the other players know it."""
        if ":" not in action or self.is_open(verb_of(action)):
            return action
        return action_of(verb_of(action), [UNSEEN] * len(cards_of(action)))

    def is_open(self, verb: str) -> bool:
        """Whether everybody sees the cards that are named with this verb."""
        return verb == PLAY

    def turned_over(self, face_down: Hand) -> Self:
        """At the showdown, given the tricks' unseen cards in the order played."""
        return self.with_cards_named(face_down)._scored_at_showdown()

    def with_cards_named(self, face_down: Hand) -> Self:
        cards = iter(face_down)

        def named(plays: tuple[Play, ...]) -> tuple[Play, ...]:
            return tuple(Play(p.seat, next(cards)) if p.card == UNSEEN else p for p in plays)

        tricks = tuple(Trick(named(plays), winner) for plays, winner in self.tricks)
        return changed(self, tricks=tricks, trick=named(self.trick))

    def _scored_at_showdown(self) -> Self:
        raise NotImplementedError("A game that enters the showdown must score it.")

    def facts(self) -> Facts:
        """What a position must say, besides the cards, for the deal to be opened again."""
        return {}

    def announced(self) -> Facts:
        """What everybody is told of the hands as dealt. Only a view needs to say it."""
        return {}

    def carried(self) -> Facts:
        """What a finished deal hands on to the next, besides its result."""
        return {}

    @property
    def credited(self) -> tuple[int, ...]:
        """The seats in whose statistics a finished deal's kind of result counts."""
        return () if self.result_seat is None else (self.result_seat,)

    def card_points(self, trick: Trick) -> int:
        """A card that is still `UNSEEN` counts for nothing."""
        return 0

    def why_won(self, trick: Trick) -> str:
        """A code, which the client puts into words."""
        trumps = len(self.ranking.of_suit(trick.cards, TRUMPS))
        if trumps == 0:
            return "highest_of_suit"
        return "only_trump" if trumps == 1 else "highest_trump"

    def stakes(self) -> dict[Action, int]:
        """The points that each call plays for, where that is worth showing."""
        return {}

    @property
    def in_sorting_pause(self) -> bool:
        """Every seat is being asked in turn, only so that nobody learns who had a choice."""
        return False

    def early_calls(self, seat: int, hand: Hand) -> tuple[Action, ...]:
        """The calls that a seat may prepare during the sorting pause, to make when it is asked."""
        return ()

    # The steps that a game's rules are made of. Each records the cards that it moves.

    def _moved(self, *transfers: Transfer) -> Self:
        return changed(self, transfers=(*self.transfers, *transfers))

    def _laid(self, card: Card) -> Self:
        """The player to act adds a card to the trick, and heads it if the card is the best."""
        play, best = play_of(self.turn, card), self.best
        if best is None or not self.trick or self.ranking.beats(card, best.card):
            best = play
        return changed(
            self,
            trick=(*self.trick, play),
            best=best,
            turn=self.left_of(self.turn),
            transfers=(*self.transfers, _to_the_trick(play)),
        )

    def _laid_together(self, cards: Hand, *, heads: bool) -> Self:
        """So for several cards, which the game itself compares. `UNSEEN` ones lie face down."""
        seat, plays = self.turn, tuple(play_of(self.turn, card) for card in cards)
        best = plays[0] if heads else self.best
        board = changed(self, trick=(*self.trick, *plays), best=best, turn=self.left_of(seat))
        return board._moved(Transfer(cards, seat, TRICK, (seat,) if UNSEEN in cards else None))

    def _taken_back(self) -> Self:
        """The cards of the trick go back to their hands."""
        laid: dict[int, Hand] = {}
        for seat, card in self.trick:
            laid[seat] = (*laid.get(seat, ()), card)
        back = (
            Transfer(cards, TRICK, seat, (seat,) if UNSEEN in cards else None)
            for seat, cards in laid.items()
        )
        return changed(self, trick=(), best=None)._moved(*back)

    def _gathered(self) -> Self:
        """Whoever heads the trick takes it, and is to act."""
        assert self.best is not None
        trick = Trick(self.trick, self.best.seat)
        transfers = (*self.transfers, *_to_the_pile(trick))
        tricks = (*self.tricks, trick)
        return changed(self, trick=(), tricks=tricks, turn=trick.winner, transfers=transfers)

    def _drawn(self, seat: int) -> Self:
        """A seat takes the top card of the stock."""
        drawn = Transfer((UNSEEN,), STOCK, seat, seen_by=(seat,))
        return changed(self, stock=self.stock - 1)._moved(drawn)

    def _ended(self, result: Result, seat: int | None = None) -> Self:
        return changed(self, phase="over", result=result, result_seat=seat)


@cache
def _to_the_trick(play: Play) -> Transfer:
    return Transfer((play.card,), play.seat, TRICK)


def _to_the_pile(trick: Trick) -> tuple[Transfer, ...]:
    cards, pile = trick.cards, pile_of(trick.winner)
    if UNSEEN not in cards:
        return (Transfer(cards, TRICK, pile),)
    face_up = tuple(card for card in cards if card != UNSEEN)
    face_down = (UNSEEN,) * cards.count(UNSEEN)
    return Transfer(face_up, TRICK, pile), Transfer(face_down, TRICK, pile, seen_by=())
