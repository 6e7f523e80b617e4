"""Whether a caller's address is their own, or that of a proxy or tunnel in front of the club.

Anybody can write a forwarding header, so it is the club's flags and the peer's address that decide.
"""

import logging

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from kozyr.server.addresses import Addresses, Reach, as_called, bracketed, household_of, reach_of

log = logging.getLogger(__name__)

_PEER = "kozyr.peer"
_LOCALHOST = ("127.0.0.1", "::1")
_FORWARDING_HEADERS = ("x-forwarded-for", "forwarded", "x-real-ip")
_WIDTH: dict[Reach, int] = {"this_computer": 0, "local_network": 1, "anywhere": 2}

_TAKEN_FOR_A_PROXY = (
    "Calls from %s are taken to come through a proxy or tunnel, so its players cannot be told "
    "apart: they share one address's rates, and a ban or a quota holds no address. "
    "If it is yours and writes X-Forwarded-For, name it in --trusted-proxies"
)
_TAKEN_FOR_ONE_CALLER = (
    "A call from %s looks forwarded, but that address is held to one address's quotas and bans. "
    "If it is your proxy, give --public-url and name it in --trusted-proxies"
)


def noting_the_peer(app: ASGIApp) -> ASGIApp:
    """To go before whatever takes a named proxy's word for the caller's address."""

    async def note(scope: Scope, receive: Receive, send: Send) -> None:
        scope[_PEER] = scope.get("client")
        await app(scope, receive, send)

    return note


def _host(caller: HTTPConnection) -> str:
    return caller.client.host if caller.client else _LOCALHOST[0]


def _reach(caller: HTTPConnection) -> Reach:
    return reach_of(f"//{bracketed(_host(caller))}")


def _is_reported(caller: HTTPConnection) -> bool:
    """A named proxy has said whose call it is."""
    return _PEER in caller.scope and caller.scope[_PEER] != caller.scope.get("client")


def _looks_forwarded(caller: HTTPConnection) -> bool:
    is_from_further_off = _WIDTH[reach_of(as_called(caller))] > _WIDTH[_reach(caller)]
    return is_from_further_off or any(header in caller.headers for header in _FORWARDING_HEADERS)


class Proxies:
    def __init__(self, addresses: Addresses) -> None:
        self._addresses = addresses
        self._has_a_local_one = False
        self._warnings: set[str] = set()

    def watch(self, caller: HTTPConnection) -> None:
        """Only the host's own programs call from localhost, so only its calls are believed."""
        if _is_reported(caller):
            return
        looks_forwarded = _looks_forwarded(caller)
        self._has_a_local_one |= looks_forwarded and _host(caller) in _LOCALHOST
        if not self.tells_apart(caller):
            self._warn_once(_TAKEN_FOR_A_PROXY, caller)
        elif looks_forwarded:
            self._warn_once(_TAKEN_FOR_ONE_CALLER, caller)

    def tells_apart(self, caller: HTTPConnection) -> bool:
        if _is_reported(caller):
            return True
        public_url = self._addresses.public_url
        if public_url is None:
            return not (self._has_a_local_one and _host(caller) in _LOCALHOST)
        # The club has no TLS of its own, so some proxy has, and it may be anywhere.
        may_be_remote = public_url.startswith("https:") and not self._addresses.proxies
        return _reach(caller) == "anywhere" and not may_be_remote

    def likeliest_address(self, caller: HTTPConnection) -> str | None:
        """Behind an unnamed proxy it is only a claim, and there may be none."""
        if self.tells_apart(caller):
            return household_of(_host(caller))
        claimed = ",".join(caller.headers.getlist("x-forwarded-for")).replace(",", " ").split()
        return f"said to be {household_of(claimed[-1][:64])}" if claimed else None

    def _warn_once(self, warning: str, caller: HTTPConnection) -> None:
        if warning not in self._warnings:
            self._warnings.add(warning)
            log.warning(warning, _host(caller))
