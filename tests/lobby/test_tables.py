"""Opening a table with preferences, and what its host and its visitors can do."""

import html
import json
import re

import pytest

from tests.harness.club import ClubProcess, altered, wait_for
from tests.harness.programs import Program, my_turn, refusal, socket_to
from tests.lobby.company import listed, open_table, people, play, seat_all, start, wish


def joining(person, table, **wishes):
    return person.post(f"/api/tables/{table}/join", **wishes)


def names(person, table):
    return [seat["name"] for seat in person.state(table)["seats"]]


def test_only_public_tables_are_listed_and_only_until_they_end(hurried_club):
    ona, jonas = people(hurried_club, 2)
    private = open_table(ona)
    table = open_table(ona, ["open"], "penki-kirciai", public=True, rated=True)
    line = listed(jonas, table)
    assert (line["started"], line["rated"], line["seats"][0]["rating"]) == (False, True, 1500)
    assert private not in str(jonas.lobby())
    jonas.join(table)
    start(table, [ona, jonas])
    listed(jonas, table, lambda line: line["started"])
    play(table, [ona, jonas])
    listed(jonas, table, lambda line: line is None)


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        ({"rated": True, "turn_seconds": None}, "clock_needed"),
        ({"public": True, "turn_seconds": None}, "clock_needed"),
        ({"public": True, "turn_seconds": 3600}, "clock_needed"),
        ({"public": True, "turn_seconds": 1}, "clock_needed"),
        ({"public": True, "reserve_seconds": 3600}, "clock_needed"),
        ({"rated": True, "turn_seconds": 3600}, "clock_needed"),
        ({"rated": True, "reserve_seconds": 3600}, "clock_needed"),
        ({"rated": True, "options": {"target": 7}}, "not_ratable"),
        ({"rated": True, "game": "penki-kirciai", "options": {"target": 9}}, "not_ratable"),
        ({"rated": True, "game": "penki-kirciai", "options": {"target": 999}}, "not_ratable"),
        ({"lowest_rating": 1600, "highest_rating": 1400}, "bad_range"),
        ({"options": {"cards": 40}}, "bad_table"),
    ],
)
def test_impossible_wishes_are_refused(club, wishes, code):
    assert refusal(wish(Program(club), **wishes)) == (400, code)


def test_a_rating_range_keeps_strangers_out_but_not_the_host(club):
    ona, jonas = people(club, 2)
    table = open_table(ona, public=True, lowest_rating=1600, highest_rating=2000)
    assert refusal(joining(jonas, table)) == (409, "out_of_range")


def test_a_link_keeps_the_partners_seat_and_only_its_keeper_is_told_the_key(club):
    ona, jonas, vera = people(club, 3)
    table = open_table(ona, ["open", "partner", "bot:easy"], public=True)
    key = ona.state(table)["you"]["partner_key"]
    assert refusal(joining(jonas, table, seat=2)) == (409, "seat_taken")
    assert refusal(joining(jonas, table, key="guess")) == (409, "link_expired")
    assert jonas.join(table) == 1
    assert key not in str([jonas.state(table), listed(jonas, table)])
    assert refusal(joining(vera, table)) == (409, "table_full")
    assert vera.join(table, key=key) == 2


def test_a_kept_seat_goes_free_when_its_keeper_moves(club):
    ona = Program(club)
    table = open_table(ona, ["open", "partner", "open"])
    ona.web(table, "move", seat=1).raise_for_status()
    assert [seat["kind"] for seat in ona.state(table)["seats"]] == [
        "open",
        "person",
        "open",
        "open",
    ]


def test_the_host_moves_and_removes_people_and_the_removed_stay_out(club):
    ona, jonas = people(club, 2)
    table = open_table(ona, public=True)
    jonas.join(table)
    ona.web(table, "swap", seat=1, other=2).raise_for_status()
    assert names(ona, table) == ["Ona", "", "Jonas", ""]
    ona.web(table, "seats", seat=2, occupant="open").raise_for_status()
    assert refusal(joining(jonas, table)) == (409, "removed")


def test_a_table_without_spectators_shows_strangers_no_play(club):
    *company, stranger = people(club, 3)
    table = seat_all(company, "penki-kirciai", spectators=False)
    assert stranger.state(table)["view"] is None
    assert company[0].state(table)["view"]["hand"]
    assert refusal(stranger.web(table, "chat", text="hello")) == (403, "not_seated")


@pytest.mark.parametrize("wishes", [{"public": True}, {"rated": True}])
def test_a_seat_cannot_be_reclaimed_at_a_public_or_rated_table(club, wishes):
    *company, stranger = people(club, 3)
    table = seat_all(company, "penki-kirciai", options={}, **wishes)
    assert refusal(stranger.web(table, "claim", seat=0)) == (409, "not_reclaimable")


def play_to_deal(socket, number):
    def has_come(state):
        return state["deal_number"] >= number

    while not has_come(socket.until(lambda state: my_turn(state) or has_come(state))):
        socket.take_turn()
    return socket.state


