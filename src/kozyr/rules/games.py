"""The games that the club plays, by name."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from kozyr.rules.errors import BadPosition, quoted
from kozyr.rules.game import Game
from kozyr.rules.kozel.game import Kozel
from kozyr.rules.options import OptionValue
from kozyr.rules.penki_kirciai.game import PenkiKirciai

GAMES: dict[str, Game[Any]] = {Kozel.name: Kozel(), PenkiKirciai.name: PenkiKirciai()}


def game_named(name: object) -> Game[Any]:
    if isinstance(name, str) and name in GAMES:
        return GAMES[name]
    raise BadPosition(f"There is no game {quoted(name)}. The games are {' and '.join(GAMES)}.")


def count_sides(name: str, options: Mapping[str, OptionValue], seats: int) -> int:
    """How many scores are kept, under options that have been checked."""
    return _count_sides(name, tuple(options.items()), seats)


@lru_cache(256)
def _count_sides(name: str, options: tuple[tuple[str, OptionValue], ...], seats: int) -> int:
    return GAMES[name].sides(GAMES[name].read_options(dict(options), seats))
