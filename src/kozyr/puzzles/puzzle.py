"""A puzzle: what its solver is shown, and what they are told after an answer."""

from typing import TypedDict

from kozyr.bots.reasons import reason_for
from kozyr.rules.actions import Action
from kozyr.rules.deal import Deal, legal_action
from kozyr.rules.errors import Reason
from kozyr.rules.positions import read_position
from kozyr.rules.schemas import Position
from kozyr.rules.seat_view import read_view
from kozyr.rules.table_view import TableView, table_view


class Puzzle(TypedDict):
    """A stored format, since a person's own mistakes are kept in it."""

    id: str
    theme: str
    position: Position
    chances: dict[Action, float]
    """Of winning the match after each legal action, the best first."""
    right: list[Action]
    """The best, and in a mistake of one's own any that may be as good."""
    solved_by: list[str]
    """The levels below the expert that find it."""


class Posed(TypedDict):
    id: str
    view: TableView


class Verdict(TypedDict):
    is_right: bool
    theme: str
    best: Action
    reason: Reason
    chance: float
    other: Action
    """The answer if it was wrong, or else the best of the wrong ones."""
    other_chance: float
    after: TableView
    """The same seat's, once `best` is played."""


def posed(puzzle: Puzzle) -> Posed:
    """Only the seat's view. Even the theme would be a hint."""
    deal = read_position(puzzle["position"])
    return {"id": puzzle["id"], "view": table_view(deal, deal.to_act)}


def verdict_on(puzzle: Puzzle, answer: Action) -> Verdict:
    """Raises `IllegalAction`."""
    deal, chances, right = read_position(puzzle["position"]), puzzle["chances"], puzzle["right"]
    action = legal_action(deal, answer)
    best = action if action in right else right[0]
    other = next(each for each in chances if each not in right) if action in right else action
    return {
        "is_right": action in right,
        "theme": puzzle["theme"],
        "best": best,
        "reason": reason_for(read_view(deal.view(deal.to_act)), best),
        "chance": chances[best],
        "other": other,
        "other_chance": chances[other],
        "after": table_view(deal.play(best), deal.to_act),
    }


def to_play_on(puzzle: Puzzle) -> tuple[Deal, int]:
    """The deal and the solver's seat: after the best action, unless that ends the deal."""
    before = read_position(puzzle["position"])
    after = before.play(puzzle["right"][0])
    assert before.to_act is not None
    return before if after.result else after, before.to_act