def test_a_newcomer_takes_a_bots_seat_at_the_next_deal_and_sees_no_hand_before(hurried_club):
    ona, jonas = people(hurried_club, 2)
    table = open_table(ona, ["bot:easy"], "penki-kirciai", public=True, options={"target": 3})
    with ona.connect(table) as socket, jonas.connect(table) as waiting:
        socket.until(my_turn)
        jonas.web(table, "book").raise_for_status()
        assert waiting.until(lambda state: state["you"]["booked_seat"])["view"]["hand"] == []
        play_to_deal(socket, 2)
    assert jonas.state(table)["you"]["seat"] == 1
    play(table, [ona, jonas])
    assert ona.record(table)["players"][1] == {"name": "Jonas", "bot": None, "from_deal": 2}


def test_a_booking_can_be_cancelled_and_lapses_if_its_maker_has_gone(hurried_club):
    ona, jonas = people(hurried_club, 2)
    table = open_table(ona, ["bot:easy"], "penki-kirciai", public=True, options={"target": 9})
    with ona.connect(table) as socket:
        socket.until(my_turn)
        for call in ("book", "leave"):
            jonas.web(table, call).raise_for_status()
        assert not ona.state(table)["seats"][1]["booked"]
        jonas.web(table, "book").raise_for_status()
        seat = play_to_deal(socket, 2)["seats"][1]
    assert (seat["kind"], seat["booked"]) == ("bot", False)


def test_nothing_among_strangers_starts_without_a_player(club):
    ona, jonas = people(club, 2)
    table = open_table(ona, ["open"], "penki-kirciai", rated=True, options={})
    with jonas.connect(table) as socket:
        jonas.join(table)
        assert socket.until(lambda state: state["seats"][1]["connected"])["status"] == "waiting"
        jonas.web(table, "chat", text="Are you there?").raise_for_status()
        assert jonas.state(table)["status"] == "waiting"
        with ona.connect(table):
            assert socket.until(lambda state: state["view"])["rated"]


def test_the_host_of_a_listed_table_cannot_leave_it_standing_empty(club):
    ona = Program(club)
    table = open_table(ona, public=True)
    assert refusal(ona.web(table, "seats", seat=0, occupant="open")) == (400, "bad_seats")


def test_nobody_takes_a_bots_seat_at_a_private_table(club):
    ona, jonas = people(club, 2)
    table = open_table(ona, ["bot:easy"], "penki-kirciai")
    assert refusal(jonas.web(table, "book")) == (409, "table_full")


def test_an_invitation_has_a_preview_in_the_hosts_language_in_which_a_name_stays_text(club):
    host = Program(club, '"><b>Вера')
    page = host.get(f"/t/{open_table(host, language='ru')}").text
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page))
    assert tags["title"] == "Козёл"
    assert html.unescape(tags["description"]).startswith('"><b>Вера зовёт вас за стол.')
    assert "<b>" not in page
    assert host.get(tags["image"].removeprefix(club.url)).headers["content-type"] == "image/jpeg"


@pytest.mark.slow
def test_tables_and_offers_that_people_walk_away_from_are_cleared(tmp_path):
    with ClubProcess(tmp_path, command=altered("impatient")) as club:
        ona, jonas, vera = people(club, 3)
        private, empty = open_table(vera), open_table(vera, public=True)
        long = {"game": "penki-kirciai", "options": {}}
        deserted = seat_all([ona, jonas], public=True, **long)
        halved = seat_all([ona, jonas], public=True, **long)
        over = seat_all([vera, jonas], **long)
        for person in (vera, jonas):
            person.web(over, "leave").raise_for_status()
        offer = jonas.web(over, "rematch").json()["id"]
        jonas.join(offer)
        with ona.connect(halved), vera.connect(over) as invited:
            assert invited.state["rematch"]["table"] == offer
            for table in (empty, deserted, offer):
                wait_for(lambda t=table: vera.get(f"/api/tables/{t}/record").is_success, "its end")
                listed(vera, table, lambda line: line is None)
            invited.until(lambda state: state["rematch"] is None)
            # Where there is a clock, only its running out brings a stand-in.
            assert [seat["bot"] for seat in ona.state(halved)["seats"]] == [None, None]
        assert vera.state(private)["status"] == "waiting"


def test_the_lobby_pushes_only_what_has_changed(own_club):
    ona, jonas, vera = people(own_club, 3)
    old = open_table(ona, ["open"] * 3, public=True)
    with socket_to(own_club, "/api/web/lobby", vera.headers) as socket:

        def heard():
            message = json.loads(socket.recv(timeout=30))
            return {line["id"]: line for line in message["lines"]}, message["gone"]

        def heard_until(condition):
            while not condition(*(news := heard())):
                assert old not in news[0]
            return news

        assert list(heard()[0]) == [old]
        new = open_table(jonas, ["open"] * 3, public=True)
        heard_until(lambda lines, _: new in lines and lines[new]["seats"][0]["kind"] == "person")
        jonas.web(new, "leave").raise_for_status()
        assert heard_until(lambda _, gone: gone) == ({}, [new])
        socket.send('{"type": "ping"}')
        assert json.loads(socket.recv(timeout=30)) == {"type": "pong"}
