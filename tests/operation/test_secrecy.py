"""What the club must not give away: tokens, and the run of its pages."""

import hashlib

import pytest
from websockets.exceptions import InvalidStatus

from tests.harness.club import http
from tests.harness.programs import TableSocket
from tests.operation.visitors import Visitor, raw_connection
from tests.people.members import PASSWORD, at_the_door, token_in, unused


def test_tokens_and_passwords_are_stored_hashed_and_never_logged(guarded_club):
    club, name = guarded_club, unused("Ona")
    ona = Visitor(club)
    code = ona.post("/api/web/register", name=name, password=PASSWORD).json()["recovery_code"]
    tokens = [
        ona.token,
        token_in(at_the_door(club, "sign-in", name=name, password=PASSWORD)),
        ona.post("/api/web/me/bots", name=unused("Robot")).json()["token"],
    ]
    table = ona.create("penki-kirciai", ["me", "open"])
    for token in tokens:  # Each is used well, and then in every way that could be complained of.
        with TableSocket(
            club, table, **ona.headers | {"Authorization": f"Bearer {token}"}
        ) as socket:
            socket.send(token)
        with pytest.raises(InvalidStatus):
            TableSocket(club, table, f"?token={token}", Authorization=f"Bearer {token}x")
        ona.post(f"/api/tables/{token}/join", seat=token)
        with raw_connection(club, f"Authorization: Bearer {token}\r\n\r\n".encode()) as connection:
            connection.recv(1)
    stored = b"".join(file.read_bytes() for file in club.data.iterdir() if file.is_file())
    for token in tokens:
        assert hashlib.sha256(token.encode()).hexdigest().encode() in stored
    told = club.output + http.get(club.metrics_url).text
    assert "Invalid HTTP request" in told
    for secret in (*tokens, code, PASSWORD):
        assert secret.encode() not in stored
        assert secret not in told


def policy_of(reply):
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    parts = (part.split() for part in reply.headers["Content-Security-Policy"].split(";"))
    return {name: set(sources) for name, *sources in parts}


def test_a_page_may_load_only_the_clubs_own_files(club):
    policy = policy_of(http.get(club.url))
    assert policy.pop("img-src") == {"'self'", "data:", "blob:"}
    assert policy.pop("connect-src") == {"'self'", f"ws://127.0.0.1:{club.port}/"}
    assert {"default-src", "base-uri", "frame-ancestors"} == {
        name for name, sources in policy.items() if sources == {"'none'"}
    }
    assert set().union(*policy.values()) == {"'self'", "'none'"}


@pytest.mark.parametrize("path", ["/icon.svg", "/offline.html", "/api/tournaments", "/api/none"])
def test_nothing_but_a_page_may_run_a_script(club, path):
    policy = policy_of(http.get(club.url + path))
    assert policy["default-src"] == policy["frame-ancestors"] == {"'none'"}
    assert "script-src" not in policy
