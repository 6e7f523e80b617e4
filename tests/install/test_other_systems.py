"""What other systems and their programs do differently, played out on this one."""

import http.client
import mimetypes
import os
import socket

import pytest

from kozyr.server.static.pages import ClientFiles, client_folder
from tests.harness.club import ClubProcess, run_kozyr, wait_for
from tests.people.members import Member


def test_the_clients_files_keep_their_types_whatever_the_system_calls_them():
    files = {file.suffix: file for file in client_folder().rglob("*") if file.is_file()}
    for ending in files:
        mimetypes.add_type("text/plain", ending)
    try:
        served = ClientFiles(client_folder())
        for file in files.values():
            reply = served.file_response(file, file.stat(), {"type": "http", "headers": []})
            assert reply.media_type != "text/plain", file
    finally:
        mimetypes.init()


def test_a_command_goes_on_where_its_output_lacks_a_names_letters(club):
    name = Member(club, "Фёдор").name
    western = os.environ | {"PYTHONIOENCODING": "cp1252"}
    ended = run_kozyr("reset-password", name, "--data", club.data, env=western)
    assert (ended.returncode, "Give them this code" in ended.stdout) == (0, True)


def call(port, *request, host="127.0.0.1"):
    connection = http.client.HTTPConnection(host, port, timeout=30)
    connection.request(*request)
    with connection.getresponse() as reply:
        return reply.status, reply.read()


@pytest.mark.parametrize("path", ["/healthz", "/livez"])
def test_a_monitor_may_ask_with_head(club, path):
    # On a busy machine the club's heartbeat can be late, and it then rightly answers 503.
    wait_for(lambda: call(club.port, "HEAD", path) == (200, b""), "an empty 200")


def test_a_call_that_offers_http_2_as_java_does_keeps_its_body(own_club):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    status, reply = call(own_club.port, "POST", "/api/guests", b'{"name": "Ona"}', offer)
    assert (status // 100, b'"token"' in reply) == (2, True)
    assert "upgrade" not in own_club.output


@pytest.mark.slow
def test_every_address_means_both_kinds(tmp_path):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("This machine has no IPv6.")
    with ClubProcess(tmp_path, "--host", "::") as club:
        for host in ("127.0.0.1", "::1"):
            assert call(club.port, "GET", "/healthz", host=host)[0] == 200
