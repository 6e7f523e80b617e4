"""The public HTTP calls, and how each refuses."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.club import http
from tests.harness.programs import Program, refusal

FOUR = ["me", "open", "open", "open"]


@pytest.fixture(scope="module")
def ona(club):
    return Program(club)


@pytest.mark.parametrize(
    ("typed", "shown"), [("  Ona   Š. ", "Ona Š."), ("Фёдор", "Фёдор"), ("<b>", "<b>")]
)
def test_a_guest_may_have_a_name_in_any_script(club, typed, shown):
    assert Program(club, typed).get("/api/web/hello").json()["me"]["name"] == shown


@pytest.mark.parametrize("name", ["", "   ", "x" * 33, "a\x00b", "a\u202eb", "\u200d"])
def test_an_empty_long_or_invisible_name_is_refused(ona, name):
    assert refusal(ona.post("/api/guests", name=name)) == (400, "bad_name")


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"{}", b'{"name": 7}', b"\xff\xfe\xfd", b"[" * 20_000, b"9" * 9_000],
    ids=lambda body: repr(body[:12]),
)
def test_a_body_that_is_not_the_expected_json_is_refused(club, body):
    assert refusal(http.post(f"{club.url}/api/guests", content=body)) == (400, "bad_request")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/guests", {"name": "\ud800"}),
        ("/api/tables", {"game": "\ud800", "seats": FOUR}),
        ("/api/tables", {"game": "kozel", "seats": ["me", "\ud800", "open", "open"]}),
        ("/api/tables", {"game": "kozel", "seats": FOUR, "options": {"\ud800": 1}}),
        ("/api/tables", {"game": "kozel", "seats": FOUR, "options": {"target": "\ud800"}}),
        ("/api/tables", {"game": "kozel", "seats": FOUR, "turn_seconds": float("nan")}),
    ],
)
def test_what_json_can_spell_but_text_and_numbers_cannot_hold_is_refused(club, ona, path, body):
    reply = http.post(club.url + path, content=json.dumps(body), headers=ona.headers)
    assert refusal(reply)[0] == 400


def test_a_body_over_64_kb_is_refused(ona):
    assert refusal(ona.post("/api/guests", name="x" * 70_000)) == (413, "too_large")


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer nobody"}])
def test_opening_and_joining_need_a_known_token(club, ona, headers):
    table = ona.create("kozel", FOUR)
    for path in ("/api/tables", f"/api/tables/{table}/join"):
        reply = http.post(club.url + path, json={"game": "kozel", "seats": FOUR}, headers=headers)
        assert refusal(reply) == (401, "unauthorized")


def test_a_new_table_has_a_page_and_a_commitment_of_its_own(club, ona):
    first, second = (ona.post("/api/tables", game="kozel", seats=FOUR).json() for _ in range(2))
    assert first["url"] == f"{club.url}/t/{first['id']}"
    assert first["commitment"] != second["commitment"]
    state = ona.state(first["id"])
    assert state["commitment"] == first["commitment"]
    assert (state["pace"], state["turn_seconds"]) == ("normal", None)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"game": "durak"}, "bad_table"),
        ({"options": {"jokers": True}}, "bad_table"),
        ({"options": {"target": 0}}, "bad_table"),
        ({"seats": ["me", "open"]}, "bad_table"),
        ({"game": "penki-kirciai", "seats": ["me"] + ["open"] * 10}, "bad_table"),
        ({"game": "penki-kirciai", "options": {"players": 3}}, "bad_table"),
        ({"seats": ["me", "me", "open", "open"]}, "bad_seats"),
        ({"seats": ["bot:easy"] * 4}, "bad_seats"),
        ({"seats": ["me", "bot:wizard", "open", "open"]}, "bad_seats"),
        ({"pace": "slow"}, "bad_request"),
        ({"turn_seconds": 0}, "bad_request"),
        ({"turn_seconds": "30"}, "bad_request"),
    ],
)
def test_a_table_that_cannot_be_is_refused(club, fields, code):
    host = Program(club)
    reply = host.post("/api/tables", **{"game": "kozel", "seats": FOUR, **fields})
    assert refusal(reply) == (400, code)
    assert host.get("/api/web/tables").json() == []


def test_a_table_starts_when_its_last_seat_is_filled_and_joining_again_returns_the_seat(club, ona):
    table = ona.create("kozel", ["me", "open", "bot:easy", "open"])
    jonas, rasa = Program(club), Program(club)
    assert jonas.join(table, seat=3) == jonas.join(table, seat=1) == 3
    assert ona.state(table)["status"] == "waiting"
    bodiless = http.post(f"{club.url}/api/tables/{table}/join", headers=rasa.headers)
    assert bodiless.json() == {"seat": 1}
    assert ona.state(table)["status"] == "playing"
    assert jonas.join(table) == 3
    assert refusal(Program(club).post(f"/api/tables/{table}/join")) == (409, "table_full")


@pytest.mark.parametrize(
    ("fields", "answer"),
    [
        ({"seat": 0}, (409, "seat_taken")),
        ({"seat": 4}, (400, "bad_seats")),
        ({"seat": -1}, (400, "bad_seats")),
        ({"seat": True}, (400, "bad_request")),
        ({"entropy": "9F"}, (400, "bad_request")),
        ({"entropy": "ab\n"}, (400, "bad_request")),
        ({"entropy": "a" * 65}, (400, "bad_request")),
    ],
)
def test_a_bad_join_changes_nothing(club, ona, fields, answer):
    table = ona.create("kozel", FOUR)
    before = ona.state(table)
    assert refusal(Program(club).post(f"/api/tables/{table}/join", **fields)) == answer
    assert ona.state(table) == before


def test_of_eight_who_join_at_once_three_get_a_seat(club, ona):
    table, people = ona.create("kozel", FOUR), [Program(club) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda each: each.post(f"/api/tables/{table}/join"), people))
    assert sorted(reply.json()["seat"] for reply in replies if reply.is_success) == [1, 2, 3]


def test_entropy_is_fixed_at_the_first_deal(ona):
    table = ona.create("penki-kirciai", ["open", "bot:easy"])
    ona.join(table, entropy="aa")
    ona.join(table, entropy="bb")
    ona.web(table, "leave")
    assert ona.state(table)["status"] == "abandoned"
    assert ona.record(table)["shuffle"]["entropy"] == ["aa", ""]


@pytest.mark.parametrize("table", ["222222222222", "x", "%00"])
def test_a_table_that_does_not_exist_is_not_found(ona, table):
    assert refusal(ona.post(f"/api/tables/{table}/join")) == (404, "no_table")
    assert refusal(ona.get(f"/api/tables/{table}/record")) == (404, "no_table")


def test_an_unknown_route_or_method_is_refused_in_the_same_shape(ona):
    assert refusal(ona.get("/api/nothing")) == (404, "not_found")
    assert refusal(ona.get("/api/guests")) == (405, "method_not_allowed")


def test_the_description_has_the_public_calls_and_none_of_the_private(ona):
    paths = set(ona.get("/api/openapi.json").json()["paths"])
    table = "/api/tables/{table_id}"
    assert paths >= {"/api/guests", "/api/tables", f"{table}/join", f"{table}/record"}
    assert not [path for path in paths if path.startswith("/api/web/")]
