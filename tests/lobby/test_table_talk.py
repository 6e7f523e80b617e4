import pytest

from tests.harness.programs import TableSocket, refusal
from tests.lobby.company import people, play, seat_all


def listening(person, table):
    socket = TableSocket(person.club, table, "?chat", **person.headers)
    heard(socket, lambda lines: True)
    return socket


def heard(socket, condition):
    while True:
        message = socket.receive()
        texts = [line["text"] for line in message.get("lines", ())]
        if message["type"] == "chat" and condition(texts):
            return texts


def test_players_and_spectators_do_not_hear_each_other(club):
    ona, jonas, watcher = people(club, 3)
    table = seat_all([ona, jonas], "penki-kirciai")
    with listening(jonas, table) as player, listening(watcher, table) as spectator:
        watcher.web(table, "chat", text="He has the five").raise_for_status()
        ona.web(table, "chat", text="  Labas,\n Jonai ").raise_for_status()
        watcher.web(table, "chat", phrase="oops").raise_for_status()
        assert heard(player, lambda lines: True) == ["Labas, Jonai"]
        assert heard(spectator, lambda lines: "oops" in lines) == ["He has the five", "oops"]


def test_a_rated_match_allows_only_quick_phrases_during_a_deal(hurried_club):
    ona, *_ = company = people(hurried_club)
    table = seat_all(company, rated=True)
    with ona.connect(table) as socket:
        socket.until(lambda state: state["view"] and not state["view"]["result"])  # Not void.
    assert refusal(ona.web(table, "chat", text="lead clubs")) == (409, "phrases_only")
    assert refusal(ona.web(table, "chat", phrase="lead clubs")) == (400, "bad_request")
    assert ona.web(table, "chat", phrase="good-luck").is_success
    each_for_themselves = seat_all(company, "penki-kirciai", rated=True)
    assert refusal(ona.web(each_for_themselves, "chat", text="spoil him")) == (409, "phrases_only")
    assert ona.web(seat_all(company), "chat", text="anything").is_success
    play(table, company)
    assert ona.web(table, "chat", text="well fought").is_success


@pytest.mark.parametrize("text", ["", "   ", "x" * 201, "nul\0"])
def test_a_message_that_cannot_be_shown_is_refused(club, text):
    ona, _ = company = people(club, 2)
    table = seat_all(company, "penki-kirciai")
    assert refusal(ona.web(table, "chat", text=text)) == (400, "bad_chat")


@pytest.mark.slow
def test_chat_crosses_nodes(two_nodes):
    ona, jonas = people(two_nodes[0], 2)
    table = seat_all([ona, jonas], "penki-kirciai")
    with listening(jonas.at(two_nodes[1]), table) as socket:
        ona.web(table, "chat", phrase="hello").raise_for_status()
        assert heard(socket, bool) == ["hello"]
