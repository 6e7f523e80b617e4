"""Each limit, on a server where it is small enough to reach."""

import json
import re
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from kozyr.club.nesting import nesting_of
from kozyr.server import limits
from kozyr.server.errors import RateLimited
from tests.harness.club import http, wait_for
from tests.harness.programs import Program, refusal
from tests.operation.visitors import (
    SMALL,
    Visitor,
    calling_from,
    forwarded,
    new_address,
    new_guest,
    raw_connection,
)
from tests.people.members import PASSWORD, Member, unused
from tests.tournaments.entrants import HOUR, hold

WAITING = ["me", "open"]
LIMITED = (429, "rate_limited")


def statuses(replies):
    return [reply.status_code for reply in replies]


def open_table(person):
    return person.post("/api/tables", game="penki-kirciai", seats=WAITING)


def test_an_address_gets_only_so_many_guests_and_is_told_how_long_to_wait(guarded_club):
    address = new_address()
    assert statuses(new_guest(guarded_club, address) for _ in range(SMALL)) == [200] * SMALL
    refused = new_guest(guarded_club, address)
    assert refusal(refused) == LIMITED
    assert 0 < int(refused.headers["Retry-After"]) <= 600
    assert new_guest(guarded_club, new_address()).is_success


@pytest.mark.parametrize(
    ("household", "neighbour"),
    [
        (["2001:db8:0:100::1", "2001:db8:0:100::2", "2001:db8:0:1ff::3"], "2001:db8:0:200::1"),
        (["192.0.2.1", "::ffff:192.0.2.1", "::ffff:c000:201"], "::ffff:192.0.2.2"),
    ],
)
def test_one_households_addresses_count_as_one(guarded_club, household, neighbour):
    addresses = [*household, household[0], neighbour]
    assert statuses(new_guest(guarded_club, each) for each in addresses) == [200] * 3 + [429, 200]


def test_only_a_named_proxy_is_believed(guarded_club):
    with calling_from("127.0.0.2") as stranger:
        replies = [new_guest(guarded_club, new_address(), stranger) for _ in range(SMALL + 1)]
        assert refusal(replies[-1]) == LIMITED
        schemes = [
            client.get(
                f"{guarded_club.url}/api/web/hello", headers={"X-Forwarded-Proto": "https"}
            ).json()["club_url"]
            for client in (http, stranger)
        ]
    assert [url.partition(":")[0] for url in schemes] == ["https", "http"]


def test_what_a_caller_claims_before_the_proxys_own_word_is_ignored(guarded_club):
    real = new_address()
    replies = [new_guest(guarded_club, f"{new_address()}, {real}") for _ in range(SMALL + 1)]
    assert refusal(replies[-1]) == LIMITED


def test_no_proxy_is_believed_by_default_and_the_operator_is_told_once(own_club):
    claims = {"X-Forwarded-Proto": "https", **forwarded(new_address())}
    for _ in range(2):
        assert (
            http.get(f"{own_club.url}/api/web/hello", headers=claims).json()["club_url"]
            == own_club.url
        )
    assert own_club.output.count("--trusted-proxies") == 1


def test_tables_are_limited_for_a_person_and_for_an_address(guarded_club):
    address = new_address()
    ona, jonas, vera = (Visitor(guarded_club, address) for _ in range(3))
    assert statuses(open_table(ona) for _ in range(SMALL + 1)) == [200] * SMALL + [429]
    assert statuses(open_table(jonas) for _ in range(SMALL)) == [200] * SMALL
    assert refusal(open_table(vera)) == LIMITED


def test_calls_are_limited_for_an_address_but_pages_and_health_are_not(guarded_club):
    ona = Visitor(guarded_club)
    assert statuses(ona.get("/api/tournaments") for _ in range(41)) == [200] * 40 + [429]
    assert statuses(map(ona.get, ("/", "/healthz", "/livez"))) == [200] * 3


def test_chat_is_limited(guarded_club):
    ona = Visitor(guarded_club)
    table = ona.create("penki-kirciai", WAITING)
    assert refusal(ona.web(table, "chat", text="a" * 201)) == (400, "bad_chat")
    assert statuses(ona.web(table, "chat", text="a" * 200) for _ in range(15)) == [204] * 14 + [429]


def test_an_organiser_has_only_ten_tournaments_coming_unless_limits_are_off(guarded_club, club):
    limited, free = Visitor(guarded_club), Member(club)
    limited.post("/api/web/register", name=unused("Ona"), password=PASSWORD).raise_for_status()
    for organiser in [limited] * 10 + [free] * 11:
        hold(organiser, HOUR, public=False)
    with pytest.raises(AssertionError, match="too_many_tournaments"):
        hold(limited, HOUR)


def denial(person, table):
    try:
        with person.connect(table):
            return None
    except InvalidStatus as refused:
        return refused.response.status_code, json.loads(refused.response.body)["error"]["code"]


