"""A move's effects: cards going from one zone of the table to another."""

from typing import NamedTuple, TypeAlias

from kozyr.rules.cards import Hand

Zone: TypeAlias = int | str
"""A number is that seat's hand. The others are below."""

TRICK, STOCK, TURN_UP, DISCARD = "trick", "stock", "turn_up", "discard"


def pile_of(seat: int) -> Zone:
    """The tricks that a seat has taken."""
    return f"pile:{seat}"


class Transfer(NamedTuple):
    cards: Hand
    """A board writes `UNSEEN` for each that it does not know, and `HiddenCards` names them."""
    source: Zone
    target: Zone
    seen_by: tuple[int, ...] | None = None
    """The seats that see which cards they are. None is face up, for spectators too."""


def goes_back(transfer: Transfer) -> bool:
    """From the trick to a hand."""
    return transfer.source == TRICK and isinstance(transfer.target, int)
