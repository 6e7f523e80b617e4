"""A beginner: beats whatever can be beaten, and neither counts cards nor looks ahead."""

from random import Random

from kozyr.rules.actions import PLAY, Action, cards_of, verb_of
from kozyr.rules.games.burkozel.board import BURA, SEIZE, THROW, BurkozelBoard
from kozyr.rules.games.burkozel.pack import points_in
from kozyr.rules.seat_view import SeatView


def choose(view: SeatView[BurkozelBoard], random: Random) -> Action:
    board = view.board

    def of_kind(verb: str) -> list[Action]:
        return [action for action in view.legal if verb_of(action) == verb]

    if calls := of_kind(BURA) or of_kind(SEIZE):
        return calls[0]
    if not board.trick:
        plain = [lead for lead in view.legal if not _trumps_in(lead, board)]
        return random.choice(plain or view.legal)
    assert board.best is not None
    is_partners = board.side_of(board.best.seat) == board.side_of(view.seat)
    answers = of_kind(THROW if is_partners else PLAY) or view.legal
    return min(answers, key=lambda each: (_trumps_in(each, board), points_in(cards_of(each))))


def _trumps_in(action: Action, board: BurkozelBoard) -> int:
    return sum(map(board.ranking.is_trump, cards_of(action)))
