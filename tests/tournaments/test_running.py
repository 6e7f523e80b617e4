"""Whole tournaments through real servers."""

import csv
import io
import json

import pytest

import kozyr
from kozyr.club.records.verifying import verify_record
from tests.harness.club import ClubProcess, altered, wait_for
from tests.harness.programs import Program, refusal
from tests.harness.services import nodes_on
from tests.lobby.company import play
from tests.people.members import Member, rename
from tests.tournaments.entrants import (
    execute,
    field,
    finished,
    hold,
    page,
    start_now,
    taking_part,
    until,
)

pytestmark = pytest.mark.slow

SOON = 600_000


@pytest.fixture(scope="module")
def strict_club(tmp_path_factory):
    command = altered("in_a_hurry", "knows_who_will_not_come")
    with ClubProcess(
        tmp_path_factory.mktemp("strict"), "--no-rate-limits", command=command
    ) as club:
        yield club


def tables_in(told):
    return [row for round in told["rounds"] for row in round if row["table"]]


def check_counted_once(person, told):
    """Each table's result is its record's, and each record follows from its shuffle."""
    for row in tables_in(told):
        record = wait_for(
            lambda r=row: (
                person.get(f"/api/tables/{r['table']}/record").json().get("deals")
                and person.record(r["table"])
            ),
            "the reveal",
        )
        deals = [kozyr.read_position(each) for each in record["deals"]]
        ended = [deal.result.scores for deal in deals]
        is_duplicate = told["overview"]["format"] == "duplicate"
        assert row["scores"] == list(
            map(sum, zip(*ended, strict=True)) if is_duplicate else ended[-1]
        )
        assert verify_record(json.dumps(record).encode()).finished
    people = [person for row in told["standings"] for person in row["people"]]
    assert sorted(people) == sorted(each["id"] for each in told["competitors"])


@pytest.mark.parametrize("format", ["swiss", "knockout", "duplicate"])
@pytest.mark.parametrize("game", ["kozel", "penki-kirciai"])
def test_each_format_runs_to_its_podium_with_no_shows_and_leavers(strict_club, game, format):
    host = Member(strict_club)
    id = hold(host, SOON, game, format=format)
    present = field([strict_club], id, 31)
    absent, missing = field([strict_club], id, 2, name="Absent")
    start_now(strict_club, id)
    with taking_part(present, leavers=present[:2]):
        told = finished(host, id)
    states = {each["id"]: each["state"] for each in told["competitors"]}
    last = [person for row in told["standings"] if row["place"] is None for person in row["people"]]
    assert sorted(last) == sorted(each.id for each in (absent, missing, *present[:2]))
    assert [row["place"] for row in told["standings"][:3]] == [1, 2, 3]
    assert {states[person.id] for person in present[:2]} == {"withdrawn"}
    assert {states[absent.id], states[missing.id]} == {"no_show"}
    check_counted_once(host, told)
    winner = told["standings"][0]["people"][0]
    assert [each["place"] for each in host.get(f"/api/web/players/{winner}/trophies").json()] == [1]


@pytest.mark.parametrize("format", ["swiss", "knockout", "duplicate"])
def test_each_format_runs_in_threes_at_tables_that_are_not_full(strict_club, format):
    """Ten people make three teams and a short one, and so two tables of two sides."""
    host = Member(strict_club)
    plan = {"players": 9, "options": {"sides": 3, "target": 5}, "rounds": 1}
    id = hold(host, SOON, "twenty-five", format=format, **plan)
    people = field([strict_club], id, 10)
    start_now(strict_club, id)
    with taking_part(people):
        told = finished(host, id)
    assert sorted(len(row["people"]) for row in told["standings"]) == [1, 3, 3, 3]
    assert told["standings"][0]["place"] == 1
    check_counted_once(host, told)


def test_a_kill_in_mid_round_and_between_rounds_changes_no_result(tmp_path):
    with ClubProcess(tmp_path, "--no-rate-limits", command=altered("in_a_hurry")) as club:
        host = Member(club)
        id = hold(host, SOON, "penki-kirciai", players=2, rounds=3)
        people = field([club], id, 6)
        start_now(club, id)
        first = until(host, id, lambda told: told["rounds"], "the first round")["rounds"][0]
        early = [person for person in people if [person.id] in first[0]["sides"]]
        with taking_part(early):
            before = until(host, id, lambda told: told["rounds"][0][0]["over"], "one table")
        club.kill()
        club.start()
        assert page(host, id)["standings"] == before["standings"]
        for row in first[1:]:
            pair = [person for person in people if [person.id] in row["sides"]]
            for person in pair:
                person.join(row["table"])
            play(row["table"], pair)
        club.kill()  # Within half a second of the round's last card, around the next draw.
        club.start()
        with taking_part(people):
            told = finished(host, id)
        assert [len(round) for round in told["rounds"]] == [3, 3, 3]
        assert told["rounds"][0][0] == before["rounds"][0][0]
        assert all(None not in row["by_round"] for row in told["standings"])
        check_counted_once(host, told)


