"""Callers at addresses of their own, as a proxy would report them."""

import itertools
import socket
from contextlib import contextmanager

import httpx

from tests.harness.club import http
from tests.harness.programs import Program

SMALL = 3
"""What the `small_limits` alteration leaves of a limit."""

_addresses = (f"198.18.{at // 256}.{at % 256}" for at in itertools.count(1))


def new_address():
    """From the range that is kept for tests. It is only ever written in a header."""
    return next(_addresses)


def forwarded(address):
    return {"X-Forwarded-For": address}


def new_guest(club, address, client=http):
    return client.post(f"{club.url}/api/guests", json={"name": "Ona"}, headers=forwarded(address))


def calling_from(local_address, trust=False):
    """A client at another of loopback's addresses. For TLS it needs an SSL context to `trust`."""
    transport = httpx.HTTPTransport(local_address=local_address, verify=trust)
    return httpx.Client(transport=transport, trust_env=False, timeout=30)


class Visitor(Program):
    def __init__(self, club, address=None):
        guest = new_guest(club, new_address()).raise_for_status().json()
        self.club, self.id, self.token = club, guest["id"], guest["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.headers |= forwarded(address or new_address())


@contextmanager
def raw_connection(club, sent):
    with socket.create_connection(("127.0.0.1", club.port), timeout=30) as connection:
        connection.sendall(sent)
        yield connection
