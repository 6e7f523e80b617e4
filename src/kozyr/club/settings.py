"""The operator's settings file. Its keys are released, so every later Kozyr must read them."""

import difflib
import json
import os
import tomllib
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import time
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from msgspec import structs

from kozyr.club.people.names import clean_name
from kozyr.club.refusal import Refusal
from kozyr.club.tournaments.calendar import USUAL_CALENDAR, Fixture, read_calendar, read_zone
from kozyr.rules.games import GAMES

# Notepad adds the second ending unasked, and Windows then hides it.
FILE_NAMES = ("kozyr.toml", "kozyr.toml.txt")
LONGEST_CODE, MOST_BACKUPS = 100, 365
LANGUAGES = ("en", "ru", "lt")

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
    language: str = "en"
    """For a browser that asks for none of the three."""
    games: tuple[str, ...] = field(default_factory=lambda: tuple(GAMES))
    """Those that its pages offer."""
    backups_kept: int = 7

    @property
    def calendar(self) -> list[Fixture]:
        offered = (each for each in self.tournaments if each.plan.game in self.games)
        return [structs.replace(each, zone=self.time_zone) for each in offered]


class Layers(NamedTuple):
    """Each overrides those before it."""

    restored: Written
    page: Written | None
    """None until the host's page is first saved."""
    fixed: Written
    """The file, and over it the variables."""

    @property
    def written(self) -> Written:
        return self.restored | (self.page or {}) | self.fixed

    @property
    def settings(self) -> ClubSettings:
        read = {key: _read("The club", key, value) for key, value in self.written.items()}
        return ClubSettings(**read)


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


def _language(value: object) -> str:
    if value not in LANGUAGES:
        raise ValueError(f"It must be one of: {', '.join(LANGUAGES)}.")
    return str(value)


def _games(value: object) -> tuple[str, ...]:
    names = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(names, list) or not names or any(name not in list(GAMES) for name in names):
        raise ValueError(f"It must list one or more of: {', '.join(GAMES)}.")
    return tuple(game for game in GAMES if game in names)


def _backups_kept(value: object) -> int:
    if not str(value).isdecimal() or int(str(value)) > MOST_BACKUPS:
        raise ValueError(f"It must be a whole number from 0 to {MOST_BACKUPS}.")
    return int(str(value))


# A reader takes whatever TOML gives, so a key can also be a list of [[sections]].
_READERS: dict[str, Callable[[object], Any]] = {
    "name": lambda value: clean_name(_text(value)),
    "entry_code": _entry_code,
    "time_zone": read_zone,
    "tournaments": read_calendar,
    "language": _language,
    "games": _games,
    "backups_kept": _backups_kept,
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


def read_settings(file: Path | None) -> ClubSettings:
    return Layers({}, None, written_in(file) | written_in_variables()).settings


def encoded(written: Written) -> str:
    """A stored format. The hour of a tournament is the one value that TOML has and JSON lacks."""
    return json.dumps(written, default=lambda hour: time.isoformat(hour, "minutes"))


def decoded(text: str | None) -> Written:
    written: Written = json.loads(text or "{}")
    return written
