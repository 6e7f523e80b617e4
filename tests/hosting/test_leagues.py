import csv
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import combinations

import pytest
from httpx import HTTPStatusError
from icalendar import Calendar

from kozyr.club.leagues import service
from kozyr.club.leagues.drawing import rounds_of
from kozyr.store.clock import Clock
from tests.harness.club import http, wait_for
from tests.harness.conditions import NO_PAUSES
from tests.harness.in_process import ClubInProcess
from tests.harness.programs import Program, is_over, play_together, refusal
from tests.hosting.leagues import DAY, League
from tests.hosting.owners import notices_of
from tests.people.members import PASSWORD, Member, befriend, moderator_of, rename


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with ClubInProcess(tmp_path_factory.mktemp("club"), pacing=NO_PAUSES) as running:
        yield running


@pytest.fixture
def ageing(tmp_path, monkeypatch):
    """A club whose clock is ahead by its `days`."""
    monkeypatch.setattr(service, "LOOK_EVERY_SECONDS", 0.05)
    ahead = {"days": 0}
    clock = Clock(lambda: round(time.time() * 1000 + ahead["days"] * DAY))
    with ClubInProcess(tmp_path, clock=clock) as club:
        club.ahead = ahead
        yield club


@pytest.mark.parametrize("legs", [1, 2])
@pytest.mark.parametrize("teams", [2, 3, 4, 7, 24])
def test_everybody_meets_everybody_and_nobody_twice_in_a_round(teams, legs):
    rounds = rounds_of(range(teams), legs)
    met = Counter(tuple(sorted(pair)) for each in rounds for pair in each)
    assert met == dict.fromkeys(combinations(range(teams), 2), legs)
    assert all(len({team for pair in each for team in pair}) == 2 * len(each) for each in rounds)


def test_only_those_who_accept_are_drawn(club):
    league, (keen, silent, unwilling) = League(Member(club)), [Member(club) for _ in "123"]
    for each in (league.organiser, keen, silent, unwilling, keen):
        league.invite(each).raise_for_status()
    assert refusal(league.send(league.organiser, "draw"))[1] == "too_few_teams"
    assert refusal(league.send(Member(club), "accept"))[1] == "not_in_league"
    league.send(keen, "accept").raise_for_status()
    league.send(unwilling, "leave").raise_for_status()
    assert refusal(league.send(keen, "draw"))[1] == "not_organiser"
    assert [league.send(league.organiser, "draw").status_code for _ in "12"] == [204, 204]
    assert (len(league.page()["fixtures"]), league.points()) == (1, {1: 0, 2: 0})
    assert sorted(notices_of(silent)) == ["league_invited", "league_removed"]
    assert notices_of(league.organiser) == ["league_left"]
    assert refusal(league.invite(silent))[1] == "league_drawn"


def test_a_guest_can_be_invited_only_by_a_friend(club):
    league, guest = League(Member(club)), Program(club, "Granny")
    assert refusal(league.invite(guest))[1] == "no_such_invitee"
    befriend(league.organiser, guest)
    league.invite(guest).raise_for_status()
    assert [each["is_invited"] for each in guest.get("/api/web/leagues").json()] == [True]


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"players": 3}, "league_of_two_sides"),
        ({"options": {"target": 9000}}, "bad_league"),
        ({"game": "whist"}, "bad_league"),
        ({"turn_seconds": 1}, "bad_league"),
        ({"ends_at": 5}, "bad_season"),
    ],
    ids=str,
)
def test_a_plan_that_cannot_be_played_is_refused(club, plan, code):
    with pytest.raises(HTTPStatusError) as refused:
        League(Member(club), **plan)
    assert refusal(refused.value.response) == (400, code)


