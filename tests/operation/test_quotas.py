"""Nothing that one person or address does uses up what others share."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from kozyr.club.learning.replays import UPLOADS
from kozyr.club.learning.reviewer import REVIEWS
from kozyr.club.lobby.quick_match import SEEKERS
from kozyr.club.people.admission import LISTINGS, SEATS
from kozyr.club.people.friends import REQUESTS
from kozyr.club.people.moderation import REPORTS
from kozyr.club.tournaments.quotas import of_an_entrant, of_an_organiser
from tests.harness.club import ClubProcess, altered, http
from tests.harness.programs import Program, refusal
from tests.harness.services import nodes_on
from tests.learning.matches import played, record_of, saved, upload
from tests.lobby.company import open_table, wish
from tests.operation.visitors import Visitor, forwarded, new_address
from tests.people.members import PASSWORD, registered, unused


def codes(replies):
    return Counter("ok" if reply.is_success else refusal(reply)[1] for reply in replies)


def at_once(calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return codes(pool.map(lambda call: call(), calls))


def test_the_docs_state_every_quota():
    page = (Path(__file__).parents[2] / "docs/limits.md").read_text(encoding="utf-8")
    of_tournaments = (*of_an_organiser(0), *of_an_entrant("", 0, 0))
    for quota in (SEATS, LISTINGS, SEEKERS, UPLOADS, REVIEWS, REQUESTS, REPORTS, *of_tournaments):
        club = f"{quota.club:,} " if quota.club else ""
        assert f"| {quota.person:,} | {quota.address:,} | {club}| 4" in page, quota.what
        assert quota.what.lower() in page.lower()


@pytest.mark.slow
def test_quotas_hold_when_calls_race_on_two_nodes(tmp_path, postgres, redis):
    flags = ("--trusted-proxies", "127.0.0.1")
    with nodes_on(tmp_path, postgres.new_database(), redis.url, flags=flags) as nodes:
        greedy = registered(Visitor(nodes[0]))
        everywhere = [greedy.at(node) for node in nodes * 6]
        listing = [lambda each=each: wish(each, public=True) for each in everywhere]
        assert at_once(listing) == {"ok": LISTINGS.person, "too_many_listed": 12 - LISTINGS.person}
        bots = [
            lambda each=each: each.post("/api/web/me/bots", name=unused("B")) for each in everywhere
        ]
        assert at_once(bots) == {"ok": 5, "too_many_bots": 7}

        tables = [open_table(Visitor(nodes[0]), public=True) for _ in range(12)]
        guest = Visitor(nodes[0])
        joins = [
            lambda table=table, node=node: guest.at(node).post(f"/api/tables/{table}/join")
            for table, node in zip(tables, nodes * 6, strict=True)
        ]
        assert at_once(joins) == {"ok": SEATS.person, "too_many_seats": 12 - SEATS.person}

        address = new_address()
        guests = [Visitor(node, address) for node in nodes * 10]
        listing = [lambda each=each: wish(each, public=True) for each in guests]
        assert at_once(listing)["ok"] == LISTINGS.address


@pytest.fixture(scope="module")
def frugal_club(tmp_path_factory):
    flags, command = ("--trusted-proxies", "127.0.0.1"), altered("little_disk")
    with ClubProcess(tmp_path_factory.mktemp("frugal"), *flags, command=command) as club:
        yield club


@pytest.mark.slow
def test_a_table_of_bots_stops_when_its_player_has_used_the_days_allowance(frugal_club):
    ona = Visitor(frugal_club)
    rules = {"options": {"target": 999}, "turn_seconds": 0.001}
    table = ona.create("penki-kirciai", ["me", "bot:easy"], **rules)
    with ona.connect(table) as socket, pytest.raises(ConnectionClosed) as closed:
        socket.until(lambda state: state["version"] > 1_000)
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (1013, "rate_limited")
    with pytest.raises(ConnectionClosed):
        ona.connect(table)
    assert refusal(wish(ona)) == (429, "rate_limited")
    assert wish(Visitor(frugal_club)).is_success


@pytest.mark.slow
def test_opened_records_have_a_total(frugal_club):
    ona = Visitor(frugal_club)
    matches = [played("penki-kirciai", seed=seed, players=2, target=4) for seed in range(12)]
    records = [saved(record_of(match.deals)) for match in matches]
    found = codes(upload(ona, record) for record in records)
    assert found.keys() == {"ok", "too_many_uploads"}
    assert upload(ona, records[0]).is_success


@pytest.mark.slow
@pytest.mark.parametrize("is_proxy_named", [True, False])
def test_guessing_stays_slow_and_locks_nobody_else_out(frugal_club, request, is_proxy_named):
    club = frugal_club if is_proxy_named else request.getfixturevalue("own_club")
    member, guesser = registered(Program(club)), new_address()

    def sign_in(password, address):
        body, headers = {"name": member.name, "password": password}, {"Origin": club.url}
        return http.post(
            f"{club.url}/api/web/sign-in", json=body, headers=headers | forwarded(address)
        )

    assert codes(sign_in("guess", guesser) for _ in range(11)) == {
        "wrong_password": 10,
        "rate_limited": 1,
    }
    assert refusal(sign_in(PASSWORD, guesser)) == (429, "rate_limited")
    assert sign_in(PASSWORD, new_address()).is_success
