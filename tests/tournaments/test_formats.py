"""Pairing and scoring, for every size of field."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from kozyr.club.tournaments import pairing
from kozyr.club.tournaments.standings import standings
from tests.tournaments.paper import entered, played_out, with_round

FIELDS = range(1, 65)
TABLES = [("kozel", 4), ("penki-kirciai", 2), ("penki-kirciai", 5), ("twenty-five", 4)]


def teams_at(sitting):
    return [team for team in sitting.teams if team is not None]


@pytest.mark.parametrize("format", ["swiss", "knockout", "duplicate"])
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_field_is_seated_fairly_and_ranked_once(game, players, format):
    for people in FIELDS:
        state = played_out(entered(people, game=game, players=players, format=format), people)
        ranked = standings(state)
        assert sorted(person for each in ranked for person in each.people) == sorted(state.entrants)
        assert [each.place for each in ranked] == list(range(1, len(state.teams) + 1))
        for round in state.rounds:
            teams = [team for sitting in round.sittings for team in teams_at(sitting)]
            sizes = [len(sitting.seats) for sitting in round.sittings if sitting.table]
            assert len(teams) == len(set(teams))
            assert format == "knockout" or len(teams) == len(state.teams)
            assert 2 <= min(sizes) <= max(sizes) <= min(players, min(sizes) + 1)
            assert format != "duplicate" or (len(sizes) > 1 and set(sizes) == {players})
        if format == "knockout":
            (final,) = state.rounds[-1].sittings
            best = next(
                side for side in state.results[final.table].order if final.teams[side] is not None
            )
            assert ranked[0].team == final.teams[best]
        else:
            assert len(state.rounds) == 3


def can_be_paired(teams, met):
    if not teams:
        return True
    first, *rest = teams
    strangers = (other for other in rest if other not in met[first])
    return any(can_be_paired([team for team in rest if team != other], met) for other in strangers)


def test_a_swiss_has_a_repeat_only_where_no_pairing_is_without_one():
    luck, forced = random.Random(1), 0
    for _ in range(300):
        teams = list(range(luck.choice([4, 6, 8, 10])))
        met = {team: set() for team in teams}
        for one, other in combinations(teams, 2):
            if luck.random() < 0.55:
                met[one].add(other)
                met[other].add(one)
        pairs = pairing.swiss_pairs(teams, {team: -team // 3 * 40 for team in teams}, met, {})
        has_repeat = any(other in met[one] for one, other in pairs)
        assert has_repeat != can_be_paired(teams, met)
        forced += has_repeat
    assert 30 < forced < 270


def test_nobody_has_a_second_bye_before_everybody_has_had_one():
    for people in range(6, 65, 4):
        state = played_out(entered(people, game="kozel", rounds=9), people)
        sittings = [each for round in state.rounds for each in round.sittings]
        byes = Counter(each.teams[0] for each in sittings if each.table is None)
        assert sum(byes.values()) == 9
        assert max(byes.values()) - min(byes[team] for team in range(people // 2)) <= 1


@pytest.mark.parametrize("teams", [4, 500])
def test_the_first_round_sets_the_top_half_against_the_bottom(teams):
    (first,) = with_round(entered(2 * teams, game="kozel"), lambda _: [0, 4]).rounds
    half = teams // 2
    assert [each.teams for each in first.sittings] == [[at, half + at] for at in range(half)]


def test_equal_scores_meet():
    state = with_round(entered(16, game="kozel"), lambda _: [0, 4])
    second = with_round(state, lambda _: [0, 0]).rounds[1]
    assert [each.teams for each in second.sittings] == [[0, 2], [1, 3], [4, 6], [5, 7]]


@pytest.mark.parametrize("teams", [19, 51, 98])
def test_a_field_paired_in_sections_has_no_repeat(teams):
    state = played_out(entered(teams, game="penki-kirciai", players=2, rounds=9), teams)
    pairs = [frozenset(each.teams) for round in state.rounds for each in round.sittings]
    assert len(set(pairs)) == len(pairs)


def test_larger_tables_avoid_repeats_where_they_can():
    state = played_out(entered(16, game="penki-kirciai", players=4, rounds=2), 1)
    sittings = [each for round in state.rounds for each in round.sittings]
    assert set(
        Counter(pair for each in sittings for pair in combinations(sorted(each.teams), 2)).values()
    ) == {1}


def test_a_won_deal_is_worth_the_same_at_a_table_of_any_size():
    def first_wins_a_deal(sitting):
        return [len(sitting.teams) - 1] + [0] * (len(sitting.teams) - 1)

    state = with_round(entered(9, game="penki-kirciai", players=5), first_wins_a_deal)
    scores = [each.figures.score for each in standings(state)]
    assert scores[:2] == [1, 1]
    assert sum(scores) == pytest.approx(0, abs=0.02)


def test_a_duplicate_scores_the_play_and_not_the_cards():
    lopsided = iter([[0, 6], [0, 6], [0, 2]])
    state = with_round(entered(12, game="kozel", format="duplicate"), lambda _: next(lopsided))
    by_team = {each.team: each.figures.score for each in standings(state)}
    # Team 5 lost at its table, but by less than the others who held its cards.
    assert by_team == {0: 2, 3: -2, 1: 2, 4: -2, 2: -4, 5: 4}
    unfinished = replace(state, results=dict(list(state.results.items())[:2]))
    assert {each.figures.score for each in standings(unfinished)} == {0}


def test_the_top_seeds_get_the_byes_and_meet_last():
    assert pairing.bracket(range(6)) == [[0], [3, 4], [1], [2, 5]]


@pytest.mark.parametrize("format", ["swiss", "knockout", "duplicate"])
def test_a_no_show_ranks_last_and_their_partner_plays_on_with_a_bot(format):
    state = played_out(entered(8, game="kozel", format=format), 3, missing=["p0"])
    *placed, last = standings(state)
    assert (last.people, last.place, len(placed)) == (["p0"], None, 4)
    assert all("p0" not in each.seats for round in state.rounds[1:] for each in round.sittings)
    assert ["p7"] in [each.people for each in placed]


def test_a_field_too_crowded_to_avoid_repeats_is_still_seated():
    state = played_out(entered(150, game="penki-kirciai", players=10, rounds=9), 1)
    assert [len(round.sittings) for round in state.rounds] == [15] * 9


def test_a_knockout_is_billed_by_its_target():
    def minutes(target):
        return (
            entered(4, game="kozel", format="knockout", options={"target": target}).plan.length(4)
            / 60_000
        )

    assert (minutes(3), minutes(12)) == (6, 21)
