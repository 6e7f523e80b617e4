"""Ratings, profiles, and what leaving costs."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kozyr.club.ratings.arrivals import end_of_wait
from kozyr.club.ratings.rating import PROVEN_AFTER
from kozyr.store.clock import MINUTE
from tests.harness.club import altered
from tests.harness.programs import Program, refusal
from tests.harness.services import nodes_on
from tests.lobby.company import career, open_table, people, play, seat_all, start, wish
from tests.people.members import Member
from tests.tournaments.entrants import execute


def ratings(company, game="kozel"):
    return [career(person, game)["rating"] for person in company]


def winner_at(table, person):
    return person.state(table)["previous_deal"]["result"]["match_winner"]


def test_a_rated_match_moves_both_teams_once_and_shows_on_profiles(hurried_club):
    company = people(hurried_club)
    table = seat_all(company, rated=True)
    play(table, company)
    first = winner_at(table, company[0])
    winners, losers = company[first::2], company[1 - first :: 2]
    gain = ratings(winners)[0] - 1500
    assert gain > 0
    assert (ratings(winners), ratings(losers)) == ([1500 + gain] * 2, [1500 - gain] * 2)

    company[0].web(table, "rematch").raise_for_status()  # A later entry in a finished log.
    state = career(winners[0])
    assert (state["course"], state["rated_matches"]) == ([1500, 1500 + gain], 1)
    assert state["tallies"]["won"] == 1
    history = f"/api/web/players/{winners[0].id}/matches"
    (match,) = losers[0].get(history).json()
    assert (match["table"], match["outcome"], match["rating"]["change"]) == (table, "won", gain)
    assert Program(hurried_club).get(history).json()[0]["table"] is None


def test_with_many_seats_the_winner_gains_and_those_level_fare_alike(hurried_club):
    company = people(hurried_club, 3)
    table = seat_all(company, "penki-kirciai", rated=True)
    play(table, company)
    after, winner = ratings(company, "penki-kirciai"), winner_at(table, company[0])
    tallies = career(company[winner], "penki-kirciai")["tallies"]
    assert tallies.get("deal:win", 0) + tallies.get("deal:jink", 0) == 1
    assert after.pop(winner) > 1500 > after[0] == after[1]
    assert ratings(company) == [1500] * 3


def test_a_match_that_starts_with_a_bot_is_not_rated(hurried_club):
    ona = Program(hurried_club)
    table = open_table(ona, ["bot:easy"], "penki-kirciai", rated=True)
    play(table, [ona])
    state = career(ona, "penki-kirciai")
    assert state["rated_matches"] == 0
    assert state["tallies"].get("won", 0) + state["tallies"].get("lost", 0) == 1


def sign(rating):
    return (rating > 1500) - (rating < 1500)


@pytest.mark.parametrize(
    ("is_public", "by_link", "partners_change"),
    [(True, False, 0), (True, True, -1), (False, False, -1)],
)
def test_a_leaver_loses_and_only_a_chosen_partner_shares_it(
    hurried_club, is_public, by_link, partners_change
):
    leaver, *stayers = company = people(hurried_club)
    others = ["open", "partner" if by_link else "open", "open"]
    table = open_table(leaver, others, rated=True, public=is_public)
    key = leaver.state(table)["you"]["partner_key"]
    for seat, person in enumerate(stayers, 1):
        person.join(table, seat=seat, key=key if seat == 2 else None)
    start(table, company)
    leaver.web(table, "leave").raise_for_status()
    play(table, stayers)
    assert stayers[0].state(table)["forfeit"]["left"] == [0]
    assert list(map(sign, ratings(company))) == [-1, 1, partners_change, 1]
    assert career(leaver)["tallies"]["left"] == 1


def test_whoever_goes_after_all_their_opponents_neither_gains_nor_loses(hurried_club):
    company = people(hurried_club, 2)
    table = seat_all(company, "penki-kirciai", rated=True, options={"target": 3})
    for person in company:
        person.web(table, "leave").raise_for_status()
    with company[0].connect(table) as socket:
        socket.until(lambda state: state["status"] == "finished")
    assert list(map(sign, ratings(company, "penki-kirciai"))) == [-1, 0]


@pytest.mark.slow
def test_whoever_had_closed_their_page_when_the_other_left_is_the_leaver(hurried_club):
    vanished, honest = company = people(hurried_club, 2)
    table = seat_all(company, "penki-kirciai", rated=True, turn_seconds=5, reserve_seconds=0)
    with honest.connect(table) as socket:
        socket.until(lambda state: not state["seats"][0]["connected"])
        honest.web(table, "leave").raise_for_status()
        assert socket.until(lambda state: state["forfeit"])["forfeit"]["left"] == [0]
    assert list(map(sign, ratings([vanished, honest], "penki-kirciai"))) == [-1, 0]


def test_the_wait_for_leaving_doubles_up_to_an_hour():
    waits = [end_of_wait([0] * count) // MINUTE for count in range(1, 9)]
    assert waits == [0, 2, 4, 8, 16, 32, 60, 60]


def test_leaving_twice_earns_a_wait_which_coming_back_lifts(club):
    ona, jonas = people(club, 2)
    tables = [seat_all([jonas, ona], "penki-kirciai", public=True) for _ in range(2)]
    for table in tables:
        ona.web(table, "leave").raise_for_status()
    assert refusal(wish(ona, public=True)) == (409, "must_wait")
    assert refusal(ona.post(f"/api/tables/{open_table(jonas, rated=True, options={})}/join")) == (
        409,
        "must_wait",
    )
    assert ona.post("/api/web/quick", game="kozel").json()["wait_ms"] > 0
    assert wish(ona).is_success
    ona.join(tables[0])
    assert wish(ona, public=True).is_success


@pytest.mark.slow
def test_matches_that_end_together_on_two_nodes_are_each_rated_once(tmp_path, postgres, redis):
    commands = [altered("in_a_hurry")] * 2
    with nodes_on(tmp_path, postgres.new_database(), redis.url, commands) as nodes:
        ona, jonas = people(nodes[0], 2)
        pairs = [[ona.at(node), jonas.at(node)] for node in nodes * 3]
        tables = [seat_all(pair, "penki-kirciai", rated=True) for pair in pairs]
        with ThreadPoolExecutor(len(tables)) as pool:
            list(pool.map(play, tables, pairs))
        history = ona.get(f"/api/web/players/{ona.id}/matches").json()
        state = career(ona, "penki-kirciai")
        assert state["rated_matches"] == len(history) == len(tables)
        assert 1500 + sum(match["rating"]["change"] for match in history) == state["rating"]


def test_the_leaderboard_ranks_members_who_have_met_proven_opponents(hurried_club):
    company = [Member(hurried_club), Member(hurried_club), Program(hurried_club)]

    def board():
        leaders = company[2].get("/api/web/leaders/penki-kirciai").raise_for_status().json()
        return {each["id"]: each["rating"] for each in leaders}

    for _ in range(PROVEN_AFTER):
        play(seat_all(company, "penki-kirciai", rated=True), company)
    assert not board().keys() & {person.id for person in company}
    ids = ", ".join(f"'{person.id}'" for person in company)
    execute(hurried_club, f"UPDATE results SET at = at - 100000000 WHERE person_id IN ({ids})")
    play(seat_all(company, "penki-kirciai", rated=True), company)
    shown = board()
    assert [shown.get(person.id) for person in company] == [
        *ratings(company[:2], "penki-kirciai"),
        None,
    ]
    assert list(shown.values()) == sorted(shown.values(), reverse=True)
