"""The standings, worked out afresh from the stored results."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from kozyr.club.tournaments.plan import Round, Sitting
from kozyr.club.tournaments.story import Story
from kozyr.rules.games import GAMES

RANKED_LAST = ("no_show", "removed")


class Standing(NamedTuple):
    team: int
    people: list[str]
    score: float
    opponents: float
    by_round: list[float | None]
    place: int | None
    """None for those who rank last whatever they scored."""


def against_the_rest(values: Sequence[float]) -> list[float]:
    """Each less the mean of the others, so that tables of any size add up to nothing."""
    others = len(values) - 1
    return [value - (sum(values) - value) / others if others else 0.0 for value in values]


def table_scores(game: str, scores: Sequence[int]) -> list[float]:
    return against_the_rest(GAMES[game].worth(scores))


def _swiss(story: Story, round: Round) -> dict[int | None, float]:
    scores: dict[int | None, float] = {}
    for sitting in round.sittings:
        if sitting.table is None:
            scores |= dict.fromkeys(
                sitting.teams, GAMES[story.plan.game].bye_a_deal * story.plan.deals
            )
        elif result := story.results.get(sitting.table):
            scores |= zip(sitting.teams, table_scores(story.plan.game, result.scores), strict=True)
    return scores


def _duplicate(story: Story, round: Round) -> dict[int | None, float]:
    """Nothing until every table has played, since a score says something about the cards."""
    if story.unfinished(round):
        return {}
    results = [story.results[each.table or ""] for each in round.sittings]
    at_table = [table_scores(story.plan.game, result.scores) for result in results]
    by_side = [against_the_rest(same_cards) for same_cards in zip(*at_table, strict=True)]
    return {
        team: by_side[side][table]
        for table, sitting in enumerate(round.sittings)
        for side, team in enumerate(sitting.teams)
    }


def finishing_order(story: Story, sitting: Sitting) -> list[int]:
    """The sitting's teams, best first. One that nobody played to the end for comes last."""
    result = story.results.get(sitting.table or "")
    order = result.order if result else range(len(sitting.teams))
    teams = [team for side in order if (team := sitting.teams[side]) is not None]
    if result is None:
        return teams
    stayed = set(result.came) - set(result.left)
    return sorted(teams, key=lambda team: stayed.isdisjoint(story.teams[team]))


def _knockout(story: Story, round: Round) -> dict[int | None, float]:
    """A point for reaching the round, and less than one more for the place at its table."""
    scores: dict[int | None, float] = {}
    for sitting in round.sittings:
        is_decided = sitting.table in story.results or sitting.table is None
        for place, team in enumerate(finishing_order(story, sitting)):
            scores[team] = 1 + (1 / (place + 2) if is_decided else 0)
    return scores


def opponents_of(story: Story) -> dict[int, list[int]]:
    met: dict[int, list[int]] = defaultdict(list)
    for sitting in (sitting for each in story.rounds for sitting in each.sittings):
        teams = [team for team in sitting.teams if team is not None]
        for team in teams:
            met[team] += [other for other in teams if other != team]
    return met


def standings(story: Story) -> list[Standing]:
    """By score, then the opponents' mean score, then the best round, then the seeding."""
    score_round = {"swiss": _swiss, "duplicate": _duplicate, "knockout": _knockout}[
        story.plan.format
    ]
    rounds, met = [score_round(story, each) for each in story.rounds], opponents_of(story)
    by_round = [[scores.get(team) for scores in rounds] for team in range(len(story.teams))]
    scored = [[score for score in each if score is not None] for each in by_round]
    is_knockout = story.plan.format == "knockout"
    totals = [round(len(each) - 1 + each[-1] if is_knockout else sum(each), 6) for each in scored]
    faced = [
        0.0
        if is_knockout or not met[team]
        else round(fmean(totals[other] for other in met[team]), 6)
        for team in range(len(totals))
    ]
    order = sorted(
        range(len(totals)),
        key=lambda team: (
            -totals[team],
            -faced[team],
            0 if is_knockout else -max(scored[team], default=0),
            team,
        ),
    )
    placed: list[Standing] = []
    last: list[Standing] = []
    for team in order:
        barred = [person for person in story.teams[team] if story.out.get(person) in RANKED_LAST]
        if people := [person for person in story.teams[team] if person not in barred]:
            placed.append(
                Standing(team, people, totals[team], faced[team], by_round[team], len(placed) + 1)
            )
        if barred:
            last.append(Standing(team, barred, 0, 0, [None] * len(rounds), None))
    return placed + last
