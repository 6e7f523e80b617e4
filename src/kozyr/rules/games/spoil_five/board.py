"""Robbing, and the play of the tricks. Each game of the family scores them in its own way."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Self

from kozyr.rules.actions import PLAY, Action, verb_of
from kozyr.rules.board import Board, Facts
from kozyr.rules.cards import UNSEEN, Card, Hand, is_card, show_card
from kozyr.rules.errors import Reason, reason
from kozyr.rules.frozen import changed
from kozyr.rules.games.spoil_five.following import playable, why_unplayable
from kozyr.rules.games.spoil_five.options import SpoilFiveOptions
from kozyr.rules.transfers import DISCARD, TURN_UP, Transfer

TRICKS = 5

_VERBS = {"turned_ace": ("pass", "rob"), "play": (PLAY,)}


@dataclass(frozen=True, kw_only=True)
class SpoilFiveBoard(Board):
    quiet_calls = ("pass",)

    options: SpoilFiveOptions
    turn_up: Card
    robber: int | None = None

    @property
    def trump_ace(self) -> Card:
        return "A" + self.turn_up[1]

    @property
    def can_be_robbed(self) -> bool:
        """Whether the holder of the trump ace, whoever that is, may still take the turn-up."""
        untouched = self.robber is None and self.turn_up != self.trump_ace
        return self.options.robbing and untouched and not self.tricks

    @property
    def verbs(self) -> tuple[str, ...]:
        return (PLAY, "rob") if self.can_be_robbed else _VERBS.get(self.phase, ())

    def facts(self) -> Facts:
        return {"turn_up": self.turn_up}

    def legal(self, hand: Hand) -> tuple[Action, ...]:
        if self.phase == "turned_ace":
            return ("pass", *(f"rob:{card}" for card in hand))
        cards = hand
        if self.trick:
            cards = playable(hand, self.trick[0].card, self.ranking, self.options.renege)
        if self.can_be_robbed and self.trump_ace in hand:
            return (*cards, *(f"rob:{card}" for card in hand))
        return cards

    def objection(self, hand: Hand, action: Action) -> Reason:
        if self.phase == "turned_ace":
            return reason("turned_ace_first", "First take the turned ace for a card, or leave it.")
        if is_card(action):
            return why_unplayable(hand, self.trick[0].card, self.ranking)
        if verb_of(action) != "rob":
            return reason("play_a_card", "It is time to play a card.")
        if not self.options.robbing:
            return reason("no_robbing", "This table plays without robbing.")
        if not self.can_be_robbed:
            return reason("too_late_to_rob", "The turn-up can no longer be taken.")
        if self.trump_ace in hand:
            return reason("name_discard", "To rob, name the card that you discard.")
        message = f"Only the holder of the {show_card(self.trump_ace)} may take the turn-up."
        return reason("rob_needs_ace", message, cards=[self.trump_ace])

    def _after(self, action: Action) -> Self:
        is_robbery = verb_of(action) == "rob"
        board = self._robbed() if is_robbery else self
        if self.phase == "turned_ace":
            return changed(board, phase="play", turn=self.left_of(self.dealer))
        if is_robbery:
            return board
        board = self._laid(action)
        return board._gathered()._settled() if len(board.trick) == self.seats else board

    def _robbed(self) -> Self:
        return changed(self, robber=self.turn)._moved(
            Transfer((UNSEEN,), self.turn, DISCARD, seen_by=(self.turn,)),
            Transfer((self.turn_up,), TURN_UP, self.turn),
        )

    @abstractmethod
    def _settled(self) -> Self:
        """See whether the trick just gathered decides the deal."""
