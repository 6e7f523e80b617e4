"""Cookies, origins and the links that the club hands out."""

import pytest
from websockets.exceptions import InvalidStatus

from kozyr.server.addresses import reach_of, read_public_url
from tests.harness.club import ClubProcess, altered, http, run_kozyr
from tests.harness.programs import Program, TableSocket, refusal, sign_in

TABLE = {"game": "penki-kirciai", "seats": ["me", "open"]}


def test_a_browser_gets_its_token_only_in_an_httponly_cookie(club):
    reply, cookie = sign_in(club)
    attributes = reply.headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax"} <= set(attributes)
    assert "secure" not in attributes
    assert cookie.partition("=")[2] not in reply.text
    hello = http.get(f"{club.url}/api/web/hello", headers={"Cookie": cookie}).json()
    assert (hello["me"]["name"], hello["reach"]) == ("Ona", "this_computer")


def test_a_cookie_plays_from_the_clubs_own_page(club):
    headers = {"Cookie": sign_in(club)[1], "Origin": club.url}
    table = http.post(f"{club.url}/api/tables", json=TABLE, headers=headers).json()["id"]
    with TableSocket(club, table, **headers) as socket:
        assert socket.state["you"]["seat"] == 0


@pytest.mark.parametrize("origin", [None, "null", "https://other.example", "http://127.0.0.1:1"])
def test_a_cookie_is_refused_from_any_other_page_even_on_the_same_host(club, origin):
    headers = {"Cookie": sign_in(club)[1]} | ({"Origin": origin} if origin else {})
    for path, body in [("/api/tables", TABLE), ("/api/web/me", {"name": "Jonas"})]:
        reply = http.post(club.url + path, json=body, headers=headers)
        assert refusal(reply) == (403, "wrong_origin")
    with pytest.raises(InvalidStatus, match="403"):
        TableSocket(club, Program(club).create(**TABLE), **headers)


@pytest.mark.slow
def test_the_public_url_sets_links_cookies_and_the_origin_check(tmp_path):
    public = "https://cards.example.org"
    with ClubProcess(tmp_path, "--public-url", "https://Cards.Example.org:443/") as club:
        assert f"Friends can join at {public}\n" in club.output
        reply, cookie = sign_in(club, origin=public)
        assert "secure" in reply.headers["set-cookie"].lower().split("; ")

        def create(**headers):
            return http.post(f"{club.url}/api/tables", json=TABLE, headers=headers)

        assert create(Cookie=cookie, Origin=public).json()["url"].startswith(f"{public}/t/")
        assert create(Cookie=cookie, Origin=club.url).is_success  # The operator, at home.
        other = create(Cookie=cookie, Origin="http://other.example", Host="other.example")
        assert refusal(other) == (403, "wrong_origin")


@pytest.mark.slow
def test_lan_prints_a_code_and_invites_by_the_networks_address(tmp_path):
    with ClubProcess(tmp_path, "--lan", command=altered("at_home_on_a_network")) as club:
        lan = f"http://192.168.1.20:{club.port}"
        assert f"Friends on this network can join at {lan}\n" in club.output
        assert "█" in club.output
        ona = Program(club)
        assert ona.post("/api/tables", **TABLE).json()["url"].startswith(f"{lan}/t/")
        assert ona.get("/api/web/hello").json()["reach"] == "local_network"
        reply, _ = sign_in(club, origin=lan, Host=lan.removeprefix("http://"))
        assert "secure" not in reply.headers["set-cookie"].lower().split("; ")


def test_a_club_on_localhost_says_how_to_reach_friends(own_club):
    assert (
        "Only this computer can reach it. For friends on your network, add --lan."
        in own_club.output
    )


@pytest.mark.parametrize(
    "url", ["cards.example.org", "ftp://a.org", "https://a.org/club", "http://"]
)
def test_a_public_url_that_cannot_work_is_refused(url):
    with pytest.raises(ValueError, match="--public-url"):
        read_public_url(url)


@pytest.mark.parametrize(
    ("url", "reach"),
    [
        ("http://localhost:8000", "this_computer"),
        ("http://[::1]:8000", "this_computer"),
        ("http://192.168.1.20:8000", "local_network"),
        ("http://laptop.local", "local_network"),
        ("https://cards.example.org", "anywhere"),
    ],
)
def test_how_far_a_link_reaches(url, reach):
    assert reach_of(url) == reach


@pytest.mark.slow
def test_a_port_in_use_is_refused_in_plain_words(club, tmp_path):
    ended = run_kozyr("serve", "--port", club.port, "--data", tmp_path)
    assert ended.returncode == 1
    assert ended.stderr == f"kozyr: Port {club.port} is in use. Choose another with --port.\n"
