"""A move: an action that has been taken, with its effects, and what each seat knows of it."""

from collections.abc import Sequence
from typing import NamedTuple

from kozyr.rules.actions import Action, action_of, cards_of, verb_of
from kozyr.rules.cards import UNSEEN, Hand
from kozyr.rules.transfers import STOCK, TRICK, TURN_UP, Transfer, goes_back
from kozyr.rules.tricks import Trick


class Move(NamedTuple):
    seat: int
    action: Action
    overheard: Action
    """The action as the other seats know it."""
    transfers: tuple[Transfer, ...]
    winning: int | None
    """The seat that heads the trick after this move, or has just taken it."""
    won: Trick | None
    """The trick that it completes, as it lay on the table."""
    quiet: bool
    """It is not worth a pause, or a mark on whose turn it was."""
    shown: Hand = ()
    """The face-down cards of the tricks, if it ends the deal by turning them over."""

    @property
    def lays_cards(self) -> bool:
        return any(transfer.target == TRICK for transfer in self.transfers)

    @property
    def laid(self) -> Hand:
        return tuple(card for each in self.transfers if each.target == TRICK for card in each.cards)

    @property
    def draws(self) -> list[Transfer]:
        """Those that fill the hands up after a trick."""
        return [each for each in self.transfers if self.won and each.source in (STOCK, TURN_UP)]

    @property
    def takes_cards_back(self) -> bool:
        return any(map(goes_back, self.transfers))


def actions_known_to(seat: int | None, moves: Sequence[Move]) -> list[Action]:
    """A card named in secret is seen by the caller, by whoever receives it, and once turned over.

    It stays secret though it is later played, since nobody can tell that it is the same card.
    """
    actions = [move.action if move.seat == seat else move.overheard for move in moves]
    if hidden := [index for index, action in enumerate(actions) if UNSEEN in action]:
        seen = set(received_by(seat, moves))
        if moves[-1].shown:  # Also those that were laid and taken back, lest half of one show.
            seen.update(*(move.laid for move in moves))
        for index in hidden:
            cards = (card if card in seen else UNSEEN for card in cards_of(moves[index].action))
            actions[index] = action_of(verb_of(actions[index]), cards)
    return actions


def received_by(seat: int | None, moves: Sequence[Move], sources: Sequence[str] = ()) -> Hand:
    """The cards that have come into a hand, in order: from these zones, or else from any."""
    return tuple(
        card
        for move in moves
        for cards, source, target, _ in move.transfers
        if target == seat and (source in sources or not sources)
        for card in cards
    )
