"""Metrics, logs and health, as an operator's tools read them."""

import json
import socket
from datetime import datetime

import pytest
from prometheus_client.parser import text_string_to_metric_families

from kozyr.server.addresses import read_listener, read_proxies
from tests.harness.club import http, wait_for
from tests.harness.programs import my_turn
from tests.operation.visitors import SMALL, Visitor, new_address, new_guest


def readings(club):
    families = text_string_to_metric_families(http.get(club.metrics_url).text)
    samples = (sample for family in families for sample in family.samples)
    return {" ".join([each.name, *each.labels.values()]): each.value for each in samples}


def reach_the_limit_on_guests(club):
    address = new_address()
    for _ in range(SMALL + 1):
        new_guest(club, address)


def test_metrics_follow_what_happens(guarded_club):
    ona = Visitor(guarded_club)
    wait_for(lambda: not readings(guarded_club)["kozyr_sockets"], "other tests' sockets to close")
    before = readings(guarded_club)
    reach_the_limit_on_guests(guarded_club)
    with ona.connect(ona.create("kozel", ["me", *["bot:easy"] * 3])) as table:
        table.until(my_turn)
        table.take_turn()
        table.send({"type": "ping"})
        after = readings(guarded_club)
    expected = {
        "kozyr_action_seconds_count": 1,
        "kozyr_sockets": 1,
        "kozyr_tables playing": 1,
        "kozyr_limited_total guests": 1,
        "kozyr_replies_total 429": 1,
        "kozyr_call_seconds_count": SMALL + 2,
    }
    assert {name: after[name] - before.get(name, 0) for name in expected} == expected
    assert after["kozyr_ready"] == 1
    wait_for(lambda: readings(guarded_club)["kozyr_loop_lag_seconds_count"], "the loop's pulse")


def test_metrics_are_not_on_the_players_port_and_by_default_only_on_loopback(club, guarded_club):
    for each in (club, guarded_club):
        assert http.get(f"{each.url}/metrics").status_code == 404
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", http.get(guarded_club.metrics_url).url.port))


def test_every_line_of_a_json_log_is_an_object(guarded_club):
    for _ in range(2):
        reach_the_limit_on_guests(guarded_club)
    lines = [json.loads(line) for line in guarded_club.output.splitlines()]
    assert (lines[0]["message"], lines[0]["url"]) == ("Kozyr is open", guarded_club.url)
    assert all(datetime.fromisoformat(line["time"]).tzinfo and line["logger"] for line in lines)
    assert {line["level"] for line in lines if line.get("limit") == "guests"} == {"WARNING"}


def test_a_person_gets_plain_words(own_club):
    assert f"Kozyr is open at {own_club.url}\n" in own_club.output


def test_addresses_are_read_as_an_operator_writes_them():
    assert read_proxies("127.0.0.1, fd00::/8") == ("127.0.0.1/32", "fd00::/8")
    assert [read_listener(each) for each in ("9100", "[::]:1")] == [("127.0.0.1", 9100), ("::", 1)]
    for read, text in ((read_proxies, "*"), (read_proxies, "caddy"), (read_listener, "true")):
        with pytest.raises(ValueError, match="must look like"):
            read(text)
