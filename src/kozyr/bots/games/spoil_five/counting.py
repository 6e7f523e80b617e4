"""What a seat can work out about the other hands."""

from collections.abc import Iterable, Sequence
from math import comb

from kozyr.rules.actions import card_of
from kozyr.rules.cards import FULL_PACK, Card
from kozyr.rules.games.spoil_five.board import TRICKS, SpoilFiveBoard
from kozyr.rules.games.spoil_five.following import may_renege
from kozyr.rules.seat_view import SeatView
from kozyr.rules.tricks import TRUMPS, Play


class Count:
    """For each rival: the cards it has shown and still holds, and those that it may hold."""

    def __init__(self, view: SeatView[SpoilFiveBoard]) -> None:
        board = view.board
        self._ranking = board.ranking
        self.rivals = [(view.seat + step) % board.seats for step in range(1, board.seats)]
        gone = {card_of(action) for _, action in view.moves}
        unseen = set(FULL_PACK) - gone - {*view.dealt, *view.hand, board.turn_up}
        self.shown: dict[int, set[Card]] = {seat: set() for seat in self.rivals}
        if board.robber in self.shown:
            # A robber may discard the ace itself, but only a hand of higher trumps gains by it.
            self.shown[board.robber] = {board.turn_up, board.trump_ace} - gone
            unseen.discard(board.trump_ace)
        self.possible = {seat: set(unseen) for seat in self.rivals}
        self._hidden = dict.fromkeys(self.rivals, TRICKS)
        for plays in (*(trick.plays for trick in board.tricks), board.trick):
            self._note(plays, board)

    def _note(self, plays: Sequence[Play], board: SpoilFiveBoard) -> None:
        for seat, card in plays:
            if seat in self.possible:
                self._hidden[seat] -= 1
                denied = _denied(card, plays[0].card, board)
                self.possible[seat].difference_update(denied)
                self.shown[seat].difference_update(denied)

    def holds_any(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that a rival holds at least one of these cards."""
        cards, pool = set(cards), self.possible[seat]
        if cards & self.shown[seat]:
            return 1.0
        hidden = max(0, min(self._hidden[seat] - len(self.shown[seat]), len(pool)))
        return 1 - comb(len(pool - cards), hidden) / comb(len(pool), hidden)

    def can_beat(self, seat: int, card: Card) -> float:
        """The chance that a rival holds a better card. Anyone may trump, whatever else is held."""
        ranking = self._ranking
        if ranking.is_trump(card):
            return self.holds_any(seat, ranking.trumps[: ranking.place(card)])
        higher = ranking.plain[ranking.suit_of(card)][: ranking.place(card)]
        return self.holds_any(seat, ranking.trumps + higher)


def _denied(card: Card, led: Card, board: SpoilFiveBoard) -> Iterable[Card]:
    """The cards that a player cannot hold, having answered `led` with `card`."""
    ranking = board.ranking
    suit = ranking.suit_of(led)
    if ranking.suit_of(card) in (suit, TRUMPS):
        return ()  # Trumping a plain lead proves no void.
    if suit != TRUMPS:
        return ranking.plain[suit]
    renege = board.options.renege
    return [trump for trump in ranking.trumps if not may_renege((trump,), led, ranking, renege)]
