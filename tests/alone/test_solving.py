"""Puzzles at the club: what is shown, what an answer moves, and one's own mistakes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import kozyr
from kozyr.puzzles.shipped import puzzles_of
from kozyr.rules.table_view import table_view
from tests.harness.club import http, wait_for
from tests.harness.programs import Program, refusal
from tests.learning.matches import saved, uploaded, with_a_blunder

ROUTE = "/api/web/puzzles/kozel"


def offered(person, theme=""):
    return person.get(f"{ROUTE}{theme and '?theme='}{theme}").raise_for_status().json()


def answer(person, *, rightly, puzzle=None):
    puzzle = puzzle or offered(person)["puzzle"]["id"]
    action = list(puzzles_of("kozel")[puzzle]["chances"])[0 if rightly else -1]
    return person.post(f"{ROUTE}/answer", puzzle=puzzle, action=action).raise_for_status().json()


def test_a_solver_is_shown_their_seats_view_and_nothing_else(club):
    shown = http.get(club.url + ROUTE).json()["puzzle"]
    deal = kozyr.read_position(puzzles_of("kozel")[shown["id"]]["position"])
    assert shown == {"id": shown["id"], "view": table_view(deal, deal.to_act)}


def test_a_puzzle_waits_until_it_is_answered_and_both_ratings_then_move(club):
    ona, jonas = Program(club), Program(club, "Jonas")
    puzzle = offered(ona)["puzzle"]["id"]
    assert offered(ona)["puzzle"]["id"] == puzzle
    right, wrong = answer(ona, rightly=True), answer(jonas, rightly=False, puzzle=puzzle)
    assert right["solver"]["rating"] == 1500 + right["rated"]["change"] > 1500
    assert wrong["solver"]["rating"] < 1500
    assert wrong["rated"]["puzzle_rating"] > right["rated"]["puzzle_rating"]
    assert wrong["verdict"]["best"] == right["verdict"]["best"]
    assert offered(ona)["puzzle"]["id"] != puzzle


def test_only_a_first_answer_counts_however_fast_the_second_comes(club):
    ona = Program(club)
    puzzle = offered(ona)["puzzle"]["id"]
    with ThreadPoolExecutor() as taps:
        replies = list(taps.map(lambda _: answer(ona, rightly=False, puzzle=puzzle), range(4)))
    assert sum(bool(each["rated"]) for each in replies) == 1
    again = answer(ona, rightly=True, puzzle=puzzle)
    assert (again["verdict"]["is_right"], again["rated"]) == (True, None)
    assert again["solver"] == replies[0]["solver"]


def test_an_answer_seen_offline_is_not_rated_later(club):
    ona = Program(club)
    puzzle = offered(ona)["puzzle"]["id"]
    ona.post(f"{ROUTE}/seen", puzzles=[puzzle, "abc"]).raise_for_status()
    assert offered(ona)["puzzle"]["id"] != puzzle
    assert answer(ona, rightly=True, puzzle=puzzle)["rated"] is None


def test_the_profile_has_the_streak_and_the_course(club):
    ona = Program(club)
    ratings = [answer(ona, rightly=each)["solver"]["rating"] for each in (True, True, False, True)]
    solver = ona.get(f"/api/web/players/{ona.id}/progress").json()["puzzles"]["kozel"]
    assert (solver["streak"], solver["solved"]) == ({"now": 1, "best": 2}, 3)
    assert solver["course"] == [1500, *ratings]


def test_a_theme_can_be_chosen_and_bad_answers_change_nothing(club):
    ona = Program(club)
    puzzle = offered(ona, "catch")["puzzle"]["id"]
    assert puzzles_of("kozel")[puzzle]["theme"] == "catch"
    assert offered(ona, "own")["puzzle"] is None
    assert refusal(ona.post(f"{ROUTE}/answer", puzzle=puzzle, action="2C"))[1] == "illegal_action"
    assert refusal(ona.post(f"{ROUTE}/answer", puzzle="abc", action="QC")) == (404, "no_puzzle")
    assert answer(ona, rightly=True, puzzle=puzzle)["rated"]


@pytest.mark.slow
def test_playing_on_begins_after_the_answer_and_forfeits_the_rating(hurried_club):
    ona = Program(hurried_club)
    shown = offered(ona, "feeding")["puzzle"]
    table = ona.post(f"{ROUTE}/play-on", puzzle=shown["id"]).json()["id"]
    view, played = ona.state(table)["view"], len(shown["view"]["actions"])
    assert view["dealt"] == shown["view"]["dealt"]
    assert [view["actions"][played]] == puzzles_of("kozel")[shown["id"]]["right"]
    assert answer(ona, rightly=True, puzzle=shown["id"])["rated"] is None


def reviewed(person, match):
    person.post(f"/api/web/replays/{match}/review").raise_for_status()
    wait_for(lambda: not person.get(f"/api/web/replays/{match}/review").json()["queued"], "it", 120)


@pytest.mark.slow
def test_ones_own_reviewed_mistake_comes_back_private_and_unrated(hurried_club):
    ona, other = Program(hurried_club), Program(hurried_club, "Jonas")
    record = with_a_blunder().record
    reviewed(other, uploaded(other, record))
    assert offered(other)["mistakes"] == 0  # A file may be anybody's match.

    route = f"{hurried_club.url}/api/web/records?own_seat=0"
    match = http.post(route, content=saved(record), headers=ona.headers).json()["id"]
    assert refusal(other.get(f"/api/web/replays/{match}/deals/1")) == (404, "no_replay")
    reviewed(ona, match)
    first = offered(ona)
    assert (first["is_own"], first["puzzle"]["view"]["actions"][-1]) == (True, "KC")
    puzzle = first["puzzle"]["id"]
    assert refusal(other.post(f"{ROUTE}/answer", puzzle=puzzle, action="QC")) == (404, "no_puzzle")
    assert other.state(ona.post(f"{ROUTE}/play-on", puzzle=puzzle).json()["id"])["view"] is None
    judged = ona.post(f"{ROUTE}/answer", puzzle=puzzle, action="QC").json()
    assert (judged["verdict"]["is_right"], judged["rated"]) == (False, None)
    assert (offered(ona)["is_own"], offered(ona)["mistakes"]) == (False, first["mistakes"] - 1)