def test_a_fixture_has_one_table_which_starts_when_all_are_at_it(club):
    league = League.drawn(club, 2)
    [home], [away] = league.sides()
    table = league.table(home)
    assert league.table(away) == table
    assert notices_of(away)[0] == "fixture_table"
    assert refusal(Program(club).post(f"/api/tables/{table}/join"))[1] == "table_full"
    assert [home.join(table), away.join(table)] == [0, 1]
    assert not league.fixture()["is_playing"]
    with home.connect(table) as first, away.connect(table) as second:
        first.until(lambda state: state["status"] == "playing")
        assert refusal(league.enter(home, 2, 0))[1] == "fixture_closed"
        result = play_together([first, second])[0]["previous_deal"]["result"]
    fixture = league.fixture()
    assert (fixture["how"], fixture["scores"]) == ("cards", result["scores"])
    assert league.points()[fixture[("home", "away")[result["match_winner"]]]] == 2
    assert league.page()["status"] == "finished"


def test_a_side_that_leaves_the_table_loses_whatever_its_stand_in_does(club):
    league = League.drawn(club, 2)
    [home], [away] = league.sides()
    table = league.table(home)
    with ExitStack() as open_pages:
        for each in (home, away):
            each.join(table)
            socket = open_pages.enter_context(each.connect(table))
        socket.until(lambda state: state["status"] == "playing")
        home.web(table, "leave").raise_for_status()
        assert is_over(socket.play_out())
    fixture = league.fixture()
    assert (fixture["how"], fixture["winner"]) == ("left", fixture["away"])


def test_a_declined_table_closes_and_the_fixture_can_have_another(club):
    league = League.drawn(club, 2)
    [home], [away] = league.sides()
    first = league.table(home)
    away.web(first, "leave").raise_for_status()
    assert home.state(first)["status"] == "abandoned"
    assert league.table(home) != first


def test_a_result_with_real_cards_is_never_confirmed_by_its_own_side(club):
    league = League.drawn(club, 3, size=2, game="kozel", options={})
    (home, partner), (away, _) = league.sides()
    [outsider, _] = next(team for team in league.teams if home not in team and away not in team)
    table, profile = league.table(home), home.get(f"/api/web/players/{home.id}").json()
    assert refusal(league.enter(outsider, 4, 12))[1] == "not_in_league"
    assert refusal(league.enter(home, 4, 4))[1] == "bad_result"
    league.enter(home, 4, 12).raise_for_status()
    assert "result_entered" in notices_of(away)
    for each in (home, partner, outsider):
        assert refusal(league.answer(each, 4, 12))[1] == "not_yours_to_confirm"
    assert refusal(league.answer(away, 12, 4))[1] == "result_changed"
    assert set(league.points().values()) == {0}
    assert [league.answer(away, 4, 12).status_code for _ in "12"] == [204, 204]
    fixture = league.fixture()
    assert (fixture["how"], fixture["winner"]) == ("real", fixture["home"])  # Fewer penalties.
    assert home.state(table)["status"] == "abandoned"
    assert home.get(f"/api/web/players/{home.id}").json() == profile


def test_an_organiser_settles_a_dispute_but_not_their_own(club):
    league = League.drawn(club, 2)
    [home], [away] = league.sides()
    league.enter(home, 2, 0).raise_for_status()
    assert refusal(league.enter(away, 0, 2))[1] == "result_waiting"
    league.answer(away, 2, 0, agrees=False).raise_for_status()
    assert notices_of(league.organiser) == ["result_disputed"]
    league.enter(away, 1, 2).raise_for_status()
    league.answer(league.organiser, 1, 2).raise_for_status()
    assert league.fixture()["scores"] == [1, 2]

    own = League(home)
    for each in (home, away):
        own.invite(each).raise_for_status()
        own.send(each, "accept").raise_for_status()
    own.send(home, "draw").raise_for_status()
    own.enter(home, 2, 0).raise_for_status()
    assert refusal(own.answer(home, 2, 0))[1] == "not_yours_to_confirm"


def go(league, player, how):
    if how == "ban":
        return moderator_of(player.club).post(f"/api/web/moderation/{player.id}", kind="ban")
    if how == "delete":
        return player.post("/api/web/me/delete", password=PASSWORD)
    return league.send(player, "leave")


@pytest.mark.parametrize("how", ["leave", "delete", "ban"])
def test_a_finished_table_stands_whoever_goes_afterwards(ageing, how):
    league = League.drawn(ageing, 2, unplayed="shared")
    ageing.ahead["days"] = 31
    go(league, league.teams[0][0], how).raise_for_status()
    assert (league.fixture()["how"], league.points()) == ("unplayed", {1: 1, 2: 1})
    assert "league_left" not in notices_of(league.organiser)


