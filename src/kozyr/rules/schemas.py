"""Positions, views and results as plain data, in the form that crosses the wire."""

from typing import NotRequired, TypedDict

from kozyr.rules.actions import Action
from kozyr.rules.board import Result
from kozyr.rules.cards import Card
from kozyr.rules.options import OptionValue
from kozyr.rules.tricks import Ranking


class PublicFields(TypedDict):
    """A game may add fields of its own. Those that mean the same in any game are named here."""

    game: str
    options: dict[str, OptionValue]
    dealer: int
    scores: list[int]
    actions: list[Action]
    turn_up: NotRequired[Card]
    first_deal: NotRequired[bool]
    doubled: NotRequired[bool]
    first_leader: NotRequired[int]
    shown: NotRequired[list[Card]]
    """In a view: the cards that were dealt face up to the dealer's left neighbour."""


class Position(PublicFields):
    """One deal, from the cards as dealt through the actions so far."""

    hands: list[list[Card]]
    stock: NotRequired[list[Card]]
    """Top card first, without the turn-up."""


class View(PublicFields):
    """What one seat knows of a deal."""

    seat: int | None
    dealt: list[Card]
    hand: list[Card]
    drawn: NotRequired[list[Card]]
    """Where there is a stock: the viewer's own cards from it, in order."""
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


class Ladder(TypedDict):
    """Every card of the pack, high to low within each suit."""

    trumps: list[Card]
    plain: list[list[Card]]


def ladder_data(ranking: Ranking) -> Ladder:
    return {"trumps": list(ranking.trumps), "plain": list(map(list, ranking.plain.values()))}
