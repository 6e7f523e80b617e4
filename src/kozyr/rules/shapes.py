"""Positions, views and results as plain data, in the form that crosses the wire."""

from typing import TypedDict

from kozyr.rules.actions import Action
from kozyr.rules.board import Facts, Result
from kozyr.rules.cards import Card
from kozyr.rules.options import OptionValue


class PublicFields(Facts):
    game: str
    options: dict[str, OptionValue]
    dealer: int
    scores: list[int]
    actions: list[Action]


class Position(PublicFields):
    """One deal, from the cards as dealt through the actions so far."""

    hands: list[list[Card]]


class View(PublicFields):
    """What one seat knows of a deal."""

    seat: int | None
    dealt: list[Card]
    hand: list[Card]
    to_act: int | None
    legal: list[Action]


class DealResult(TypedDict):
    kind: str
    scores: list[int]
    next_dealer: int
    match_winner: int | None


def result_data(result: Result) -> DealResult:
    return {
        "kind": result.kind,
        "scores": list(result.scores),
        "next_dealer": result.next_dealer,
        "match_winner": result.match_winner,
    }