@pytest.mark.parametrize("how", ["delete", "ban"])
def test_a_league_that_nobody_can_draw_is_called_off(club, how):
    league, player = League(Member(club)), Member(club)
    league.invite(player).raise_for_status()
    go(league, league.organiser, how).raise_for_status()
    assert league.page(player)["status"] == "cancelled"
    assert "league_cancelled" in notices_of(player)


@pytest.mark.parametrize("how", ["leave", "delete", "ban"])
def test_a_pair_goes_as_one_and_the_partner_is_told(club, how):
    league = League.drawn(club, 2, size=2, game="kozel", options={})
    (going, partner), _ = league.teams
    go(league, going, how).raise_for_status()
    assert league.points() == {1: 0, 2: 2}
    assert "league_left" in notices_of(partner)


@pytest.mark.parametrize("how", ["leave", "delete", "ban"])
def test_whoever_goes_keeps_their_results_and_loses_the_rest(club, how):
    league = League.drawn(club, 3)
    [home], [away] = league.sides()
    league.enter(home, 2, 0).raise_for_status()
    league.answer(away, 2, 0).raise_for_status()
    go(league, home, how).raise_for_status()
    assert Counter(each["how"] for each in league.page()["fixtures"]) == {
        "real": 1,
        "walkover": 1,
        None: 1,
    }
    assert sorted(league.points().values()) == [0, 2, 2]


@pytest.mark.parametrize(("rule", "points"), [("nothing", 0), ("shared", 1)])
def test_a_fixture_is_reminded_of_and_then_goes_by_the_rule(ageing, rule, points):
    league = League.drawn(ageing, 2, unplayed=rule)
    [home], [away] = league.sides()
    table = league.table(home)
    ageing.ahead["days"] = 29
    wait_for(lambda: all("fixture_due" in notices_of(each) for each in (home, away)), "reminders")
    ageing.ahead["days"] = 31
    wait_for(lambda: home.state(table)["status"] == "abandoned", "its table to close")
    assert (league.fixture()["how"], league.points()) == ("unplayed", {1: points, 2: points})
    assert refusal(league.enter(home, 2, 0))[1] == "fixture_closed"


def test_a_result_entered_in_time_can_be_confirmed_after_the_deadline(ageing):
    league = League.drawn(ageing, 2)
    [home], [away] = league.sides()
    league.enter(home, 2, 0).raise_for_status()
    ageing.ahead["days"] = 33
    league.answer(away, 2, 0).raise_for_status()
    assert league.fixture()["how"] == "real"


def test_the_feed_and_the_csv_keep_names_as_text(club):
    league = League.drawn(club, 3, name="Žiema; 2027")
    [home], [away] = league.sides()
    rename(home, f"=1+1 {home.id[:8]}").raise_for_status()
    league.enter(home, 2, 1).raise_for_status()
    league.answer(away, 2, 1).raise_for_status()
    path = home.get(f"/api/web/leagues/{league.id}/feed").json()["path"]
    [event] = Calendar.from_ical(http.get(club.url + path).content).walk("VEVENT")
    assert event["summary"].startswith("Žiema; 2027: ")
    text = http.get(f"{club.url}/api/leagues/{league.id}/results.csv").content.decode("utf-8-sig")
    _, first, *_ = csv.reader(text.splitlines())
    assert first[:3] == ["1", f"'=1+1 {home.id[:8]}", "2"]
    assert "won 2:1 (real cards)" in first


@pytest.mark.slow
def test_two_players_who_ask_two_nodes_at_once_get_one_table(two_nodes):
    league = League.drawn(two_nodes[0], 2, turn_seconds=86_400)
    players = [side.at(node) for [side], node in zip(league.sides(), two_nodes, strict=True)]
    with ThreadPoolExecutor() as pool:
        [table] = set(pool.map(league.table, players))
    for each in players:
        each.join(table)
    assert league.fixture()["is_playing"]
