"""Actions as numbers. Trained agents depend on the order, so it must never change."""

from operator import index
from typing import Any

from kozyr.envs.spec import spec_of
from kozyr.rules.actions import Action
from kozyr.rules.cards import Card
from kozyr.rules.deal import Deal
from kozyr.rules.errors import UnreadableAction, quoted, reason


class Numbering:
    """The pack's cards, then the calls. A call that names a card has a number for each card."""

    def __init__(self, game: str, pack: tuple[Card, ...]) -> None:
        self.actions: tuple[Action, ...] = pack
        spec = spec_of(game)
        for call in spec.calls:
            named = call in spec.calls_with_a_card
            self.actions += tuple(f"{call}:{card}" for card in pack) if named else (call,)
        self.numbers = {action: number for number, action in enumerate(self.actions)}

    def legal(self, deal: Deal) -> list[int]:
        return sorted(self.numbers[action] for action in deal.legal)

    def action(self, number: Any) -> Action:
        """Takes NumPy's integers too."""
        try:
            if index(number) >= 0:
                return self.actions[index(number)]
        except (TypeError, IndexError):
            pass
        last = len(self.actions) - 1
        message = f"An action is a whole number from 0 to {last}, not {quoted(number)}."
        raise UnreadableAction(reason("unreadable", message))
