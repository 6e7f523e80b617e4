"""Whatever happens to a person is a stored notice."""

from tests.harness.programs import Program, table_for_two
from tests.lobby.company import open_table, people, seat_all
from tests.people.members import befriend, news_with, own_line, tie
from tests.server.test_claims import approve, away


def unread(person):
    notices = person.get("/api/web/me/news").raise_for_status().json()["unread"]
    return [(each["kind"], each["place"], each["name"]) for each in notices]


def abandoned(company):
    table = seat_all(company, "penki-kirciai")
    for person in company:
        person.web(table, "leave").raise_for_status()
    for person in company:
        read_all(person)
    return table


def read_all(person):
    notices = person.get("/api/web/me/notices").json()
    person.post("/api/web/me/notices/read", notices=notices).raise_for_status()


def test_a_removal_waits_until_it_is_read_and_is_kept_afterwards(club):
    ona, jonas = people(club, 2)
    table = open_table(ona)
    jonas.join(table)
    ona.web(table, "seats", seat=1, occupant="open").raise_for_status()
    assert (unread(jonas), unread(ona)) == ([("removed", table, "Ona")], [])
    read_all(jonas)
    assert unread(jonas) == []
    assert [each["is_read"] for each in jonas.get("/api/web/me/notices").json()] == [True]
    ona.post("/api/web/me/delete", password="").raise_for_status()
    assert "Ona" not in jonas.get("/api/web/me/notices").text


def test_a_rematch_reaches_any_page_and_vanishes_when_it_is_withdrawn(club):
    ona, jonas = company = people(club, 2)
    offer = ona.web(abandoned(company), "rematch").json()["id"]
    ona.join(offer)
    with own_line(jonas) as line:
        assert [each["place"] for each in news_with(line, "unread")] == [offer]
    ona.web(offer, "leave").raise_for_status()
    assert unread(jonas) == []


def test_a_blocked_persons_offer_looks_to_them_like_any_other_and_reaches_nobody(club):
    ona, jonas = company = people(club, 2)
    table = abandoned(company)
    tie(jonas, ona, "block")
    offer = ona.web(table, "rematch").json()["id"]
    assert (ona.state(offer)["seats"][1]["kind"], unread(jonas)) == ("held", [])


def test_an_invitation_leads_to_the_partners_seat_while_that_is_kept(club):
    ona, jonas = people(club, 2)
    befriend(ona, jonas)
    table = open_table(ona, ["open", "partner", "open"])
    ona.post(f"/api/web/people/{jonas.id}/invite", table=table).raise_for_status()
    (invitation,) = jonas.get("/api/web/me/news").json()["unread"]
    assert jonas.join(table, key=invitation["link_key"]) == 2
    assert not jonas.get("/api/web/me/notices").json()[0]["is_open"]


def test_everybody_in_a_claim_is_told_how_it_went(club):
    table, seat, ona, jonas = away(club)
    refused, granted = Program(club, "First"), Program(club, "Second")
    refused.web(table, "claim", seat=seat).raise_for_status()
    claim = jonas.state(table)["seats"][seat]["claim"]
    jonas.web(table, "answer-claim", claim=claim, approve=False).raise_for_status()
    granted.web(table, "claim", seat=seat).raise_for_status()
    approve(jonas, table, seat).raise_for_status()
    ona.join(table)
    assert unread(refused) == [("claim_refused", table, None)]
    assert unread(ona) == [("seat_claimed", table, "Second")]
    assert unread(granted) == [("seat_taken_back", table, ona.name)]


def test_a_claim_that_a_block_stops_is_told_what_any_refused_claim_is(club):
    table, seat, *players = away(club)
    blocked = Program(club)
    for player in players:
        tie(player, blocked, "block")
    assert blocked.web(table, "claim", seat=seat).status_code == 204
    assert unread(blocked) == [("claim_refused", table, None)]
    assert players[1].state(table)["seats"][seat]["claim"] is None


def test_a_stand_in_is_news_only_to_somebody_who_did_not_ask_for_it(restless_club):
    table, gone, stays = table_for_two(restless_club)
    with stays.connect(table) as socket:
        stays.web(table, "hurry").raise_for_status()
        socket.until(lambda state: any(seat["bot"] for seat in state["seats"]))
    assert (unread(gone), unread(stays)) == ([("stood_in", table, stays.name)], [])
