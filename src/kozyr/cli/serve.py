"""`kozyr serve`: run the club."""

import gc
from typing import Annotated

import typer

from kozyr.cli.storage import Data, DatabaseUrl, SettingsFile, backend_of, in_plain_words, source_of


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Data = None,
    database: DatabaseUrl = None,
    bus: Annotated[
        str | None,
        typer.Option(
            envvar="KOZYR_BUS", metavar="URL", help="redis://host:6379, which joins several nodes."
        ),
    ] = None,
    settings: SettingsFile = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Serve the local network, and print a QR code for phones.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="KOZYR_PUBLIC_URL",
            metavar="URL",
            help="The club's address behind a proxy or tunnel.",
        ),
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="KOZYR_TRUSTED_PROXIES",
            metavar="ADDRESSES",
            help="Whose X-Forwarded-For and -Proto to believe, such as 127.0.0.1,10.0.0.0/24.",
            show_default="nobody's",
        ),
    ] = "",
    metrics: Annotated[
        str | None,
        typer.Option(
            envvar="KOZYR_METRICS",
            metavar="[HOST:]PORT",
            help="Serve Prometheus metrics there. The host is 127.0.0.1 unless given.",
        ),
    ] = None,
    json_logs: Annotated[
        bool,
        typer.Option("--json-logs", envvar="KOZYR_JSON_LOGS", help="Log one JSON object a line."),
    ] = False,
    rate_limits: Annotated[
        bool, typer.Option(help="Limit how fast each client may call. Turn off for load tests.")
    ] = True,
) -> None:
    """Serve the club to browsers and programs."""
    # Imported here, so that `kozyr referee` and `kozyr bot` start at once.
    gc.disable()  # Imports make a great many objects and no garbage.
    from kozyr.server.runtime.launch import CannotStart, Conditions, Flags, launch

    gc.freeze()
    gc.enable()

    with in_plain_words(CannotStart):
        flags = Flags(
            host=host or ("0.0.0.0" if lan else "127.0.0.1"),
            port=port,
            backend=backend_of(data, database, settings),
            bus=bus,
            public_url=public_url,
            proxies=trusted_proxies,
            metrics=metrics,
            json_logs=json_logs,
            rate_limits=rate_limits,
            source=source_of(data, database, settings),
        )
        launch(flags, Conditions())
