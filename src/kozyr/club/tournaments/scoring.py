"""What each round of a Swiss or a duplicate is worth to each team."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import NamedTuple

from kozyr.club.tournaments.attendance import forfeited
from kozyr.club.tournaments.plan import Round
from kozyr.club.tournaments.state import TournamentState
from kozyr.rules.games import GAMES


class RoundScores(NamedTuple):
    at_table: dict[str, list[float]]
    """By side, whoever played its cards."""
    earned: dict[int, float | None]
    """By team, for those who play the round themselves. None until it is known."""
    missed: float | None
    """For any other team: the round's lowest, so that playing can never be worse."""

    def of(self, team: int) -> float | None:
        return self.earned.get(team, self.missed)


@lru_cache(maxsize=4096)
def shown(score: float) -> float:
    """To hundredths, as by hand. Teams are compared by this, so the page shows why one is ahead."""
    return float(Decimal(f"{score:.6f}").quantize(Decimal("0.01"), ROUND_HALF_UP)) + 0.0


def _against_the_rest(values: Sequence[float]) -> list[float]:
    """Each less the mean of the others, so that tables of any size add up to nothing."""
    others, total = len(values) - 1, sum(values)
    return [value - (total - value) / others if others else 0.0 for value in values]


def _at_tables(state: TournamentState, round: Round) -> dict[str, list[float]]:
    worth = GAMES[state.plan.game].worth
    scores = {
        each.table: _against_the_rest(worth(state.results[each.table].scores))
        for each in round.sittings
        if each.table and each.table in state.results
    }
    if state.plan.format != "duplicate":
        return scores
    if state.unfinished(round):  # A score says something about the cards.
        return {}
    scores = {table: each for table, each in scores.items() if state.results[table].was_played}
    if len(scores) < 2:
        return scores
    by_side = [_against_the_rest(same_cards) for same_cards in zip(*scores.values(), strict=True)]
    return {table: [side[at] for side in by_side] for at, table in enumerate(scores)}


def bye_score(state: TournamentState) -> float:
    return GAMES[state.plan.game].bye_a_deal * state.plan.deals


def round_scores(state: TournamentState, round: Round) -> RoundScores:
    at_table = _at_tables(state, round)
    earned: dict[int, float | None] = {}
    for sitting in round.sittings:
        scores = at_table.get(sitting.table) if sitting.table else [bye_score(state)]
        for side, team in enumerate(sitting.teams):
            if team is not None and not forfeited(state, sitting, team):
                earned[team] = scores[side] if scores else None
    lowest = min(map(min, at_table.values()), default=0.0)
    return RoundScores(at_table, earned, None if state.unfinished(round) else lowest)


def opponents_of(state: TournamentState) -> dict[int, list[int]]:
    met: dict[int, list[int]] = defaultdict(list)
    for sitting in (sitting for each in state.rounds for sitting in each.sittings):
        teams = [team for team in sitting.teams if team is not None]
        for team in teams:
            met[team] += [other for other in teams if other != team]
    return met
