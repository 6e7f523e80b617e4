"""Starting the server, and telling the operator where it is."""

import errno
import logging
import socket
import sys
from contextlib import suppress

import segno
import uvicorn

from kozyr.club.club import Club
from kozyr.club.settings import ClubSettings
from kozyr.server.addresses import (
    Addresses,
    bracketed,
    local_network_address,
    reach_of,
    read_public_url,
)
from kozyr.server.app import create_app
from kozyr.server.limits import LARGEST_MESSAGE, RateLimits
from kozyr.server.pages import client_folder
from kozyr.store.bus import Bus
from kozyr.store.place import Place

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


def _greet(url: str, addresses: Addresses, place: Place, settings: ClubSettings) -> None:
    shared = addresses.public_url or addresses.lan_url
    print(f"Kozyr is open at {url}")
    if shared:
        print(f"Friends{'' if addresses.public_url else ' on this network'} can join at {shared}")
        with suppress(UnicodeEncodeError):  # Some consoles have no block characters.
            segno.make_qr(shared).terminal(compact=True, border=2)
    elif reach_of(url) == "this_computer":
        print("Only this computer can reach it. For friends on your network, add --lan.")
    if settings.entry_code:
        print("Only people who have the entry code can come in.")
    print(f"Its data is in {place.name}. Press Ctrl+C to stop; every table will wait for you.")
    sys.stdout.flush()


def _addresses(host: str, port: int, public_url: str | None) -> Addresses:
    lan = local_network_address() if host in EVERY_ADDRESS else None
    if host in EVERY_ADDRESS and not lan and not public_url:
        print("kozyr: This computer seems to be on no network.", file=sys.stderr)
    try:
        public_url = read_public_url(public_url) if public_url else None
    except ValueError as error:
        raise CannotStart(str(error)) from None
    return Addresses(public_url, f"http://{lan}:{port}" if lan else None)


def _bus(url: str | None, club_id: str) -> Bus:
    if url is None:
        return Bus()
    from kozyr.store.redis_bus import RedisBus  # Most clubs never need it.

    return RedisBus(url, club_id)


def launch(
    *,
    host: str,
    port: int,
    place: Place,
    bus: str | None,
    public_url: str | None,
    rate_limits: bool,
    settings: ClubSettings,
) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    client = client_folder()
    if not (client / "index.html").is_file():
        raise CannotStart(f"The browser client is missing from {client}. Install Kozyr again.")
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    addresses = _addresses(host, port, public_url)
    database = place.open()
    club = Club(database, _bus(bus, database.club_id), settings.calendar)
    config = uvicorn.Config(
        create_app(club, addresses, RateLimits(rate_limits), client, settings),
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # It doubles the CPU and memory that a socket costs.
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    _greet(
        f"http://{'127.0.0.1' if host in EVERY_ADDRESS else bracketed(host)}:{port}",
        addresses,
        place,
        settings,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
