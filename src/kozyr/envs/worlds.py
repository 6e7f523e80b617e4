"""Whole deals that a seat cannot tell from the real one, drawn from its view alone.

The hands are drawn as they stood after the calls, and the calls are then undone at random. What is
inferred here only saves tries: the rules have the last word, by replaying every world.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from kozyr.bots.games.kozel.counting import trumps_after_hand_over
from kozyr.envs.retracing import retrace
from kozyr.envs.scattering import Room, Scatter
from kozyr.rules.actions import Action, verb_of
from kozyr.rules.board import Place
from kozyr.rules.cards import UNSEEN, Card, is_card
from kozyr.rules.deal import Deal
from kozyr.rules.errors import IllegalAction
from kozyr.rules.games import GAMES
from kozyr.rules.kozel.board import KozelBoard
from kozyr.rules.kozel.pack import DIAMOND_ACE
from kozyr.rules.penki_kirciai.board import PenkiBoard
from kozyr.rules.positions import read_position
from kozyr.rules.seat_view import SeatView
from kozyr.rules.shapes import View


class Worlds:
    """Every history that explains the view is as likely as any, however badly it was played."""

    def __init__(self, view: View) -> None:
        assert view["seat"] is not None
        self._view, self._seat = view, view["seat"]
        self._turns, self._board = retrace(view)
        before = [None, *view["actions"]]
        self._transfers = [
            turn.board.transfers(turn.action, before[index])
            for index, turn in enumerate(self._turns)
        ]
        self._known = self._known_cards()
        seen = {view.get("turn_up")}.union(*self._known.values())
        pack = GAMES[view["game"]].pack(self._board.options)
        self._unseen = [card for card in pack if card not in seen]
        self._rooms = list(self._hidden_rooms())
        self._scatter = Scatter(self._unseen, [room for _, room in self._rooms])

    def draw(self, luck: Random) -> Deal:
        while True:
            with suppress(IllegalAction):
                deal = self._attempt(luck)
                if deal.view(self._seat) == self._view:
                    return deal

    def _known_cards(self) -> dict[Place, set[Card]]:
        """Where cards are known to have been after the calls."""
        view, known = self._view, defaultdict[Place, set[Card]](set)
        known[self._seat].update(view["hand"])
        if "first_leader" in view:
            known[view["first_leader"]].add(DIAMOND_ACE)
        for turn, transfers in zip(self._turns, self._transfers, strict=True):
            if is_card(turn.action):
                known[turn.seat].add(turn.action)
            for card, _, target in transfers:
                known[target] |= {card} - {UNSEEN}
        return known

    def _hidden_rooms(self) -> Iterator[tuple[Place | None, Room]]:
        """Where the unseen cards lie. None is the rest of the pack."""
        board, unseen, left = self._board, set(self._unseen), len(self._unseen)
        robber = board.robber if isinstance(board, PenkiBoard) else None
        # A robber's ace is still in that hand, unless it was the discard.
        ace = {board.trump_ace} if isinstance(board, PenkiBoard) and robber is not None else set()
        for seat in range(board.seats):
            for room in self._rooms_of(seat, unseen if seat == robber else unseen - ace):
                left -= room.size
                yield seat, room
        if f"rob:{UNSEEN}" in self._view["actions"]:
            left -= 1
            yield "discard", Room(1, unseen)
        yield None, Room(left, unseen - ace)

    def _rooms_of(self, seat: int, cards: set[Card]) -> list[Room]:
        """An offer tells how many of a hand's cards are trumps."""
        size, fits = len(self._view["dealt"]) - len(self._known[seat]), self._may_hold(seat, cards)
        held = self._trumps_shown(seat)
        if held is None:
            return [Room(size, fits)]
        trumps = set(self._board.ranking.trumps)
        hidden = held - len(self._known[seat] & trumps)
        return [Room(hidden, fits & trumps), Room(size - hidden, fits - trumps)]

    def _trumps_shown(self, seat: int) -> int | None:
        if not isinstance(self._board, KozelBoard):
            return None
        moves = tuple((turn.seat, turn.action) for turn in self._turns)
        calls_alone = SeatView(self._view["game"], self._board, self._seat, (), (), (), moves)
        return trumps_after_hand_over(calls_alone, seat)

    def _may_hold(self, seat: int, fits: set[Card]) -> set[Card]:
        """Those of the cards that would have forbidden none of the seat's plays."""
        hand = set(self._known[seat])
        for board, action in self._turns:
            if board.turn == seat and is_card(action):
                fits = {card for card in fits if action in board.legal((*hand, card))}
                hand.remove(action)
        return fits

    def _attempt(self, luck: Random) -> Deal:
        # Sorted, since the order of a set differs from one process to the next.
        held = defaultdict(list, {place: sorted(cards) for place, cards in self._known.items()})
        for (place, _), cards in zip(self._rooms, self._scatter.draw(luck), strict=True):
            if place is not None:
                held[place] += cards
        actions = self._undo_calls(held, luck)
        hands = [held[seat] for seat in range(self._board.seats)]
        hands[self._seat] = self._view["dealt"]
        deal = read_position({**self._view, "hands": hands, "actions": []})
        for action in actions:
            if action == f"offer:{UNSEEN}":
                action = next((call for call in deal.legal if verb_of(call) == "offer"), action)
            deal = deal.play(action)
        return deal

    def _undo_calls(self, held: dict[Place, list[Card]], luck: Random) -> list[Action]:
        """Put back the cards that changed place. Returns the actions, with those cards named."""
        actions = list(self._view["actions"])
        for index, transfers in reversed(list(enumerate(self._transfers))):
            moved = [luck.choice(held[to]) if card == UNSEEN else card for card, _, to in transfers]
            for card, (_, source, target) in zip(moved, transfers, strict=True):
                held[target].remove(card)
                held[source].append(card)
                if source == self._turns[index].seat:
                    actions[index] = f"{verb_of(actions[index])}:{card}"
        return actions
