"""Kozel in the research environments."""

from kozyr.bots.games.kozel.counting import trumps_after_hand_over
from kozyr.envs.spec import Part, Spec
from kozyr.envs.worlds import Worlds
from kozyr.rules.cards import Card
from kozyr.rules.games.kozel.board import KozelBoard
from kozyr.rules.games.kozel.pack import DIAMOND_ACE
from kozyr.rules.seat_view import SeatView

_PACK_POINTS = 120


class KozelWorlds(Worlds):
    _board: KozelBoard

    def _announced_cards(self) -> dict[int, Card]:
        leader = self._board.first_leader
        return {} if leader is None else {leader: DIAMOND_ACE}

    def _trumps_shown(self, seat: int) -> int | None:
        moves = tuple((turn.seat, turn.action) for turn in self._turns)
        calls_alone = SeatView(self._view["game"], self._board, self._seat, (), (), (), moves)
        return trumps_after_hand_over(calls_alone, seat)


def _points(board: KozelBoard, seat: int) -> float:
    taken = (trick for trick in board.tricks if trick.winner == seat)
    return sum(map(board.card_points, taken)) / _PACK_POINTS


SPEC = Spec(
    calls=("pass", "decline", "offer", "accept"),
    calls_with_a_card=("offer", "accept"),
    parts=(
        Part("points", "seats", _points),
        Part("first_leader", "seats", lambda board, seat: seat == board.first_leader),
        Part("doubled", "one", lambda board, _: board.doubled),
    ),
    best_reward=6.0,
    most_calls=8,
    flags=("first_deal",),
    worlds=KozelWorlds,
)
