"""Sides of three, and three sides: links, ratings, rematches and a tournament's teams."""

from msgspec.structs import replace

from kozyr.club.table.outcomes import outcome_of
from kozyr.club.tournaments.pairing import teams_of
from tests.harness.programs import refusal
from tests.lobby.company import open_table, people, play, start
from tests.lobby.paper import ended, gains

THREES = {"players": 6, "sides": 2}


def signs(table):
    return [(gain > 0) - (gain < 0) for gain in gains(table)]


def test_one_link_fills_both_partners_seats_and_a_rematch_keeps_the_sides(hurried_club):
    ona, jonas, vera, petras = people(hurried_club)
    others = ["bot:easy", "partner", "bot:easy", "open", "bot:easy"]
    table = open_table(ona, others, "twenty-five", options={"sides": 2, "target": 5})
    key = ona.state(table)["you"]["partner_key"]
    assert refusal(ona.web(table, "keep", seat=3)) == (409, "seat_taken")
    ona.web(table, "keep", seat=4).raise_for_status()
    assert refusal(petras.post(f"/api/tables/{table}/join")) == (409, "table_full")
    assert [jonas.join(table, key=key), vera.join(table, key=key)] == [2, 4]
    start(table, [ona, jonas, vera])
    play(table, [ona, jonas, vera])
    again = ona.web(table, "rematch").raise_for_status().json()["id"]
    assert [person.join(again) for person in (vera, jonas, ona)] == [4, 2, 0]
    assert ona.state(again)["options"]["sides"] == 2


def test_three_pairs_are_rated_by_their_places():
    assert signs(ended([10, 25, 5], "twenty-five", players=6, sides=3)) == [0, 1, -1] * 2


def test_either_partners_leaving_spares_strangers_who_were_level():
    for leaver in (2, 4):
        table = ended([5, 25], "twenty-five", left={leaver: [5, 5]}, **THREES)
        assert signs(table)[0::2] == [-1 if seat == leaver else 0 for seat in (0, 2, 4)]


def test_two_who_came_by_one_link_answer_for_each_other():
    table = ended([25, 5], "twenty-five", left={4: [20, 5]}, **THREES)
    assert outcome_of(table, 2) == "won"
    seats = [*table.seats]
    seats[2::2] = [replace(seat, invited_by="p0") for seat in seats[2::2]]
    table = replace(table, seats=tuple(seats))
    assert (outcome_of(table, 2), signs(table)[2]) == ("lost", -1)


def test_singles_fill_up_a_party_and_make_even_teams():
    teams = teams_of([["a", "b"]], list("12345678"), 3)
    assert teams == [["a", "b", "5"], ["1", "6", "7"], ["2", "3", "8"], ["4"]]
    assert teams_of([["a", "b"], ["c", "d"]], [], 4) == [["a", "b", "c", "d"]]
    assert teams_of([], list("12345"), 2) == [["1", "5"], ["2", "4"], ["3"]]
