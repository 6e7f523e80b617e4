"""The operator's settings file. Its keys are released, so every later Kozyr must read them."""

import difflib
import json
import os
import tomllib
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from msgspec import structs

from kozyr.club.people.names import clean_name
from kozyr.club.refusal import Refusal
from kozyr.club.tournaments.calendar import USUAL_CALENDAR, Fixture, read_calendar, read_zone

# Notepad adds the second ending unasked, and Windows then hides it.
FILE_NAMES = ("kozyr.toml", "kozyr.toml.txt")
LONGEST_CODE = 100

Written: TypeAlias = dict[str, Any]
"""Settings as the file has them, with only the keys that were given."""


class BadSettings(Exception):
    """Names the file or variable, the key, and what is wrong."""


@dataclass(frozen=True)
class ClubSettings:
    name: str = "Kozyr"
    entry_code: str = field(default="", repr=False)
    """With none, the club is open to all."""
    time_zone: str = "UTC"
    tournaments: tuple[Fixture, ...] = field(default_factory=lambda: read_calendar(USUAL_CALENDAR))

    @property
    def calendar(self) -> list[Fixture]:
        return [structs.replace(each, zone=self.time_zone) for each in self.tournaments]


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("It must be text, in double quotes.")
    return value


def _entry_code(value: object) -> str:
    code = _text(value)
    plain = unicodedata.normalize("NFKC", code)  # A pasted code may hold no-break spaces.
    if plain.isspace() or len(code) > LONGEST_CODE or not plain.isprintable():
        raise ValueError(f"It needs 1 to {LONGEST_CODE} visible characters, on one line.")
    return code


# A reader takes whatever TOML gives, so a key can also be a list of [[sections]].
_READERS: dict[str, Callable[[object], Any]] = {
    "name": lambda value: clean_name(_text(value)),
    "entry_code": _entry_code,
    "time_zone": read_zone,
    "tournaments": read_calendar,
}


def file_in(folder: Path) -> Path | None:
    found = [folder / name for name in FILE_NAMES if os.path.lexists(folder / name)]
    if len(found) > 1:
        raise BadSettings(f"There are two settings files, {found[0]} and {found[1]}. Keep one.")
    return found[0] if found else None


def _parse(file: Path) -> Written:
    try:
        with file.open(encoding=json.detect_encoding(file.read_bytes())) as text:
            return tomllib.loads(text.read())
    except OSError as error:
        raise BadSettings(f"Cannot read {file}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        example = 'A line looks like name = "Our club", with straight quotes'
        raise BadSettings(f"{file}: {error}. {example}.") from None
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        advice = "Save it with the encoding UTF-8"
        raise BadSettings(f"{file}: line {line} is not UTF-8. {advice}.") from None
    except ValueError as error:
        raise BadSettings(f"{file}: {error}.") from None


def _read(source: str, key: str, value: object) -> Any:
    if key not in _READERS:
        near = difflib.get_close_matches(key.lower(), _READERS, n=1)
        advice = f"Did you mean {near[0]}?" if near else f"There are: {', '.join(_READERS)}."
        raise BadSettings(f"{source}: {key!r} is not a setting. {advice}")
    try:
        return _READERS[key](value)
    except (ValueError, Refusal) as error:
        raise BadSettings(f"{source}: {key} cannot be used. {error}") from None


def _checked(source: str, written: Written) -> Written:
    for key, value in written.items():
        _read(source, key, value)
    return written


def written_in(file: Path | None) -> Written:
    return _checked(str(file), _parse(file)) if file else {}


def written_in_variables() -> Written:
    """An empty variable says nothing, lest it open the club."""
    written: Written = {}
    for key in _READERS:
        if value := os.environ.get(variable := f"KOZYR_{key.upper()}"):
            written |= _checked(variable, {key: value})
    return written


def read_settings(file: Path | None, under: Written | None = None) -> ClubSettings:
    """The variables override the file, and the file what came with a restored club."""
    written = (under or {}) | written_in(file) | written_in_variables()
    return ClubSettings(**{key: _read("The backup", key, value) for key, value in written.items()})
