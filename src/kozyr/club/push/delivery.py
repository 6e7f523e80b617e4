"""Sending one message to a browser's push service. It blocks, so it is for a thread."""

import logging
import re
from base64 import urlsafe_b64decode
from functools import cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from kozyr.club.push.messages import Message
from kozyr.store.pushes import Subscription

if TYPE_CHECKING:
    import httpx
    from webpush import WebPush

# These libraries are imported when first wanted, since many clubs never push.

log = logging.getLogger(__name__)

Delivery: TypeAlias = Literal["done", "dead", "later"]

# The whole address is matched, so that no parser can read another host into it.
KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com"
    r"|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
    r"/[\w.~%:/?=&+-]{1,2000}",
    re.ASCII,
)
KEPT_BY_THE_SERVICE, PATIENCE = 24 * 3600, 10
_GONE = (404, 410)


def new_key() -> str:
    from webpush.vapid import VAPID

    return VAPID.generate_keys()[0].decode()


def _sender(key: str) -> "WebPush":
    from cryptography.hazmat.primitives import serialization as keys
    from webpush import WebPush

    public = keys.load_pem_private_key(key.encode(), None).public_key()
    pem = public.public_bytes(keys.Encoding.PEM, keys.PublicFormat.SubjectPublicKeyInfo)
    return WebPush(key.encode(), pem, ttl=KEPT_BY_THE_SERVICE)


def public_half(key: str) -> str:
    """As a browser wants it."""
    vapid = _sender(key).vapid
    return vapid.get_application_server_key(vapid.public_key)


def are_sound(p256dh: str, auth: str) -> bool:
    """A browser's two keys."""
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = (urlsafe_b64decode(f"{each}==") for each in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(secret) == 16


@cache
def _client() -> "httpx.Client":
    import httpx

    return httpx.Client(timeout=PATIENCE, follow_redirects=False, trust_env=False)


def deliver(key: str, to: Subscription, message: Message) -> Delivery:
    import httpx
    from webpush.types import WebPushSubscription

    keys = {"p256dh": to.p256dh, "auth": to.auth}
    browser = WebPushSubscription.model_validate({"endpoint": to.endpoint, "keys": keys})
    sealed = _sender(key).get(dict(message), browser, subscriber=f"kozyr@{to.club_host}")
    headers = {name: str(value) for name, value in sealed.headers.items()}
    try:
        with _client().stream(
            "POST", to.endpoint, content=sealed.encrypted, headers=headers
        ) as reply:
            status = reply.status_code
    except httpx.HTTPError:
        return "later"
    if status in _GONE:
        return "dead"
    if status >= 300:
        log.warning("%s has answered a push with %s", browser.endpoint.host, status)
    return "later" if status == 429 or status >= 500 else "done"
