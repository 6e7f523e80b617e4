"""Stopping, coming late and being struck out, on paper."""

import random
from dataclasses import replace

import pytest

from kozyr.club.tournaments.attendance import status_of
from kozyr.club.tournaments.powers import powers_of
from kozyr.club.tournaments.standings import final_of, placings, standings
from kozyr.server.public.results_csv import results_csv
from kozyr.server.schemas.tournaments import page_for_anybody
from kozyr.store.people import Person
from tests.tournaments.paper import deleted, entered, played_out, put_out, with_round

FORMATS = ["swiss", "knockout", "duplicate"]


def singles(people, **plan):
    return entered(people, game="penki-kirciai", **{"players": 2} | plan)


def first_wins(sitting):
    return [4] + [0] * (len(sitting.teams) - 1)


def places(state):
    return {person: row.place for row in standings(state) for person in row.people}


def row_of(state, person):
    return next(row for row in standings(state) if person in row.people)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("game", "players"), [("kozel", 4), ("penki-kirciai", 2), ("penki-kirciai", 4)]
)
def test_stopping_in_any_way_never_earns_a_better_place_than_playing_on(game, players, format):
    for seed in range(60):
        luck = random.Random(seed)
        start = entered(luck.randint(3, 14), game=game, players=players, format=format)
        state = with_round(start, lambda each, luck=luck: luck.sample(range(12), len(each.teams)))
        person = luck.choice(list(state.entrants))
        playing_on = places(played_out(state, seed))[person]
        leaving = with_round(state, first_wins, left=[person]) or state
        for stopped in (put_out(state, person), deleted(state, person), leaving):
            if person in stopped.out:  # With a bye there was no table to leave.
                assert (places(played_out(stopped, seed))[person] or 99) >= playing_on, seed


def test_a_leader_who_withdraws_is_below_all_who_played_on():
    state = with_round(singles(4, rounds=2), lambda each: [20 * (0 in each.teams), 0])
    state = with_round(put_out(state, "p0"), first_wins)
    assert (row_of(state, "p0").place, row_of(state, "p0").figures.by_round) == (4, [20, -4])


@pytest.mark.parametrize("how", ["left", "stood_in"])
def test_a_stand_ins_win_is_not_ones_own(how):
    swiss = with_round(singles(4), first_wins, **{how: ["p0"]})
    assert row_of(swiss, "p0").figures.score == -4
    knockout = with_round(singles(2, format="knockout"), first_wins, **{how: ["p0"]})
    assert places(knockout)["p1"] == 1


def test_a_latecomer_has_the_lowest_score_of_each_missed_round_and_no_bye():
    state = replace(with_round(singles(4, rounds=2), first_wins), entrants=singles(5).entrants)
    state = with_round(state, first_wins)
    assert row_of(state, "p4").figures.by_round[0] == -4
    assert state.rounds[1].sittings[-1].seats != ["p4"]


def test_a_no_shows_lowest_scores_do_not_pull_down_the_opponents_mean():
    state = played_out(with_round(singles(4), first_wins, missing=["p2"]), 1)
    assert row_of(state, "p2").figures.score < 0
    assert row_of(state, "p2").figures.missed == [1, 2, 3]
    after_one = with_round(singles(4), first_wins, missing=["p2"])
    assert row_of(after_one, "p0").figures.opponents == 0


def test_a_bye_and_a_withdrawal_win_nothing():
    state = with_round(singles(3, format="knockout"), first_wins)
    assert places(played_out(put_out(state, "p0"), 1)) == {"p1": 1, "p2": 2, "p0": None}


def test_a_finalist_who_withdraws_is_second_and_brings_no_loser_back():
    state = played_out(put_out(with_round(singles(4, format="knockout"), first_wins), "p0"), 1)
    assert places(state) == {"p1": 1, "p0": 2, "p2": 3, "p3": 4}
    assert [status_of(state, each) for each in ("p0", "p3")] == ["withdrawn", "knocked_out"]


def test_only_the_partner_who_withdrew_is_said_to_have():
    state = played_out(put_out(with_round(entered(8, game="kozel"), first_wins), "p0"), 1)
    assert [
        (row.people, row.note, bool(row.place)) for row in standings(state) if row.team == 0
    ] == [
        (["p7"], None, True),
        (["p0"], "withdrawn", False),
    ]


@pytest.mark.parametrize("players", [2, 4, 7])
def test_the_order_and_the_opponents_mean_follow_from_the_figures_shown(players):
    page = page_for_anybody(played_out(singles(21, players=players), 5, missing=["p3"]))
    score = {
        row.people[0]: row.score - sum(row.by_round[number - 1] for number in row.missed)
        for row in page.standings
    }
    tables = [[side[0] for side in row.sides] for round in page.rounds for row in round]
    for row in page.standings:
        (me,) = row.people
        met = [score[other] for table in tables if me in table for other in table if other != me]
        assert row.opponents == pytest.approx(sum(met) / len(met), abs=0.00501)
        assert row.score == pytest.approx(sum(row.by_round), abs=0.02)
    merits = [(-r.score, -r.opponents, -max(r.by_round), r.seed) for r in page.standings if r.place]
    assert merits == sorted(merits)


@pytest.mark.parametrize("format", FORMATS)
def test_a_deletion_changes_no_place_and_a_strike_moves_everybody_below_up(format):
    state = played_out(singles(6, format=format), 2)
    winner, *others = places(state)
    assert places(deleted(state, winner)) == places(state)
    struck = replace(state, final=final_of(state), strikes=frozenset([winner]))
    assert places(deleted(struck, winner)) == {winner: None} | {
        p: at for at, p in enumerate(others, 1)
    }
    assert placings(struck) == [(p, at, 6 - at, at <= 3) for at, p in enumerate(others, 1)]


@pytest.mark.parametrize(("missing", "trophies"), [([], 3), (["p3"], 0)])
def test_a_trophy_needs_four_teams_that_played(missing, trophies):
    assert sum(each.trophy for each in placings(played_out(singles(4), 1, missing))) == trophies


@pytest.mark.parametrize(
    ("organiser", "rounds", "cancels", "removes"),
    [("host", 1, True, "anybody"), ("host", 3, True, "unseated"), ("p1", 1, False, "unseated")],
)
def test_an_organiser_cannot_pick_the_winner(organiser, rounds, cancels, removes):
    state = singles(4)
    for _ in range(rounds):
        state = with_round(state, first_wins)
    state = replace(state, tournament=state.tournament._replace(organiser=organiser))
    assert powers_of(state, Person(organiser, "")) == (True, cancels, removes)


@pytest.mark.parametrize("name", ["x;=1+1;", '=1;"@a', "a; +1", "-1"])
def test_a_name_is_no_formula_under_either_separator(name):
    state = played_out(singles(2, format="knockout"), 1)
    state = replace(state, entrants={"p0": state.entrants["p0"]._replace(name=name)})
    heading, *lines = results_csv(state).splitlines()
    assert heading == "place,player,team,round reached,place in round 1,note"
    cells = [cell for line in lines for separator in ",;" for cell in line.split(separator)]
    assert not [cell for cell in cells if cell.lstrip('" ').startswith(tuple("=+-@"))]
    assert "Deleted account" in cells