def test_a_tournament_over_two_nodes_starts_once(tmp_path, postgres, redis):
    with nodes_on(
        tmp_path, postgres.new_database(), redis.url, [altered("in_a_hurry")] * 2
    ) as nodes:
        host = Member(nodes[0])
        id = hold(host, SOON, repeats="weekly", format="duplicate")
        people = field(nodes, id, 8)
        start_now(nodes[0], id)
        with taking_part(people):
            told = finished(host, id)
        assert [len(round) for round in told["rounds"]] == [2, 2]
        assert finished(host.at(nodes[1]), id)["standings"] == told["standings"]
        check_counted_once(host, told)
        assert [row["points"] for row in told["season"]] == [4, 4, 3, 3, 2, 2, 1, 1]


def test_nothing_of_a_duplicates_deals_gets_out_until_every_table_has_played(hurried_club):
    host = Member(hurried_club)
    id = hold(host, SOON, "penki-kirciai", format="duplicate", players=2, rounds=1, deals=2)
    people = field([hurried_club], id, 4)
    start_now(hurried_club, id)
    early, late = until(host, id, lambda told: told["rounds"], "the round")["rounds"][0]
    pairs = [[person for person in people if [person.id] in row["sides"]] for row in (early, late)]
    with taking_part(pairs[0]):
        told = until(host, id, lambda told: told["rounds"][0][0]["over"], "one table")
    for snoop in (pairs[1][0], host):
        state = snoop.state(early["table"])
        assert (state["view"], state["sheet"], state["previous_deal"]) == (None, [], None)
    assert refusal(pairs[0][0].get(f"/api/tables/{early['table']}/record")) == (409, "not_finished")
    assert refusal(pairs[0][0].post(f"/api/web/tournaments/{id}/chat", text="Lead it")) == (
        409,
        "phrases_only",
    )
    assert (told["rounds"][0][0]["scores"], told["rounds"][0][0]["deals"]) == (None, [])
    assert {row["score"] for row in told["standings"]} == {0}
    assert host.get(f"/api/web/players/{pairs[0][0].id}/matches").json() == []

    with taking_part(pairs[1]):
        told = until(host, id, lambda told: told["rounds"][0][0]["deals"], "the reveal")
    one, other = (host.record(row["table"]) for row in (early, late))
    assert [deal["hands"] for deal in one["deals"]] == [deal["hands"] for deal in other["deals"]]
    assert [(deal["dealer"], deal["scores"]) for deal in one["deals"]] == [(0, [0, 0]), (1, [0, 0])]
    assert one["shuffle"]["commitment"] == told["commitment"]


def test_two_hundred_entrants_from_one_address_get_in_with_rate_limits_on(own_club):
    host = Member(own_club)
    id = hold(host, SOON, size=200)
    field([own_club], id, 200)
    assert page(host, id)["overview"]["entrants"] == 200
    assert refusal(host.post(f"/api/web/tournaments/{id}/enter")) == (409, "tournament_full")


def test_a_pair_enters_by_a_link_and_the_results_keep_names_as_text(hurried_club):
    host, formula, third = (
        Member(hurried_club),
        Program(hurried_club, "=1+1"),
        Program(hurried_club, "Вера"),
    )
    id = hold(host, SOON, rounds=1, public=False)
    assert id not in third.get("/api/web/tournaments").text + third.get("/api/tournaments").text
    formula.post(f"/api/web/tournaments/{id}/enter").raise_for_status()
    key = page(formula, id)["me"]["pair_key"]
    third.post(f"/api/web/tournaments/{id}/enter").raise_for_status()
    host.post(f"/api/web/tournaments/{id}/enter", pair_key=key).raise_for_status()
    assert refusal(third.post(f"/api/web/tournaments/{id}/enter", pair_key=key)) == (
        409,
        "no_such_pair",
    )
    start_now(hurried_club, id)
    with taking_part([host, formula, third]):
        told = finished(host, id)
    assert sorted(map(set, told["rounds"][0][0]["sides"]), key=lambda side: None in side) == [
        {host.id, formula.id},
        {third.id, None},
    ]
    text = host.get(f"/api/web/tournaments/{id}/results.csv").content.decode("utf-8-sig")
    assert {row["player"] for row in csv.DictReader(io.StringIO(text))} == {
        "'=1+1",
        "Вера",
        host.name,
    }


