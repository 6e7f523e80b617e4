"""A league's table. A tie goes by the fixtures between those teams, and then by the scores."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, TypedDict

from kozyr.club.leagues.state import LeagueState
from kozyr.rules.games import GAMES

A_WIN, A_SHARE = 2, 1


class LeagueRow(TypedDict):
    place: int
    team: int
    won: int
    lost: int
    unplayed: int
    points: int
    difference: int
    """Of the scores. More is better, in a game of penalties too."""


class _Meeting(NamedTuple):
    opponent: int
    ending: str
    points: int
    difference: int


def _meetings(state: LeagueState, team: int) -> Iterator[_Meeting]:
    sign = -1 if GAMES[state.plan.game].scores_penalties else 1
    for fixture in state.fixtures:
        sides = fixture.home, fixture.away
        if team not in sides or not (outcome := state.outcome(fixture)):
            continue
        side, (_, winner, scores) = sides.index(team), outcome
        # A bot's play for somebody who has left says nothing of them.
        difference = (
            sign * (scores[side] - scores[1 - side]) if scores and outcome.how != "left" else 0
        )
        if winner is None:
            shares = state.plan.unplayed == "shared" and state.is_in(team, fixture.deadline)
            yield _Meeting(sides[1 - side], "unplayed", A_SHARE * shares, 0)
        else:
            has_won = winner == side
            yield _Meeting(
                sides[1 - side], "won" if has_won else "lost", A_WIN * has_won, difference
            )


def _points(meetings: Collection[_Meeting], among: Collection[int]) -> int:
    return sum(each.points for each in meetings if each.opponent in among)


def standings(state: LeagueState) -> list[LeagueRow]:
    met = {team: list(_meetings(state, team)) for team in state.teams}
    points = {team: _points(met[team], state.teams) for team in met}

    def merit(team: int) -> tuple[int, int, int]:
        equals = [other for other in met if points[other] == points[team]]
        return points[team], _points(met[team], equals), sum(each.difference for each in met[team])

    merits = {team: merit(team) for team in met}
    return [
        {
            "place": 1 + sum(other > merits[team] for other in merits.values()),
            "team": team,
            "won": sum(each.ending == "won" for each in met[team]),
            "lost": sum(each.ending == "lost" for each in met[team]),
            "unplayed": sum(each.ending == "unplayed" for each in met[team]),
            "points": points[team],
            "difference": merits[team][2],
        }
        for team in sorted(met, key=merits.__getitem__, reverse=True)
    ]
