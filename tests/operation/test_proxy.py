"""deploy/Caddyfile as it is, in a real Caddy, with TLS."""

import json
import os
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.sync.client import connect

from scripts.programs import CADDY
from tests.harness.club import free_port, wait_for
from tests.harness.needs import need
from tests.harness.programs import refusal
from tests.operation.visitors import SMALL, calling_from, new_address, new_guest

pytestmark = pytest.mark.slow

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"
# Caddy stays on loopback, signs its own certificate, and leaves the machine's trust alone.
_KEPT_AT_HOME = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    ocsp_stapling off
}
import "%s"
"""


@contextmanager
def caddy_before(nodes, folder):
    (folder / "Caddyfile").write_text(_KEPT_AT_HOME % CADDYFILE)
    domain = f"localhost:{free_port()}"
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    settings = {"KOZYR_DOMAIN": domain, "KOZYR_NODES": " ".join(nodes), "PATH": os.defpath, **homes}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen([need(CADDY), "run"], cwd=folder, env=settings, stderr=log) as caddy,
    ):

        def trust():
            assert caddy.poll() is None, (folder / "log").read_text()
            try:
                root = folder / "caddy/pki/authorities/local/root.crt"
                context = ssl.create_default_context(cafile=root)
                with calling_from("127.0.0.1", context) as client:
                    return client.get(f"https://{domain}/healthz").is_success and context
            except (OSError, httpx.TransportError):
                return None

        try:
            yield SimpleNamespace(url=f"https://{domain}", trust=wait_for(trust, "Caddy to start"))
        finally:
            caddy.kill()


@pytest.fixture(scope="module")
def proxy(guarded_club, tmp_path_factory):
    """Of its two nodes, one is down."""
    nodes = [f"127.0.0.1:{port}" for port in (free_port(), guarded_club.port)]
    with caddy_before(nodes, tmp_path_factory.mktemp("caddy")) as running:
        yield running


def test_a_browser_signs_in_and_plays_over_tls(proxy):
    own_page = {"Origin": proxy.url}
    with calling_from("127.0.0.3", proxy.trust) as browser:
        front = browser.get(proxy.url)
        assert "max-age" in front.headers["Strict-Transport-Security"]
        assert proxy.url.replace("https", "wss") in front.headers["Content-Security-Policy"]
        me = browser.post(f"{proxy.url}/api/web/me", json={"name": "Ona"}, headers=own_page)
        cookie, *terms = me.raise_for_status().headers["Set-Cookie"].split("; ")
        assert "Secure" in terms
        plan = {"game": "penki-kirciai", "seats": ["me", "bot:easy"], "pace": "instant"}
        table = browser.post(f"{proxy.url}/api/tables", json=plan, headers=own_page).json()
    assert table["url"] == f"{proxy.url}/t/{table['id']}"
    url = f"{proxy.url.replace('https', 'wss')}/api/tables/{table['id']}/ws"
    headers = {"Cookie": cookie, **own_page}
    with connect(url, ssl=proxy.trust, additional_headers=headers, proxy=None) as socket:
        heard = map(json.loads, socket)
        state = next(each for each in heard if each["view"]["legal"])
        action = {"version": state["version"], "action": state["view"]["legal"][0]}
        socket.send(json.dumps({"type": "act", "id": "1", **action}))
        assert next(each for each in heard if each["type"] != "state")["type"] == "ack"


def test_each_caller_is_known_by_their_own_address_whatever_they_claim(proxy):
    with calling_from("127.0.0.4", proxy.trust) as one:
        replies = [new_guest(proxy, new_address(), one) for _ in range(SMALL + 1)]
    assert [reply.status_code for reply in replies[:-1]] == [200] * SMALL
    assert refusal(replies[-1]) == (429, "rate_limited")
    with calling_from("127.0.0.5", proxy.trust) as other:
        assert new_guest(proxy, "127.0.0.4", other).is_success
