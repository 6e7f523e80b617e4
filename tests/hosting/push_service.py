"""Stands in for a browser's push service on loopback, and decrypts as RFC 8291 has a browser do."""

import json
import os
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tests.harness.club import wait_for

ON_LOOPBACK = re.compile(r"http://127\.0\.0\.1:\d+/\w+")
WISHES = {
    "language": "en",
    "time_zone": "UTC",
    "turns": True,
    "notices": True,
    "quiet_from": 0,
    "quiet_until": 0,
}


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _raw(text):
    return urlsafe_b64decode(f"{text}==")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


def _derived(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


def signed_claims(authorization, key):
    """Of a VAPID header, which must have been signed with this key."""
    token, named = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", authorization).groups()
    signed, _, signature = token.rpartition(".")
    halves = (int.from_bytes(half) for half in (_raw(signature)[:32], _raw(signature)[32:]))
    assert _raw(named) == _raw(key)
    _point(_raw(key)).verify(
        encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    return json.loads(_raw(signed.partition(".")[2]))


class Inbox:
    """One browser's subscription."""

    def __init__(self, endpoint):
        self.endpoint, self.status = endpoint, 201
        self.messages, self.headers = [], []
        self.answers = Event()
        self.answers.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        self._public = self._key.public_key().public_bytes(*form)
        self.keys = {"p256dh": _text(self._public), "auth": _text(self._auth)}

    def subscribe(self, person, **wishes):
        return person.post(
            "/api/web/me/push", endpoint=self.endpoint, wishes=WISHES | wishes, **self.keys
        )

    def receive(self, headers, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = _derived(shared, self._auth, b"WebPush: info\0" + self._public + sender, 32)
        key = _derived(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derived(secret, salt, b"Content-Encoding: nonce\0", 12)
        text = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")
        self.headers.append(headers)
        self.messages.append(json.loads(text))

    def wait_for(self, count=1):
        wait_for(lambda: len(self.messages) >= count, "a push")
        return self.messages


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[int(self.path[1:])]
        inbox.receive(self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        inbox.answers.wait(30)
        self.send_response(inbox.status)
        self.send_header("Location", "/0")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    """A redirect leads to its first inbox."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.inboxes = []
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def inbox(self, person=None, **wishes):
        inbox = Inbox(f"http://127.0.0.1:{self.server_port}/{len(self.inboxes)}")
        self.inboxes.append(inbox)
        if person:
            inbox.subscribe(person, **wishes).raise_for_status()
        return inbox
