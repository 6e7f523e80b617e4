"""Ratings and standings worked out again from the tables' records, as the docs describe them."""

from collections import defaultdict
from statistics import fmean

import pytest
from openskill.models import PlackettLuce

import kozyr

MODEL = PlackettLuce()


def _result(position):
    return kozyr.read_position(position).result


def _shown(rating):
    return round(1500 + 40 * (rating.mu - MODEL.mu))


def _weight(rating, earlier):
    """One company plays all day, so each has met the others in all their `earlier` matches."""
    assert earlier >= 5 or _shown(rating) < 1560  # So the ceiling of 1590 plays no part.
    return (1 if earlier >= 5 else 1 / 4) / 2**earlier


def _moved(ratings, sides, places, player, weight):
    (own,) = (side for side, people in enumerate(sides) if player in people)
    teams = [[ratings[each] for each in side] for side in sides]
    met = [
        MODEL.rate([teams[own], team], ranks=[places[own], places[side]])[0][
            sides[own].index(player)
        ]
        for side, team in enumerate(teams)
        if side != own
    ]
    old = ratings[player]
    return MODEL.rating(
        old.mu + weight * fmean(new.mu - old.mu for new in met),
        old.sigma + weight * fmean(new.sigma - old.sigma for new in met),
    )


def careers_from(records):
    """For each name and game, the rating after each match, and the wins. Nobody left a match."""
    ratings, careers = defaultdict(MODEL.rating), defaultdict(lambda: {"course": [], "won": 0})
    for record in records:
        game, result = record["deals"][-1]["game"], _result(record["deals"][-1])
        players, count = [(each["name"], game) for each in record["players"]], len(result.scores)
        sides = [players[side::count] for side in range(count)]
        standing = [(side != result.match_winner, -result.scores[side]) for side in range(count)]
        places = [sum(other < own for other in standing) for own in standing]
        weights = {one: _weight(ratings[one], len(careers[one]["course"])) for one in players}
        ratings |= {one: _moved(ratings, sides, places, one, weights[one]) for one in players}
        for seat, player in enumerate(players):
            careers[player]["course"].append(_shown(ratings[player]))
            careers[player]["won"] += places[seat % count] == 0
    return careers


def check_ratings(profiles, records):
    """`records` are all of these people's rated matches, in order."""
    careers = careers_from(records)
    for profile in profiles:
        for told in profile["careers"]:
            course, won = careers[profile["name"], told["game"]].values()
            charted = told["course"][-len(course) :] if course else []
            assert told["rated_matches"] == len(course), profile
            assert told["rating"] == [1500, *course][-1], profile
            assert charted == course[len(course) - len(charted) :], profile
            tallies = [told["tallies"].get(outcome, 0) for outcome in ("won", "lost")]
            assert tallies == [won, len(course) - won], profile


def _scores(record):
    """What the table's deals added, by side."""
    added = [
        [after - before for before, after in zip(deal["scores"], _result(deal).scores, strict=True)]
        for deal in record["deals"]
    ]
    return [sum(side) for side in zip(*added, strict=True)]


def _less_the_others(values):
    return [own - fmean(values[:at] + values[at + 1 :]) for at, own in enumerate(values)]


def _worth(game, scores):
    return [-score if game == "kozel" else score / (len(scores) - 1) for score in scores]


def _teams(row):
    return [frozenset(filter(None, side)) for side in row["sides"]]


def _round_scores(told, round):
    game, format = told["overview"]["game"], told["overview"]["format"]
    played = [row for row in round if row["table"]]
    scores = [_less_the_others(_worth(game, row["scores"])) for row in played]
    if format == "duplicate":
        same_cards = [_less_the_others(list(side)) for side in zip(*scores, strict=True)]
        scores = zip(*same_cards, strict=True)
    bye = told["deals"] * (1 if game == "kozel" else 0.5)
    by_team = {_teams(row)[0]: bye for row in round if not row["table"]}
    for row, at_table in zip(played, scores, strict=True):
        by_team.update(zip(_teams(row), at_table, strict=True))
    return by_team


def _by_score(told, teams):
    rounds, met = [_round_scores(told, each) for each in told["rounds"]], defaultdict(list)
    for row in (row for round in told["rounds"] for row in round):
        for team in _teams(row):
            met[team] += [other for other in _teams(row) if other and other != team]
    scored = {team: [each[team] for each in rounds if team in each] for team in teams}
    merits = [
        [sum(scored[team]), fmean([sum(scored[other]) for other in met[team]] or [0])]
        for team in teams
    ]
    for row, merit in zip(told["standings"], merits, strict=True):
        assert [row["score"], row["opponents"]] == pytest.approx(merit, abs=0.011), told
    return [[row["score"], row["opponents"]] for row in told["standings"]]


def _by_round_reached(told, teams):
    merits = {}
    for number, round in enumerate(told["rounds"]):
        for row in round:
            worth = _worth(told["overview"]["game"], row["scores"]) if row["table"] else [0]
            best_first = sorted(zip(worth, _teams(row), strict=True), key=lambda each: -each[0])
            for place, team in enumerate(team for _, team in best_first if team):
                assert not number or merits[team] == (number - 1, 0), told  # Only winners go on.
                merits[team] = number, -place
    return [merits[team] for team in teams]


def check_standings(told, records, trophies):
    """A finished tournament's page, with records by table and trophies' places by person."""
    for row in (row for round in told["rounds"] for row in round if row["table"]):
        assert row["scores"] == _scores(records[row["table"]]), row
    teams = [frozenset(row["people"]) for row in told["standings"]]
    seated = {team for round in told["rounds"] for row in round for team in _teams(row) if team}
    assert sorted(map(sorted, teams)) == sorted(map(sorted, seated)), told
    recount = _by_round_reached if told["overview"]["format"] == "knockout" else _by_score
    merits = recount(told, teams)
    assert merits == sorted(merits, reverse=True), told
    assert [row["place"] for row in told["standings"]] == list(range(1, len(teams) + 1)), told
    winners = teams[:3] if len(teams) >= 4 else []
    podium = {person: [place] for place, team in enumerate(winners, 1) for person in team}
    assert {person: places for person, places in trophies.items() if places} == podium, told
