import json
import re

import pytest

import kozyr
from tests.harness.programs import UPDATES, Program, TableSocket, is_over, play_together, refusal
from tests.harness.records import check_replays, check_shuffle

GAMES = [
    ("kozel", {"target": 4}),
    ("penki-kirciai", {"target": 9}),
    ("twenty-five", {"sides": 2, "target": 45, "best_trump": True}),
]


@pytest.fixture(scope="module", params=["", "?updates=moves"])
def query(request):
    return request.param


@pytest.fixture(scope="module", params=GAMES, ids=lambda game: game[0])
def match(request, club, query):
    """Two people and two bots play a match, and a stranger watches."""
    game, options = request.param
    ona, jonas = Program(club, "Ona"), Program(club, "Jonas")
    table = ona.create(game, ["open", "open", "bot:easy", "bot:normal"], options=options)
    ona.join(table, seat=0, entropy="9f3c")
    with ona.connect(table, query) as first, TableSocket(club, table, query) as watching:
        jonas.join(table)
        with jonas.connect(table, query) as second:
            play_together([first, second])
        watching.until(is_over)
    return ona.record(table), {0: first, 1: second, None: watching}


def test_the_record_replays_through_the_referee_to_the_result_that_the_players_saw(match):
    record, sockets = match
    check_replays([record])
    last, result = sockets[0].state, kozyr.read_position(record["deals"][-1]).result
    assert (record["format"], last["status"]) == (1, "finished")
    assert last["deal_number"] == last["previous_deal"]["deal_number"] == len(record["deals"])
    assert last["previous_deal"]["result"]["scores"] == list(result.scores)
    assert [player["name"] or player["bot"] for player in record["players"]] == [
        "Ona",
        "Jonas",
        "easy",
        "normal",
    ]
    assert all(deal["options"] == last["view"]["options"] for deal in record["deals"])


def test_the_shuffle_follows_from_the_commitment_and_the_players_entropy(match):
    record, sockets = match
    waiting = sockets[0].received[0]
    assert (waiting["status"], waiting["deal_number"], waiting["view"]) == ("waiting", 0, None)
    assert record["shuffle"]["entropy"] == ["9f3c", "", "", ""]
    check_shuffle(record, waiting["commitment"])


def test_the_check_of_the_shuffle_notices_other_entropy(match):
    record, _ = match
    forged = {**record, "shuffle": {**record["shuffle"], "entropy": ["9f3d", "", "", ""]}}
    with pytest.raises(AssertionError):
        check_shuffle(forged, record["shuffle"]["commitment"])


def cards_in(data):
    return set(re.findall(r"\b[2-9TJQKA][CDHS]\b", json.dumps(data)))


@pytest.mark.parametrize("seat", [0, 1, None])
def test_no_state_names_a_card_that_its_viewer_has_not_seen(match, seat):
    record, sockets = match
    assert record["shuffle"]["secret"] not in json.dumps(sockets[seat].received)
    dealt = [state for state in sockets[seat].states if state["view"]]
    assert dealt
    for state in dealt:
        position, view = record["deals"][state["deal_number"] - 1], state["view"]
        so_far = position["actions"][: len(view["actions"])]
        allowed = kozyr.read_position({**position, "actions": so_far}).view(seat)
        assert {field: view[field] for field in allowed} == allowed
        # The ladder is the whole pack in rank order, and a refusal may name the rule's own cards.
        refusals = [each["cards"] for each in view["refusals"]]
        told = {**state, "view": {**view, "ladder": None, "refusals": refusals}}
        assert cards_in(told) <= cards_in(allowed)


def test_a_move_names_no_card_beyond_the_state_that_it_makes(match):
    for socket in match[1].values():
        updates = [message for message in socket.received if message["type"] in UPDATES]
        for update, state in zip(updates, socket.states, strict=True):
            if update["type"] == "move":
                assert cards_in(update) <= cards_in(
                    {**state, "view": {**state["view"], "ladder": 0}}
                )


def test_moves_go_only_to_those_who_ask_for_them(match):
    for socket in match[1].values():
        has_moves = any(message["type"] == "move" for message in socket.received)
        assert has_moves == ("updates=moves" in socket.socket.request.path)


def test_versions_never_fall(match):
    for socket in match[1].values():
        versions = [message["version"] for message in socket.received]
        assert versions == sorted(versions)


def test_no_http_route_shows_a_card_or_the_secret_of_a_match_in_play(club):
    ona = Program(club)
    table = ona.create("penki-kirciai", ["me", "bot:easy"])
    stranger = Program(club)
    paths = ["/api/web/hello", "/api/web/tables", f"/api/web/tables/{table}", f"/t/{table}"]
    replies = [person.get(path) for person in (ona, stranger) for path in paths]
    replies += [person.post(f"/api/tables/{table}/join") for person in (ona, stranger)]
    for person in (ona, stranger):
        replies.append(person.get(f"/api/tables/{table}/record"))
        assert refusal(replies[-1]) == (409, "not_finished")

    ona.web(table, "leave")
    secret = ona.record(table)["shuffle"]["secret"]
    for reply in replies:
        assert secret not in reply.text
        assert not re.search(r'"[2-9TJQKA][CDHS]"', reply.text)
