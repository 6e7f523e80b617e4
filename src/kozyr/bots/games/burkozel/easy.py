"""A beginner: beats whatever can be beaten, and neither counts cards nor saves trumps."""

from random import Random

from kozyr.rules.actions import PLAY, Action, cards_of, verb_of
from kozyr.rules.games.burkozel.board import BURA, SEIZE, BurkozelBoard
from kozyr.rules.games.burkozel.pack import points_in
from kozyr.rules.seat_view import SeatView


def choose(view: SeatView[BurkozelBoard], random: Random) -> Action:
    board = view.board
    if calls := [action for action in view.legal if verb_of(action) in (BURA, SEIZE)]:
        return calls[-1] if BURA not in calls else BURA
    plays = [action for action in view.legal if verb_of(action) == PLAY]
    return min(plays or view.legal, key=lambda action: _dearness(action, board))


def _dearness(action: Action, board: BurkozelBoard) -> tuple[int, int]:
    cards = cards_of(action)
    return sum(map(board.ranking.is_trump, cards)), points_in(cards)
