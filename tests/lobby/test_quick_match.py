from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from kozyr.club.lobby.pairing import company_for
from kozyr.store.seekers import Seeker
from tests.harness.club import ClubProcess, altered, wait_for
from tests.harness.programs import TableSocket, refusal
from tests.lobby.company import listed, people, seat_all, start
from tests.people.members import tie


def found(ratings, waited=0, sizes=(4,), blocks=()):
    """The ratings, in seating order, of the company found for the first seeker."""
    seekers = [Seeker(str(at), "", rating, at, str(at)) for at, rating in enumerate(ratings)]
    blocked = {frozenset(map(str, pair)) for pair in blocks}
    company = company_for(seekers[0], seekers, sizes, blocked, waited * 1000 + len(ratings))
    return company and [seeker.rating for seeker in company]


def test_the_strongest_is_partnered_with_the_weakest():
    assert found([1500, 1560, 1440, 1520]) == [1560, 1520, 1440, 1500]


def test_the_search_widens_as_people_wait():
    assert found([1500, 1500, 1500, 1900], waited=5) is None
    assert found([1500, 1500, 1500, 1900], waited=11)


def test_people_who_block_one_another_are_never_matched():
    assert found([1500] * 4, waited=999, blocks=[(2, 3)]) is None
    assert 1503 not in found([1500, 1501, 1502, 1503, 1504], blocks=[(2, 3)])


def test_a_member_and_their_bot_accounts_are_never_matched():
    seekers = [Seeker(name, "", 1500, 0, name[0]) for name in ("a", "a1", "a2", "b", "c", "d")]
    assert company_for(seekers[3], seekers[:5], [4], set(), 0) is None
    assert {each.person for each in company_for(seekers[3], seekers, [4], set(), 0)} == set("abcd")


def test_a_smaller_table_will_do_after_a_while():
    assert [found([1500] * 2, waited, (4, 3, 2)) for waited in (20, 31)] == [None, [1500, 1500]]


def search(person, game="kozel"):
    return person.post("/api/web/quick", game=game).raise_for_status().json()


@pytest.mark.slow
def test_four_seekers_get_one_rated_table_and_a_no_show_sends_the_others_back(tmp_path):
    with ClubProcess(tmp_path, command=altered("impatient")) as club:
        *company, fifth = people(club, 5)
        assert search(fifth, "penki-kirciai")["table"] is None
        assert [search(person)["seeking"] for person in company[:3]] == [1, 2, 3]
        (table,) = {search(person)["table"] for person in reversed(company)}
        assert search(fifth)["table"] is None
        assert refusal(fifth.post(f"/api/tables/{table}/join")) == (409, "table_full")
        assert refusal(company[3].web(table, "swap", seat=0, other=1)) == (403, "not_host")
        sockets = [person.connect(table) for person in company[:3]]
        assert sockets[0].state["rated"]
        for person in company[:3]:
            person.join(table)
        assert sockets[0].until(lambda state: state["status"] == "abandoned")["quick_match"]
        *_, again = (search(person)["table"] for person in [*company[:3], fifth])
        assert again not in (None, table)
        for socket in sockets:
            socket.socket.close()


@pytest.mark.slow
def test_somebody_who_starts_with_bots_is_offered_to_the_next_seeker(own_club):
    ona, jonas = people(own_club, 2)
    table = ona.post("/api/web/quick/bots", game="kozel").json()["table"]
    ona.join(table)
    start(table, [ona])
    assert listed(jonas, table)["rated"] is False
    assert search(jonas)["table_with_room"] == table
    assert search(ona)["table_with_room"] is None


@pytest.mark.slow
def test_seekers_racing_on_two_nodes_are_each_sent_to_one_table(two_nodes):
    company = [*people(two_nodes[0], 4), *people(two_nodes[1], 4)]

    def until_found(person):
        return wait_for(lambda: search(person)["table"], "a table")

    with ThreadPoolExecutor(8) as pool:
        tables = list(pool.map(until_found, company))
    assert sorted(Counter(tables).values()) == [4, 4]
    for person, table in zip(company, tables, strict=True):
        person.join(table)
    for table in set(tables):
        start(table, [person for person, its in zip(company, tables, strict=True) if its == table])


def test_a_block_keeps_two_seekers_apart_and_out_of_each_others_chat(club):
    ona, *others = company = people(club)
    tie(ona, others[0], "block")
    assert [search(person)["table"] for person in company * 2] == [None] * 8
    for person in company:
        person.post("/api/web/quick/stop").raise_for_status()
    table = seat_all(company[::-1])
    for speaker in others[:2]:
        speaker.web(table, "chat", text=speaker.name).raise_for_status()
    with TableSocket(club, table, "?chat", **ona.headers) as socket:
        while "lines" not in (message := socket.receive()):
            pass
    assert [line["text"] for line in message["lines"]] == [others[1].name]
