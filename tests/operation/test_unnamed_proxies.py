"""Who is taken for a proxy that the host has not named. No call here leaves the process."""

import pytest
from starlette.requests import HTTPConnection

from kozyr.server.addresses import Addresses
from kozyr.server.proxies import Proxies

LOCAL, NEARBY, AFAR = "127.0.0.1", "192.168.1.7", "93.184.0.1"
SECURE, PLAIN = "https://cards.example.org", "http://cards.example.org"
CLAIMS = [{}, {"x-forwarded-for": "x"}, {"forwarded": "for=x"}, {"host": "cards.example.org"}]


def is_told_apart(proxies, peer, headers):
    sent = [(name.encode(), text.encode()) for name, text in ({"host": peer} | headers).items()]
    caller = HTTPConnection({"type": "http", "client": (peer, 1), "path": "/", "headers": sent})
    proxies.watch(caller)
    return proxies.tells_apart(caller)


@pytest.mark.parametrize(
    ("club", "peer", "expected"),
    [
        (Addresses(), "127.0.0.3", True),
        (Addresses(), NEARBY, True),
        (Addresses(), AFAR, True),
        (Addresses(PLAIN), AFAR, True),
        (Addresses(PLAIN), NEARBY, False),
        (Addresses(SECURE), LOCAL, False),
        (Addresses(SECURE), AFAR, False),
        (Addresses(SECURE, proxies=(LOCAL,)), AFAR, True),
        (Addresses(SECURE, proxies=(LOCAL,)), NEARBY, False),
    ],
)
def test_no_header_changes_whether_a_caller_is_held_to_their_address(club, peer, expected, caplog):
    proxies = Proxies(club)
    assert {is_told_apart(proxies, peer, claim) for claim in CLAIMS} == {expected}
    assert caplog.text.count("--trusted-proxies") == 1
    assert ("cannot be told apart" in caplog.text) is not expected


@pytest.mark.parametrize("sign", CLAIMS[1:])
def test_a_tunnel_on_the_hosts_machine_is_noticed_and_frees_no_other_peer(sign):
    proxies = Proxies(Addresses())
    found = [is_told_apart(proxies, LOCAL, headers) for headers in ({}, sign, {})]
    assert found == [True, False, False]
    assert is_told_apart(proxies, NEARBY, sign)