def test_sockets_are_limited_for_a_token_and_for_an_address(guarded_club):
    address = new_address()
    ona, jonas, vera = (Visitor(guarded_club, address) for _ in range(3))
    table = ona.create("penki-kirciai", WAITING)
    with ExitStack() as held:
        for person, next_one in ((ona, ona), (jonas, vera)):
            for _ in range(SMALL):
                held.enter_context(person.connect(table))
            assert denial(next_one, table) == (429, "too_many_sockets")
        assert denial(Visitor(guarded_club), table) is None
    wait_for(lambda: denial(ona, table) is None, "closed sockets to count no longer")


def test_no_rate_limits_leaves_the_limits_on_size(club):
    unlimited = limits.RateLimits(enabled=False)
    with ExitStack() as held:
        for _ in range(limits.MOST_SOCKETS["token"] + 1):
            unlimited.count("guesses", "Ona")
            held.enter_context(unlimited.holding_a_socket("token", "Ona"))
    assert "--no-rate-limits" in club.flags
    ona = Program(club)
    assert refusal(ona.post("/api/guests", name="a" * 2**16)) == (413, "too_large")
    assert refusal(ona.post("/api/guests", name="a" * 33)) == (400, "bad_name")
    with ona.connect(ona.create("penki-kirciai", WAITING)) as socket:
        assert socket.send(" " * 2**16)["code"] == "bad_message"
        with pytest.raises(ConnectionClosed):
            socket.send(" " * (2**16 + 1))


def test_a_window_ends_and_its_client_is_forgotten(monkeypatch):
    rates, moment = limits.RateLimits(enabled=True), 0
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: moment))
    for client in ["Jonas", *["Ona"] * 15]:
        rates.count("chat", client)
    moment = 29
    with pytest.raises(RateLimited, match="in 1 s"):
        rates.count("chat", "Ona")
    moment = 30
    rates.count("chat", "Ona")
    assert list(rates._windows["chat"]) == ["Ona"]


@pytest.mark.parametrize(("depth", "status"), [(16, 200), (17, 400), (30_000, 400)])
def test_a_body_may_be_nested_only_so_deep(club, depth, status):
    body = f'{{"name": "[[\\"[[", "more": {"[" * (depth - 1)}{"]" * (depth - 1)}}}'
    reply = http.post(f"{club.url}/api/guests", content=body)
    assert (reply.status_code, "nested" in reply.text) == (status, status == 400)


_TEXT = st.text('[]{}"\\a')


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.recursive(_TEXT, lambda inner: st.lists(inner) | st.dictionaries(_TEXT, inner)))
def test_nesting_is_measured_whatever_the_strings_hold(value):
    def depth(value):
        parts = value.values() if isinstance(value, dict) else value
        return 0 if isinstance(value, str) else 1 + max(map(depth, parts), default=0)

    assert nesting_of(value) == depth(value)


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        (b"GET / HTTP/1.1\r\nHost: a\r\nA: " + b"a" * 2**15 + b"\r\n\r\n", 413, b'"too_large"'),
        (b"GET / HTTP/1.1\r\nNever-Ending: " + b"a" * 2**17, 400, b"Invalid HTTP request"),
        (b"\x16\x03\x01 is how TLS begins", 400, b"Invalid HTTP request"),
    ],
    ids=["large", "endless", "not HTTP"],
)
def test_a_bad_head_is_refused(club, sent, status, words):
    with raw_connection(club, sent) as connection, HTTPResponse(connection) as reply:
        reply.begin()
        assert (reply.status, words in reply.read()) == (status, True)


def test_a_request_that_never_arrives_is_dropped_and_a_quiet_socket_is_not(guarded_club):
    ona = Visitor(guarded_club)
    unfinished = (
        b"",
        b"GET / HT",
        b"POST /api/guests HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{",
    )
    whole = b"GET /livez HTTP/1.1\r\nHost: a\r\n\r\n"
    unfinished += tuple(whole + each for each in unfinished[1:])
    with ona.connect(ona.create("penki-kirciai", WAITING)) as socket, ExitStack() as held:
        opened = {
            sent: held.enter_context(raw_connection(guarded_club, sent)) for sent in unfinished
        }
        for sent, each in opened.items():
            with suppress(ConnectionResetError):
                heard = each.makefile("rb").read()
                assert heard.count(b"HTTP/1.1") == 1 if sent.startswith(whole) else heard == b""
        assert socket.send({"type": "ping"}) == {"type": "pong"}


def test_the_docs_state_every_rate():
    page = (Path(__file__).parents[2] / "docs/limits.md").read_text(encoding="utf-8")
    spans = {60: "a minute", 600: "10 minutes", 3600: "an hour", 86_400: "a day"}
    for what, (most, seconds) in limits.RATES.items():
        stated = f"| {most:,} in {spans.get(seconds, f'{seconds} seconds')} |"
        assert re.search(f"{re.escape(stated)}.*`{what}`", page), what
