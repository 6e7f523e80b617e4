"""The course of a deal, from the view of any seat at any moment."""

from typing import NamedTuple

from kozyr.rules.actions import Action
from kozyr.rules.board import Board
from kozyr.rules.games import GAMES
from kozyr.rules.schemas import View


class Turn(NamedTuple):
    board: Board
    """Before the action."""
    action: Action

    @property
    def seat(self) -> int:
        return self.board.turn


def history_of(view: View) -> tuple[list[Turn], Board]:
    """Every turn so far, and the board now. Unlike `read_view`, this trusts the view."""
    game = GAMES[view["game"]]
    options = game.read_options(view["options"])
    board = game.open_board(options, view["dealer"], tuple(view["scores"]), view, None)
    turns = []
    for action in view["actions"]:
        turns.append(Turn(board, action))
        board = board.after(board.overheard(action))
    return turns, board
