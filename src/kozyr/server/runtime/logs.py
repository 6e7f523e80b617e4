"""The server's log: plain words for a person, or a JSON object a line for a program."""

import logging


def _json_formatter() -> logging.Formatter:
    from pythonjsonlogger.json import JsonFormatter  # Most clubs never need it.

    names = {"levelname": "level", "name": "logger"}
    return JsonFormatter([*names, "message"], rename_fields=names, timestamp="time")


def start_logging(*, as_json: bool) -> None:
    handler = logging.StreamHandler()
    plain = logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    handler.setFormatter(_json_formatter() if as_json else plain)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("kozyr").setLevel(logging.INFO)
