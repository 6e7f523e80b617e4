"""Going back through a deal, for replays, reviews and take-backs."""

from collections.abc import Iterator

from kozyr.rules.deal import Deal
from kozyr.rules.positions import read_position


def deal_at(deal: Deal, played: int) -> Deal:
    """The deal as it stood after so many of its actions."""
    return read_position({**deal.position(), "actions": deal.actions[:played]})


def steps_of(deal: Deal) -> Iterator[tuple[int, Deal]]:
    """The seat that took each action, and the deal as it stood before."""
    before = deal_at(deal, 0)
    for seat, action, _ in deal._moves:
        yield seat, before
        before = before.play(action)


def decisions_in(deal: Deal) -> list[tuple[int, int]]:
    """The index and the seat of each action that was not forced."""
    steps = enumerate(steps_of(deal))
    return [(index, seat) for index, (seat, before) in steps if len(before.legal) > 1]
