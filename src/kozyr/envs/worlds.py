"""Whole deals that a seat cannot tell from the real one, drawn from its view alone.

The hands are drawn as they stood after the calls, and the calls are then undone at random. What is
inferred here only saves tries: the rules have the last word, by replaying every world.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from random import Random
from typing import NamedTuple

from kozyr.envs.history import history_of
from kozyr.envs.placements import Placements, Slot
from kozyr.rules.actions import Action, action_of, card_of, verb_of
from kozyr.rules.cards import UNSEEN, Card, is_card
from kozyr.rules.deal import Deal
from kozyr.rules.errors import IllegalAction
from kozyr.rules.games import GAMES
from kozyr.rules.positions import read_position
from kozyr.rules.schemas import View
from kozyr.rules.transfers import DISCARD, Zone


class _Passed(NamedTuple):
    """A card that a call has moved."""

    card: Card
    source: Zone
    target: Zone


class Worlds:
    """Every history that explains the view is as likely as any, however badly it was played.

    A game's subclass says what its calls have shown.
    """

    def __init__(self, view: View) -> None:
        assert view["seat"] is not None
        self._view, self._seat = view, view["seat"]
        self._turns, self._board = history_of(view)
        self._transfers = list(self._passed_by_calls())
        self._known = self._known_cards()
        seen = {view.get("turn_up")}.union(*self._known.values())
        pack = GAMES[view["game"]].pack(self._board.options)
        self._unseen = [card for card in pack if card not in seen]
        self._slots = list(self._hidden_slots())
        self._placements = Placements(self._unseen, [slot for _, slot in self._slots])

    def draw(self, random: Random) -> Deal:
        while True:
            with suppress(IllegalAction):
                deal = self._attempt(random)
                if deal.view(self._seat) == self._view:
                    return deal

    def _announced_cards(self) -> dict[int, Card]:
        """By seat, a card that it is known to have held after the calls."""
        return {}

    def _held_or_discarded(self) -> dict[int, Card]:
        """By seat, a card that it still held after the calls, unless it was the discard."""
        return {}

    def _trumps_shown(self, seat: int) -> int | None:
        """How many of a hand's cards were trumps after the calls, if they have told that."""
        return None

    def _passed_by_calls(self) -> Iterator[list[_Passed]]:
        """For each turn, with a card named if the view shows which its giver named."""
        named: dict[Zone, Card] = {}
        for board, action in self._turns:
            if is_card(action):
                yield []
                continue
            named[board.turn] = card_of(action)
            yield [
                _Passed(named[source] if card == UNSEEN else card, source, target)
                for (card,), source, target, _ in board.after(board.overheard(action)).transfers
            ]

    def _known_cards(self) -> dict[Zone, set[Card]]:
        """Where cards are known to have been after the calls."""
        known = defaultdict[Zone, set[Card]](set)
        known[self._seat].update(self._view["hand"])
        for seat, card in self._announced_cards().items():
            known[seat].add(card)
        for turn, transfers in zip(self._turns, self._transfers, strict=True):
            if is_card(turn.action):
                known[turn.seat].add(turn.action)
            for card, _, target in transfers:
                known[target] |= {card} - {UNSEEN}
        return known

    def _hidden_slots(self) -> Iterator[tuple[Zone | None, Slot]]:
        """Where the unseen cards lie. None is the rest of the pack."""
        unseen, left, kept = set(self._unseen), len(self._unseen), self._held_or_discarded()
        for seat in range(self._board.seats):
            of_others = {card for holder, card in kept.items() if holder != seat}
            for slot in self._slots_of(seat, unseen - of_others):
                left -= slot.size
                yield seat, slot
        for card, _, target in chain(*self._transfers):
            if (card, target) == (UNSEEN, DISCARD):
                left -= 1
                yield DISCARD, Slot(1, unseen)
        yield None, Slot(left, unseen.difference(kept.values()))

    def _slots_of(self, seat: int, cards: set[Card]) -> list[Slot]:
        size, fits = len(self._view["dealt"]) - len(self._known[seat]), self._may_hold(seat, cards)
        held = self._trumps_shown(seat)
        if held is None:
            return [Slot(size, fits)]
        trumps = set(self._board.ranking.trumps)
        hidden = held - len(self._known[seat] & trumps)
        return [Slot(hidden, fits & trumps), Slot(size - hidden, fits - trumps)]

    def _may_hold(self, seat: int, fits: set[Card]) -> set[Card]:
        """Those of the cards that would have forbidden none of the seat's plays."""
        hand = set(self._known[seat])
        for board, action in self._turns:
            if board.turn == seat and is_card(action):
                fits = {card for card in fits if action in board.legal((*hand, card))}
                hand.remove(action)
        return fits

    def _attempt(self, random: Random) -> Deal:
        # Sorted, since the order of a set differs from one process to the next.
        held = defaultdict(list, {place: sorted(cards) for place, cards in self._known.items()})
        for (place, _), cards in zip(self._slots, self._placements.draw(random), strict=True):
            if place is not None:
                held[place] += cards
        actions = self._undo_calls(held, random)
        hands = [held[seat] for seat in range(self._board.seats)]
        hands[self._seat] = self._view["dealt"]
        deal = read_position({**self._view, "hands": hands, "actions": []})
        for action in actions:
            if card_of(action) == UNSEEN:  # It moved no card, so any that the rules allow will do.
                alike = (call for call in deal.legal if verb_of(call) == verb_of(action))
                action = next(alike, action)
            deal = deal.play(action)
        return deal

    def _undo_calls(self, held: dict[Zone, list[Card]], random: Random) -> list[Action]:
        """Put back the cards that changed place. Returns the actions, with those cards named."""
        actions = list(self._view["actions"])
        for index, transfers in reversed(list(enumerate(self._transfers))):
            moved = [
                random.choice(held[to]) if card == UNSEEN else card for card, _, to in transfers
            ]
            for card, (_, source, target) in zip(moved, transfers, strict=True):
                held[target].remove(card)
                held[source].append(card)
                if source == self._turns[index].seat:
                    actions[index] = action_of(verb_of(actions[index]), [card])
        return actions
