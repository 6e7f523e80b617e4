"""Starting the server, and telling the operator where it is."""

import errno
import gc
import logging
import re
import signal
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import NamedTuple

import segno
from starlette.types import ASGIApp

from kozyr.club.club import Club, Installation
from kozyr.club.host.backups import DailyBackups
from kozyr.club.people.ownership import new_host_code
from kozyr.club.push.delivery import KNOWN_SERVICES
from kozyr.club.quotas import Quotas
from kozyr.club.settings import ClubSettings, read_settings
from kozyr.club.stored_settings import SettingsSource
from kozyr.club.table.pacing import Pacing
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
from kozyr.server.static.previews import servers_words
from kozyr.store.clock import Clock
from kozyr.store.engine.backend import Backend
from kozyr.store.engine.bus import Bus

log = logging.getLogger(__name__)

MOST_OPEN_FILES = 2**20
EVERY_ADDRESS = ("0.0.0.0", "::")
COLLECT_AFTER = (1_000, 5, 4_000)
"""A collection stops every table. So young ones are small, and a full one is rare."""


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


def _greet(
    url: str, addresses: Addresses, backend: Backend, settings: ClubSettings, host_link: str | None
) -> None:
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
    if host_link:
        print(f"It has no owner yet. To become that, open this link within a day: {host_link}")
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


@dataclass(frozen=True)
class Flags:
    """What the operator has said on the command line."""

    host: str
    port: int
    backend: Backend
    source: SettingsSource
    bus: str | None = None
    public_url: str | None = None
    proxies: str = ""
    metrics: str | None = None
    json_logs: bool = False
    rate_limits: bool = True


@dataclass(frozen=True)
class Conditions:
    """What only a test changes."""

    clock: Clock = field(default_factory=Clock)
    pacing: Pacing = field(default_factory=Pacing)
    randomness: Random = field(default_factory=SystemRandom)
    push_services: re.Pattern[str] = KNOWN_SERVICES


class Assembled(NamedTuple):
    server: Server
    listeners: list[socket.socket]
    addresses: Addresses
    settings: ClubSettings
    host_code: str | None
    """For a club that has no owner."""


def assemble(flags: Flags, conditions: Conditions) -> Assembled:
    """A club that is ready to run. It changes nothing about the process."""
    read_settings(flags.source.file)  # A slip in them stops the start before anything is changed.
    client = client_folder()
    if not (client / "index.html").is_file():
        raise CannotStart(f"The browser client is missing from {client}. Install Kozyr again.")
    listeners = _listeners(flags.host, flags.port)
    addresses = _addresses(
        flags.host, listeners[0].getsockname()[1], flags.public_url, flags.proxies
    )
    database = flags.backend.open(conditions.clock)
    with flags.backend.while_serving() as db:
        layers, host_code = flags.source.adopt(db), new_host_code(db)
    bus, quotas = _bus(flags.bus, database.club_id), Quotas(flags.rate_limits)
    backups = DailyBackups(flags.backend, flags.source.folder / "backups" / database.club_id)
    installation = Installation(layers, backups, servers_words(client), conditions.push_services)
    club = Club(database, bus, installation, quotas, conditions.pacing, conditions.randomness)
    limits = RateLimits(flags.rate_limits)
    app: ASGIApp = create_app(club, addresses, limits, client)
    if flags.metrics:
        app = _metered(app, club, limits, flags.metrics)
    return Assembled(
        Server(app, addresses.proxies), listeners, addresses, layers.settings, host_code
    )


def _tune_the_interpreter() -> None:
    gc.freeze()
    gc.set_threshold(*COLLECT_AFTER)
    sys.setswitchinterval(0.001)  # A commit's thread waits so long after each statement.


def launch(flags: Flags, conditions: Conditions) -> None:
    start_logging(as_json=flags.json_logs)
    _allow_many_sockets()
    server, listeners, addresses, settings, host_code = assemble(flags, conditions)
    # Uvicorn raises the signal again once it has stopped, which must not then end the process.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: setattr(server, "should_exit", True))
    host = "127.0.0.1" if flags.host in EVERY_ADDRESS else bracketed(flags.host)
    url = f"http://{host}:{listeners[0].getsockname()[1]}"
    host_link = host_code and f"{addresses.public_url or url}/host#code={host_code}"
    if flags.json_logs:
        facts = {"url": addresses.public_url or url, "data": flags.backend.name}
        log.info("Kozyr is open", extra=facts)
        if host_link:
            log.info("The club has no owner", extra={"link": host_link})
    else:
        _greet(url, addresses, flags.backend, settings, host_link)
    _tune_the_interpreter()
    server.run(listeners)
    log.info("Kozyr has stopped")
