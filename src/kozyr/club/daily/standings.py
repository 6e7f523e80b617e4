"""Comparing tries. A deal earns 2 points for beating the expert's result, and 1 for matching it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypedDict

import msgspec

from kozyr.club.daily.tables import EXPERT, SEAT
from kozyr.club.tournaments.plan import PlayedDeal
from kozyr.rules.games import GAMES
from kozyr.store.days import Try


class Compared(TypedDict):
    gain: int
    """What the deal did for the seat. More is better, in a game of penalties too."""
    experts_gain: int | None
    """None until the expert has played it."""
    points: int


class Total(NamedTuple):
    """In the order in which they decide a place."""

    points: int = 0
    gain: int = 0
    card_points: int = 0


class Ranked(NamedTuple):
    place: int
    total: Total
    tries: list[Try]


def _deals(played: Try) -> list[PlayedDeal]:
    return msgspec.json.decode(played.deals, type=list[PlayedDeal])


def _gains(played: Try) -> list[int]:
    """Against one opponent it is the difference, and among several the seat's own score."""
    sign = -1 if GAMES[played.game].scores_penalties else 1
    scores = (deal.scores for deal in _deals(played))
    return [sign * (each[SEAT] - (each[1 - SEAT] if len(each) == 2 else 0)) for each in scores]


class Standings:
    def __init__(self, tries: Sequence[Try]) -> None:
        """Of any days and games, the expert's among them."""
        self._marks = {(each.date, each.game): _gains(each) for each in tries if each.bot == EXPERT}

    def compared(self, played: Try) -> list[Compared]:
        marks = iter(self._marks.get((played.date, played.game), ()))
        pairs = ((gain, next(marks, None)) for gain in _gains(played))
        return [
            {
                "gain": gain,
                "experts_gain": mark,
                "points": 0 if mark is None else (gain >= mark) + (gain > mark),
            }
            for gain, mark in pairs
        ]

    def total(self, tries: Iterable[Try]) -> Total:
        total = Total()
        for played in tries:
            deals = self.compared(played)
            total = Total(
                total.points + sum(deal["points"] for deal in deals),
                total.gain + sum(deal["gain"] for deal in deals),
                total.card_points + sum(deal.points[SEAT] for deal in _deals(played)),
            )
        return total

    def ranked(self, tries: Iterable[Try], is_listed: Callable[[Try], bool]) -> list[Ranked]:
        """A line for each player, the best first. Equal totals share a place."""
        by_player: dict[str | None, list[Try]] = {}
        for each in filter(is_listed, tries):
            by_player.setdefault(each.person_id or each.bot, []).append(each)
        totals = [(self.total(own), own) for own in by_player.values()]
        places: dict[Total, int] = {}
        return [
            Ranked(places.setdefault(total, place), total, own)
            for place, (total, own) in enumerate(
                sorted(totals, key=lambda each: each[0], reverse=True), 1
            )
        ]
