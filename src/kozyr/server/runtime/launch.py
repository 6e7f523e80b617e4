"""Starting the server, and telling the operator where it is."""

import errno
import logging
import socket
import sys
from contextlib import suppress

import segno
from starlette.types import ASGIApp

from kozyr.club.club import Club
from kozyr.club.quotas import Quotas
from kozyr.club.settings import ClubSettings, read_settings
from kozyr.club.stored_settings import SettingsSource
from kozyr.server.addresses import (
    Addresses,
    bracketed,
    local_network_address,
    reach_of,
    read_listener,
    read_proxies,
    read_public_url,
)
from kozyr.server.app import create_app
from kozyr.server.limits import RateLimits
from kozyr.server.runtime.logs import start_logging
from kozyr.server.runtime.serving import Server
from kozyr.server.static.pages import client_folder
from kozyr.store.engine.backend import Backend
from kozyr.store.engine.bus import Bus

log = logging.getLogger(__name__)

MOST_OPEN_FILES = 2**20
EVERY_ADDRESS = ("0.0.0.0", "::")


class CannotStart(Exception):
    """Something that the operator can put right."""


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is in use. Choose another with --port.") from None
        raise CannotStart(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def _listeners(host: str, port: int) -> list[socket.socket]:
    """`::` is every address. IPv4 has a socket of its own, so that its callers look as usual."""
    first = _listen(host, port)
    return [first, _listen("0.0.0.0", first.getsockname()[1])] if host == "::" else [first]


def _greet(url: str, addresses: Addresses, backend: Backend, settings: ClubSettings) -> None:
    shared = addresses.public_url or addresses.lan_url
    print(f"Kozyr is open at {url}")
    if shared:
        print(f"Friends{'' if addresses.public_url else ' on this network'} can join at {shared}")
        with suppress(UnicodeEncodeError):  # Some consoles have no block characters.
            "▀▄█".encode(sys.stdout.encoding)
            segno.make_qr(shared).terminal(compact=True, border=2)
    elif reach_of(url) == "this_computer":
        print("Only this computer can reach it. For friends on your network, add --lan.")
    if settings.entry_code:
        print("Only people who have the entry code can come in.")
    print(f"Its data is in {backend.name}. Press Ctrl+C to stop; every table will wait for you.")
    sys.stdout.flush()


def _addresses(host: str, port: int, public_url: str | None, proxies: str) -> Addresses:
    lan = local_network_address() if host in EVERY_ADDRESS else None
    if host in EVERY_ADDRESS and not lan and not public_url:
        log.warning("This computer seems to be on no network")
    try:
        public_url = read_public_url(public_url) if public_url else None
        return Addresses(public_url, f"http://{lan}:{port}" if lan else None, read_proxies(proxies))
    except ValueError as error:
        raise CannotStart(str(error)) from None


def _bus(url: str | None, club_id: str) -> Bus:
    if url is None:
        return Bus()
    from kozyr.store.engine.redis_bus import RedisBus  # Most clubs never need it.

    return RedisBus(url, club_id)


def _metered(app: ASGIApp, club: Club, limits: RateLimits, where: str) -> ASGIApp:
    from kozyr.server.runtime.metrics import Metered  # Most clubs never need it.

    metered = Metered(app, club, limits)
    try:
        metered.listen(*read_listener(where))
    except ValueError as error:
        raise CannotStart(str(error)) from None
    except OSError as error:
        raise CannotStart(f"Cannot serve metrics at {where}: {error.strerror}.") from None
    return metered


def _allow_many_sockets() -> None:
    """A process usually starts with room for 1,024 open files, and may ask for more."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_OPEN_FILES if most == resource.RLIM_INFINITY else most
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))


def launch(
    *,
    host: str,
    port: int,
    backend: Backend,
    bus: str | None,
    public_url: str | None,
    proxies: str,
    metrics: str | None,
    json_logs: bool,
    rate_limits: bool,
    source: SettingsSource,
) -> None:
    read_settings(source.file)  # A slip in them stops the start before anything is changed.
    start_logging(as_json=json_logs)
    _allow_many_sockets()
    client = client_folder()
    if not (client / "index.html").is_file():
        raise CannotStart(f"The browser client is missing from {client}. Install Kozyr again.")
    listeners = _listeners(host, port)
    port = listeners[0].getsockname()[1]
    addresses = _addresses(host, port, public_url, proxies)
    database = backend.open()
    with backend.while_serving() as db:
        settings = source.adopt(db)
    club = Club(database, _bus(bus, database.club_id), settings.calendar, Quotas(rate_limits))
    limits = RateLimits(rate_limits)
    app = create_app(club, addresses, limits, client, settings)
    server = Server(_metered(app, club, limits, metrics) if metrics else app, addresses.proxies)
    url = f"http://{'127.0.0.1' if host in EVERY_ADDRESS else bracketed(host)}:{port}"
    if json_logs:
        log.info("Kozyr is open", extra={"url": addresses.public_url or url, "data": backend.name})
    else:
        _greet(url, addresses, backend, settings)
    server.run(listeners)
    log.info("Kozyr has stopped")
