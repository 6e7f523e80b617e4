"""A deal of Penki Kirčiai: robbing, the race to three tricks, and the jink."""

from dataclasses import dataclass
from typing import Self

from kozyr.rules.actions import PLAY, Action, verb_of
from kozyr.rules.board import Board, Facts, Result
from kozyr.rules.cards import UNSEEN, Card, Hand, is_card, show_card
from kozyr.rules.errors import Reason, reason
from kozyr.rules.frozen import changed
from kozyr.rules.games.penki_kirciai.following import playable, why_unplayable
from kozyr.rules.games.penki_kirciai.options import PenkiOptions
from kozyr.rules.transfers import DISCARD, TURN_UP, Transfer

TRICKS = 5
TRICKS_TO_WIN = 3

_VERBS = {"turned_ace": ("pass", "rob"), "jink": ("stop", "jink"), "play": (PLAY,)}


@dataclass(frozen=True, kw_only=True)
class PenkiBoard(Board):
    quiet_calls = ("pass",)

    options: PenkiOptions
    turn_up: Card
    robber: int | None = None
    jinker: int | None = None

    @property
    def trump_ace(self) -> Card:
        return "A" + self.turn_up[1]

    @property
    def stake(self) -> int:
        return self.seats - 1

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
        if self.phase == "jink":
            return ("stop", "jink")
        if self.phase == "turned_ace":
            return ("pass", *(f"rob:{card}" for card in hand))
        cards = hand
        if self.trick:
            cards = playable(hand, self.trick[0].card, self.ranking, self.options.renege)
        if self.can_be_robbed and self.trump_ace in hand:
            return (*cards, *(f"rob:{card}" for card in hand))
        return cards

    def objection(self, hand: Hand, action: Action) -> Reason:
        if self.phase == "jink":
            return reason("jink_first", "You have three tricks: stop, or go for all five.")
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

    def stakes(self) -> dict[Action, int]:
        return {"stop": self.stake, "jink": 2 * self.stake}

    def _after(self, action: Action) -> Self:
        verb = verb_of(action)
        board = self._robbed() if verb == "rob" else self
        if self.phase == "turned_ace":
            return changed(board, phase="play", turn=self.left_of(self.dealer))
        match verb:
            case "rob":
                return board
            case "stop":
                return self._scored("win", self.turn, self.stake)
            case "jink":
                return changed(self, phase="play", jinker=self.turn)
        board = self._laid(action)
        return board._gathered()._settled() if len(board.trick) == self.seats else board

    def _robbed(self) -> Self:
        return changed(self, robber=self.turn)._moved(
            Transfer((UNSEEN,), self.turn, DISCARD, seen_by=(self.turn,)),
            Transfer((self.turn_up,), TURN_UP, self.turn),
        )

    def _settled(self) -> Self:
        """See whether the trick just gathered decides the deal."""
        winner, left = self.turn, TRICKS - len(self.tricks)
        if self.jinker is not None:
            if winner != self.jinker:
                return self._scored("failed_jink", self.jinker, 0)
            return self if left else self._scored("jink", winner, 2 * self.stake)
        if self.tricks_taken(winner) == TRICKS_TO_WIN:
            if self.options.jink and len(self.tricks) == TRICKS_TO_WIN:
                return changed(self, phase="jink")
            return self._scored("win", winner, self.stake)
        if max(map(self.tricks_taken, range(self.seats))) + left < TRICKS_TO_WIN:
            return self._ended(Result("spoil", self.scores, self.left_of(self.dealer), None))
        return self

    def _scored(self, kind: str, seat: int, points: int) -> Self:
        scores = (*self.scores[:seat], self.scores[seat] + points, *self.scores[seat + 1 :])
        winner = seat if scores[seat] >= self.options.target else None
        return self._ended(Result(kind, scores, self.left_of(self.dealer), winner), seat)
