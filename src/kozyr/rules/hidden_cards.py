"""The cards that a board does not know, besides the hands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from kozyr.rules.cards import UNSEEN, Hand
from kozyr.rules.transfers import STOCK, TRICK, Transfer
from kozyr.rules.tricks import Play


class HiddenCards(NamedTuple):
    stock: Hand = ()
    """What is left of it, top card first."""
    in_trick: tuple[Play, ...] = ()
    """Those that lie face down in the unfinished trick."""
    gathered: Hand = ()
    """Those that lie face down in the finished ones."""

    @property
    def face_down(self) -> Hand:
        """All that the tricks hide, in the order played."""
        return (*self.gathered, *(play.card for play in self.in_trick))

    def resolved(
        self, transfer: Transfer, hands: Sequence[Hand], named: Mapping[int, Hand]
    ) -> tuple[Transfer, Self]:
        """Name a transfer's unseen cards, and take them from where they lay.

        From the stock they are its top cards. From a hand they are those that its player last
        `named` in a call, or else the whole hand. From the trick they are the face-down cards:
        a player's own if they go back to a hand, and otherwise all.
        """
        source, target, count = transfer.source, transfer.target, transfer.cards.count(UNSEEN)
        if source == STOCK:
            found, left = self.stock[:count], self._replace(stock=self.stock[count:])
        elif isinstance(source, int):
            found = tuple(sorted(hands[source])) if count == len(hands[source]) else named[source]
            left = self._laid(source, found) if target == TRICK else self
        elif isinstance(target, int):
            found = tuple(card for seat, card in self.in_trick if seat == target)
            left = self._replace(in_trick=tuple(p for p in self.in_trick if p.seat != target))
        else:
            found = tuple(play.card for play in self.in_trick)
            left = self._replace(in_trick=(), gathered=self.face_down)
        assert len(found) == count == len(transfer.cards), "Its cards are all unseen, or none is."
        return transfer._replace(cards=found), left

    def _laid(self, seat: int, cards: Hand) -> Self:
        return self._replace(in_trick=(*self.in_trick, *(Play(seat, card) for card in cards)))
