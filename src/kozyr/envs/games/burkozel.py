"""Burkozel in the research environments."""

from kozyr.envs.spec import Part, Spec
from kozyr.rules.actions import PLAY
from kozyr.rules.games.burkozel.board import BURA, SEIZE, THROW, BurkozelBoard
from kozyr.rules.games.burkozel.pack import PACK, points_in

_PACK_POINTS = points_in(PACK)


def _points(board: BurkozelBoard, seat: int) -> float:
    taken = (trick for trick in board.tricks if trick.winner == seat)
    return sum(map(board.card_points, taken)) / _PACK_POINTS


SPEC = Spec(
    calls=(PLAY, THROW, SEIZE, BURA),
    calls_with_a_card=(),
    has_sets=True,
    parts=(
        Part("points", "seats", _points),
        Part("doubled", "one", lambda board, _: board.doubled),
        Part("turn_up", "cards", lambda board, card: card == board.turn_up),
        Part("turn_up_drawer", "seats", lambda board, seat: seat == board.turn_up_drawer),
        Part("heading", "cards", lambda board, card: card in board.heading),
        Part("head", "seats", lambda board, seat: bool(board.trick) and seat == board.best.seat),
    ),
    best_reward=6.0,
    most_calls=len(PACK),
)
