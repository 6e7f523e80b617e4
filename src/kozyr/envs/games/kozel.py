"""Kozel in the research environments."""

from random import Random

from kozyr.bots.games.kozel.counting import trumps_after_hand_over
from kozyr.envs.spec import Part, Spec
from kozyr.envs.worlds import Worlds
from kozyr.rules.actions import Action
from kozyr.rules.cards import Card
from kozyr.rules.games.kozel.board import KozelBoard
from kozyr.rules.games.kozel.pack import DIAMOND_ACE
from kozyr.rules.seat_view import SeatView
from kozyr.rules.transfers import Zone

_PACK_POINTS = 120


class KozelWorlds(Worlds):
    _board: KozelBoard

    def _announced_cards(self) -> dict[int, Card]:
        leader = self._board.first_leader
        return {} if leader is None else {leader: DIAMOND_ACE}

    def _known_cards(self) -> dict[Zone, set[Card]]:
        """The cards dealt face up have stayed in that hand, if its team has not exchanged."""
        known, leader = super()._known_cards(), self._board.opening_leader
        if self._board.side_of(leader) not in self._board.exchanged:
            known[leader].update(self._board.shown)
        return known

    def _undo_calls(self, held: dict[Zone, list[Card]], random: Random) -> list[Action]:
        """A hand is listed as it was dealt, so the cards dealt face up come first."""
        actions, shown = super()._undo_calls(held, random), self._board.shown
        held[self._board.opening_leader].sort(key=lambda card: (*shown, card).index(card))
        return actions

    def _trumps_shown(self, seat: int) -> int | None:
        moves = tuple((turn.seat, turn.action) for turn in self._turns)
        calls_alone = SeatView(self._view["game"], self._board, self._seat, (), (), (), moves)
        return trumps_after_hand_over(calls_alone, seat)


def _points(board: KozelBoard, seat: int) -> float:
    taken = (trick for trick in board.tricks if trick.winner == seat)
    return sum(map(board.card_points, taken)) / _PACK_POINTS


def _is_shown(board: KozelBoard, card: Card) -> bool:
    return card in board.shown


SPEC = Spec(
    calls=("pass", "decline", "offer", "accept"),
    calls_with_a_card=("offer", "accept"),
    parts=(
        Part("points", "seats", _points),
        Part("first_leader", "seats", lambda board, seat: seat == board.first_leader),
        Part("doubled", "one", lambda board, _: board.doubled),
        Part("shown", "cards", _is_shown, applies=lambda options: options.trumps == "shown"),
    ),
    best_reward=6.0,
    rare_reward=lambda options: float(options.target if options.first_catch == "match" else 0),
    most_calls=8,
    flags=("first_deal",),
    worlds=KozelWorlds,
)
