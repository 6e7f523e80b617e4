"""Going back through a deal, for replays, reviews and take-backs."""

from collections.abc import Iterator

from kozyr.rules.actions import Action
from kozyr.rules.deal import Deal
from kozyr.rules.positions import read_position


def deal_at(deal: Deal, played: int) -> Deal:
    """The deal as it stood after so many of its actions."""
    return read_position({**deal.position(), "actions": deal.actions[:played]})


def decisions_in(deal: Deal) -> Iterator[tuple[Deal, Action]]:
    """Each action that was not forced, with the deal as it stood before."""
    before = deal_at(deal, 0)
    for action in deal.actions:
        if len(before.legal) > 1:
            yield before, action
        before = before.play(action)
