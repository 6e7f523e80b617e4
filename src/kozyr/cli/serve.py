"""`kozyr serve`: run the club."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(help="The folder for the club's database.", show_default="your data folder"),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Serve the local network, and print a QR code for phones.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The club's address behind a proxy or tunnel.")
    ] = None,
    rate_limits: Annotated[
        bool, typer.Option(help="Limit how fast each client may call. Turn off for load tests.")
    ] = True,
) -> None:
    """Serve the club to browsers and programs."""
    # Imported here, so that `kozyr referee` and `kozyr bot` start at once.
    from platformdirs import user_data_path

    from kozyr.server.launch import CannotStart, launch

    try:
        launch(
            host=host or ("0.0.0.0" if lan else "127.0.0.1"),
            port=port,
            data=data or user_data_path("kozyr", appauthor=False),
            public_url=public_url,
            rate_limits=rate_limits,
        )
    except CannotStart as error:
        print(f"kozyr: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
