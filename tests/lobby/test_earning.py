"""A rating is earned at the table."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from kozyr.club.ratings.rating import NEWCOMER, RANKED_AT, shown, skills_after
from kozyr.club.table.applying import after
from kozyr.club.table.events import SeatTaken
from kozyr.club.table.messages import stage_of
from kozyr.club.table.outcomes import outcome_of
from kozyr.club.table.state import BotTurn
from kozyr.store.ratings import Rated
from tests.lobby.paper import PROVEN, ended, gains, proven


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(0, 3), min_size=1, max_size=9), st.sets(st.integers(1, 9)))
def test_among_equals_a_better_place_earns_more_and_a_leaver_least(others, leaving):
    scores = [4, *others]
    left = {seat: scores for seat in leaving if seat < len(scores)}
    table = ended(scores, left=left)
    new = skills_after(table, proven(table))
    merits = [-1 if seat in left else score for seat, score in enumerate(scores)]
    for one, other in combinations(range(len(scores)), 2):
        more = round(new[f"p{one}"].mu - new[f"p{other}"].mu, 9)
        if not (one in left or other in left) or (one in left and other in left):
            assert (more > 0, more < 0) == (
                merits[one] > merits[other],
                merits[one] < merits[other],
            )
        else:
            assert more <= 0 if one in left else more >= 0


@pytest.mark.parametrize("left", [None, {1: [0, 0]}])
def test_no_number_of_throwaway_opponents_gives_a_hundred_points_or_a_place(left):
    table, skill = ended([10, 0], left=left), NEWCOMER
    for number in range(300):
        known = {"p0": Rated(skill, "p0", None, {}), "p1": Rated(None, str(number), None, {})}
        skill = skills_after(table, known)["p0"]
    assert 1500 < shown(skill.mu) < 1600
    assert skill.evidence < RANKED_AT


def test_a_throwaway_costs_a_strong_player_nothing_as_an_opponent_or_a_partner():
    table = ended([12, 0], "kozel")
    for throwaway in ("p1", "p2"):
        known = proven(table, skill=PROVEN._replace(mu=30))
        known[throwaway] = Rated(None, throwaway, None, {})
        assert gains(table, known)[0] == 0


@pytest.mark.parametrize(("address", "left"), [("home", None), (None, {1: [0, 0]})])
def test_a_neighbour_or_a_forfeit_with_nothing_scored_counts_for_little_and_proves_nobody(
    address, left
):
    table = ended([10, 0], left=left)
    known = proven(table, address=address)
    assert gains(table, known)[0] == pytest.approx(gains(ended([10, 0]))[0] / 4, abs=1)
    new = skills_after(table, known)["p0"]
    assert (new.evidence, new.contests) == (0, PROVEN.contests)


def test_a_forfeit_after_real_play_and_a_partner_at_ones_own_address_count_in_full():
    assert gains(ended([10, 0], left={1: [6, 0]}))[0] == gains(ended([10, 0]))[0]
    table = ended([0, 12], "kozel")
    couple = {person: each._replace(address="home") for person, each in proven(table).items()}
    assert gains(table, couple | {"p1": proven(table)["p1"], "p3": proven(table)["p3"]}) == gains(
        table
    )


def test_the_best_player_of_a_family_at_one_address_still_has_a_rating_that_moves():
    known, course = proven(ended([10, 0]), skill=None, address="home"), []
    for scores in [[10, 0]] * 20 + [[0, 10], [10, 0]]:
        new = skills_after(ended(scores), known)
        known = {person: each._replace(skill=new[person]) for person, each in known.items()}
        course.append(shown(new["p0"].mu))
    best, after_a_loss, after_a_win = course[-3:]
    assert after_a_loss < after_a_win <= best == 1590


def test_each_repeat_in_a_day_counts_for_half():
    table = ended([10, 0])
    won = [gains(table, proven(table, met_lately={"p1": times}))[0] for times in range(4)]
    assert won == pytest.approx([won[0] / 2**times for times in range(4)], abs=1)


def test_a_leaver_loses_in_full_whoever_the_opponent_and_whatever_the_stand_in_does():
    table = ended([10, 0], left={0: [9, 0]})
    assert gains(table, proven(table, skill=None))[0] == gains(ended([0, 10]))[0] < 0
    assert [outcome_of(table, seat) for seat in (0, 1)] == ["left", "won"]


def test_coming_back_for_the_last_cards_does_not_make_a_bots_match_ones_own():
    table = ended([10, 0])
    assert gains(replace(table, bot_turns=(BotTurn(1, 0, "normal", 0),) * 5))[0] > 0
    assert gains(replace(table, bot_turns=(BotTurn(1, 0, "normal", 0),) * 35))[0] < 0


@pytest.mark.parametrize(
    ("then", "at_the_end", "sign"),
    [
        ([0, 0], [12, 0], 0),
        ([0, 0], [0, 12], 0),
        ([0, 10], [12, 10], 0),
        ([0, 10], [0, 12], 1),
        ([10, 0], [12, 0], -1),
    ],
)
def test_a_strangers_leaving_neither_costs_their_partner_nor_saves_them(then, at_the_end, sign):
    gain = gains(ended(at_the_end, "kozel", left={0: then}))[2]
    assert (gain > 0) - (gain < 0) == sign


def test_going_after_an_opponent_is_free_only_if_they_never_really_come_back():
    both_gone = ended([10, 0], left={0: [0, 5], 1: [0, 5]})
    first_back = after(both_gone, SeatTaken("p0", 0, ""), 0)
    for_the_last_cards = replace(first_back, bot_turns=(BotTurn(1, 0, "normal", 0),) * 35)
    for table in (both_gone, for_the_last_cards):
        assert gains(table)[0] < 0 == gains(table)[1]
    assert gains(first_back) == gains(ended([10, 0]))
    both_back = after(first_back, SeatTaken("p1", 1, ""), 0)
    assert gains(both_back) == gains(ended([10, 0]))


@pytest.mark.parametrize(
    ("game", "scores", "left", "won", "lost"),
    [
        ("kozel", [0, 12], [0, 1], [], []),
        ("kozel", [12, 0], [0], [1, 3], [2]),
        ("kozel", [0, 12], [0], [1, 3], []),
        ("penki-kirciai", [10, 5], [0], [1], []),
        ("penki-kirciai", [0, 10, 5], [0], [], []),
        ("penki-kirciai", [10, 8, 5], [0], [1], [2]),
    ],
)
def test_a_result_speaks_of_a_forfeit_only_to_those_for_whom_the_cards_did_not_decide(
    game, scores, left, won, lost
):
    table = ended(scores, game, left=dict.fromkeys(left, scores))
    assert stage_of(table)["forfeit"] == {"left": left, "won": won, "lost": lost}