def test_only_the_organiser_removes_a_player_or_cancels(club):
    host = Member(club)
    id = hold(host, SOON, "penki-kirciai")
    ona, jonas, vera = field([club], id, 3)
    for call in ("remove", "cancel"):
        assert refusal(ona.post(f"/api/web/tournaments/{id}/{call}", person=vera.id)) == (
            403,
            "not_organiser",
        )
    host.post(f"/api/web/tournaments/{id}/remove", person=vera.id).raise_for_status()
    assert refusal(vera.post(f"/api/web/tournaments/{id}/enter")) == (409, "out_of_tournament")
    start_now(club, id)
    (row,) = until(host, id, lambda told: told["rounds"], "the round")["rounds"][0]
    assert row["sides"] == [[ona.id], [jonas.id]]
    wait_for(lambda: ona.post(f"/api/tables/{row['table']}/join").is_success, "the table")
    host.post(f"/api/web/tournaments/{id}/cancel").raise_for_status()
    with ona.connect(row["table"]) as socket:
        socket.until(lambda state: state["status"] == "abandoned")
    assert page(ona, id)["overview"]["status"] == "cancelled"


def round_for(club, count):
    """The host, the tournament, its one table, and the people, of whom none has sat down yet."""
    host = Member(club)
    id = hold(host, SOON, "penki-kirciai", players=count)
    people = field([club], id, count)
    start_now(club, id)
    table = until(host, id, lambda told: told["rounds"], "the round")["rounds"][0][0]["table"]
    wait_for(lambda: host.get(f"/api/web/tables/{table}").is_success, "the table")
    return host, id, table, people


def test_whoever_goes_out_in_mid_round_cannot_take_their_seat_back(club):
    host, id, table, people = round_for(club, 4)
    early = people.pop()
    early.post(f"/api/web/tournaments/{id}/withdraw").raise_for_status()
    assert refusal(early.post(f"/api/tables/{table}/join")) == (409, "table_full")
    seats = {person.join(table): person for person in people}
    with host.connect(table) as watching:
        to_act = watching.until(lambda state: state["view"]["to_act"] in seats)["view"]["to_act"]
    removed = seats.pop(to_act)
    withdrawn, stays = seats.values()
    with removed.connect(table) as socket:
        host.post(f"/api/web/tournaments/{id}/remove", person=removed.id).raise_for_status()
        answer = socket.act(socket.state["view"]["legal"][0])
    assert answer["code"] in ("not_your_turn", "stale_version")  # If the bot has moved already.
    withdrawn.post(f"/api/web/tournaments/{id}/withdraw").raise_for_status()
    for person in (removed, withdrawn):
        assert refusal(person.post(f"/api/tables/{table}/join")) == (409, "out_of_tournament")
        state = person.state(table)
        assert (state["you"]["seat"], state["view"]["hand"], state["view"]["dealt"]) == (
            None,
            [],
            [],
        )
    stays.web(table, "leave").raise_for_status()
    stays.join(table)


def test_the_director_unseats_somebody_whose_withdrawal_never_reached_the_table(club):
    _, _, table, (gone, stays) = round_for(club, 2)
    stays.join(table)
    execute(club, f"UPDATE entrants SET out = 'withdrawn' WHERE person_id = '{gone.id}'")
    wait_for(lambda: stays.state(table)["status"] == "playing", "a bot to sit down", patience=20)
    assert refusal(gone.post(f"/api/tables/{table}/join")) == (409, "table_full")


def test_a_table_that_nobody_comes_to_is_given_up_after_a_short_wait(tmp_path):
    with ClubProcess(tmp_path, command=altered("impatient")) as club:
        host = Member(club)
        id = hold(host, SOON)
        field([club], id, 2)
        start_now(club, id)
        told = finished(host, id)
    assert {each["state"] for each in told["competitors"]} == {"no_show"}
    assert [row["place"] for row in told["standings"]] == [None]
    assert [(row["deserted"], row["scores"]) for row in told["rounds"][0]] == [(True, None)]


def test_partners_cannot_pass_cards_in_the_tournaments_chat(club):
    host = Member(club)
    id = hold(host, SOON)
    ona, _ = field([club], id, 2, name="Ona")
    start_now(club, id)
    until(host, id, lambda told: told["rounds"], "the round")
    assert refusal(rename(ona, "Two aces")) == (409, "name_in_play")
    chat = f"/api/web/tournaments/{id}/chat"
    assert refusal(ona.post(chat, text="Two aces")) == (409, "phrases_only")
    ona.post(chat, phrase="hello").raise_for_status()
    host.post(chat, text="Good luck").raise_for_status()
    assert "Two aces" not in json.dumps(page(host, id))
    host.post(f"/api/web/tournaments/{id}/cancel").raise_for_status()
