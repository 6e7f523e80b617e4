"""How the present trick is likely to end, given the cards that the later players may hold."""

from math import prod

from kozyr.bots.games.kozel.counting import Count
from kozyr.rules.cards import Card, Suit
from kozyr.rules.games.kozel.board import KozelBoard, partner_of
from kozyr.rules.tricks import TRUMPS


class TrickOdds:
    """The odds in a trick of one suit, with these seats still to play."""

    def __init__(
        self, board: KozelBoard, count: Count, suit: Suit, seat: int, later: list[int]
    ) -> None:
        self._count, self._suit, self._ranking = count, suit, board.ranking
        self.opponents = [other for other in later if other != partner_of(seat)]
        self._partner = partner_of(seat) if partner_of(seat) in later else None
        self._ladder = count.out[TRUMPS] + (() if suit == TRUMPS else count.out[suit])
        self._held_off = {other: self._holding_off(other) for other in later}
        self._stands = [
            prod(self._held_off[other][above] for other in self.opponents)
            for above in range(len(self._ladder) + 1)
        ]

    def may_trump(self, seat: int) -> float:
        """The chance that the rules let a seat play a trump, if it has one."""
        return 1.0 if self._suit == TRUMPS else self._count.lacks(seat, self._count.out[self._suit])

    def stands(self, best: Card) -> float:
        """The chance that no opponent can beat this card."""
        return self._stands[self._above(best)]

    def rescue(self, best: Card) -> float:
        """The chance that the partner can beat this card with one that stands."""
        if self._partner is None:
            return 0.0
        held_off = self._held_off[self._partner]
        return sum(
            (held_off[place] - held_off[place + 1]) * self._stands[place]
            for place in range(self._above(best))
        )

    def partner_stays_under(self, best: Card) -> float:
        return 1.0 if self._partner is None else self._held_off[self._partner][self._above(best)]

    def _above(self, card: Card) -> int:
        return sum(self._ranking.beats(other, card) for other in self._ladder)

    def _holding_off(self, seat: int) -> list[float]:
        """For each n, the chance that the seat can play none of the ladder's top n cards."""
        chance, may_trump = self._count.chance[seat], self.may_trump(seat)
        held_off, no_trump, no_higher = [1.0], 1.0, 1.0
        for card in self._ladder:
            if self._ranking.is_trump(card):
                no_trump *= 1 - chance[card]
            else:
                no_higher *= 1 - chance[card]
            held_off.append(no_higher - may_trump * (1 - no_trump))
        return held_off
