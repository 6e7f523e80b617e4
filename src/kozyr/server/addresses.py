"""Where the club is: the links that it hands out, and the origins that it trusts."""

import ipaddress
import socket
from dataclasses import dataclass
from typing import Literal, TypeAlias
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

Reach: TypeAlias = Literal["this_computer", "local_network", "anywhere"]

HOME_PREFIX = 56


def read_public_url(text: str) -> str:
    """The URL as a browser writes it in an Origin header. Raises ValueError with the cause."""
    try:
        url = urlsplit(text.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError as error:
        raise ValueError(f"--public-url is not a URL: {error}.") from None
    if url.scheme not in ("http", "https") or not host or url.username:
        raise ValueError("--public-url must look like https://cards.example.org.")
    if url.path.strip("/") or url.query or url.fragment:
        raise ValueError("--public-url cannot have a path: give the club a host name of its own.")
    usual = 443 if url.scheme == "https" else 80
    return f"{url.scheme}://{bracketed(host)}{'' if port in (None, usual) else f':{port}'}"


def read_proxies(text: str) -> tuple[str, ...]:
    """Addresses and networks, with commas between. Raises ValueError with the cause."""
    try:
        return tuple(str(ipaddress.ip_network(each)) for each in text.replace(",", " ").split())
    except ValueError as error:
        raise ValueError(
            f"--trusted-proxies must look like 127.0.0.1,10.0.0.0/24: {error}."
        ) from None


def read_listener(text: str) -> tuple[str, int]:
    """The host and port of `--metrics`. Raises ValueError with the cause."""
    host, _, port = text.rpartition(":")
    if not (port.isdecimal() and 0 < int(port) < 2**16):
        raise ValueError("--metrics must look like 9100, or 10.0.0.5:9100.")
    return host.strip("[]") or "127.0.0.1", int(port)


def household_of(host: str) -> str:
    """What counts as one address. A home or an office has a whole range of IPv6 ones."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), HOME_PREFIX), False))


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def local_network_address() -> str | None:
    """This machine's address on its default route. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # Reserved for documentation: it is nobody's.
        except OSError:
            return None
        return str(probe.getsockname()[0])


def reach_of(url: str) -> Reach:
    host = urlsplit(url).hostname or "localhost"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "this_computer"
        return "local_network" if "." not in host or host.endswith(".local") else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "this_computer"
    return "anywhere" if address.is_global else "local_network"


def as_called(caller: HTTPConnection) -> str:
    scheme = "https" if caller.url.scheme in ("https", "wss") else "http"
    return f"{scheme}://{caller.url.netloc}"


@dataclass(frozen=True)
class Addresses:
    public_url: str | None = None
    lan_url: str | None = None
    proxies: tuple[str, ...] = ()
    """The networks whose word is taken for a caller's address and scheme."""

    def for_friends(self, caller: HTTPConnection) -> str:
        """The club's address that reaches furthest."""
        if self.public_url:
            return self.public_url
        called = as_called(caller)
        return self.lan_url if self.lan_url and reach_of(called) == "this_computer" else called

    def table_url(self, caller: HTTPConnection, table_id: str) -> str:
        return f"{self.for_friends(caller)}/t/{table_id}"

    def is_own_page(self, caller: HTTPConnection) -> bool:
        """Browsers send Origin with every POST and socket, and pages cannot forge it."""
        origin, called = caller.headers.get("origin"), as_called(caller)
        if self.public_url is None:
            return origin == called
        at_home = reach_of(called) != "anywhere"
        return origin == self.public_url or (at_home and origin == called)

    def is_secure(self, caller: HTTPConnection) -> bool:
        """Whether the caller's page came over HTTPS. A proxy hides that from the request."""
        page = caller.headers.get("origin") or self.public_url or as_called(caller)
        return page.startswith("https:")
